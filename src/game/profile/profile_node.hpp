// The values of a profile's file, each checked as it is read.
#pragma once

#include "base/toml.hpp"
#include "game/profile/profiles.hpp"
#include "symbols/table.hpp"

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace waka::game {

/// A table, list or value, or the lack of one. Any fault is an `InputError` with its line.
class ProfileNode {
public:
  /// The whole file. Names in values are looked up in `symbols` when they are read.
  ProfileNode(std::string_view text, std::string_view file, const symbols::Table& symbols,
              FileReader read);

  /// This table laid over `parent`. Tables are merged, and so are the tables of a list that have
  /// the same `name`. Other values replace the parent's, and `false` takes one away.
  ProfileNode over(const ProfileNode& parent) const;

  explicit operator bool() const { return node_ != nullptr; }

  const std::string& key() const { return key_; }

  ProfileNode operator[](std::string_view key) const;
  ProfileNode required(std::string_view key) const;

  /// Refuses a table that has any other key.
  void allow(std::initializer_list<std::string_view> keys) const;

  /// A table's values, in the order of the file, after those that it inherits.
  std::vector<ProfileNode> entries() const;

  /// A list's values. A single value counts as a list of one.
  std::vector<ProfileNode> items() const;

  // For a value that is missing, these give nothing, or zero.
  std::string text() const;
  Variable variable() const;
  Condition condition() const;

  /// The contents of the file that this names, as seen from the profile in which it stands.
  base::Bytes file() const;

  /// An integer, or a string that adds and subtracts names and numbers.
  u32 number(u32 most) const;
  u8 byte() const { return low_byte(number(0xFF)); }
  u16 word() const { return static_cast<u16>(number(0xFFFF)); }

  /// The index of the text among `names`.
  std::size_t choice(std::initializer_list<std::string_view> names) const;

  [[noreturn]] void fail(std::string_view cause) const;

private:
  struct Document;
  using Node = base::TomlNode;

  ProfileNode child(const Node* node, std::string_view key) const;
  ProfileNode own(std::string_view key) const;
  std::vector<ProfileNode> own_children() const;
  bool is(Node::Kind kind) const { return node_ != nullptr && node_->kind == kind; }
  long long sum(std::string_view expression) const;
  Variable in_ram(long long address) const;
  Condition::Test test(std::string_view comparison) const;

  std::shared_ptr<const Document> document_;
  const Node* node_ = nullptr;
  std::shared_ptr<const ProfileNode> parent_; ///< Of the same kind, if there is one.
  std::string key_;
  std::string path_;
  unsigned line_ = 1;
};

} // namespace waka::game
