#pragma once

#include "debug/rule.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace waka::debug {

struct Breakpoint {
  unsigned number = 0;
  std::string text; ///< What `parse_rule` takes. Its labels follow the program through a rebuild.
  bool enabled = true;
  std::optional<Rule> rule; ///< None while the text makes no sense for this program,
  std::string problem;      ///< and then this is why.
};

/// The user's labels, breakpoints and watches. A change that makes no sense throws an `InputError`.
class Workspace {
public:
  /// The machine must outlive it.
  explicit Workspace(const board::Machine& machine) : machine_(&machine) {}

  /// `profile` is null for an unknown program.
  void set_program(std::shared_ptr<const game::Profile> profile, symbols::Table symbols);

  /// Removes all labels, breakpoints and watches.
  void clear();

  const std::shared_ptr<const game::Profile>& profile() const { return profile_; }
  const symbols::Table& symbols() const { return symbols_; }
  Vocabulary vocabulary() const { return {symbols_, profile_.get(), *machine_}; }

  u16 address_of(std::string_view text) const;
  Value value_of(std::string_view text) const;

  /// What to type for an address: its label, which follows it through a rebuild, or its number.
  std::string text_for(u16 address) const;

  void add_label(const std::string& name, u16 address);
  void remove_label(std::string_view name);

  /// Enables the one that has this text already, if there is one.
  const Breakpoint& add_breakpoint(std::string_view text);
  void remove_breakpoint(u64 number);
  void enable_breakpoint(u64 number, bool enabled);
  const std::vector<Breakpoint>& breakpoints() const { return breakpoints_; }

  /// The one that stops at just this instruction, or null.
  const Breakpoint* breakpoint_at(u16 address) const;

  void add_watch(std::string_view expression);
  void remove_watch(std::size_t index);
  const std::vector<std::string>& watches() const { return watches_; }

  /// Counts the changes.
  unsigned revision() const { return revision_; }

  /// The file that docs/formats.md specifies.
  std::string to_text() const;

  /// Adds what such a file holds. `source` is for the message of the `InputError`.
  void add_text(std::string_view text, std::string_view source);

private:
  Breakpoint& numbered(u64 number);
  void add_line(std::string_view line);
  void resolve();

  const board::Machine* machine_;
  std::shared_ptr<const game::Profile> profile_;
  symbols::Table program_symbols_;
  std::map<std::string, u16, std::less<>> labels_;
  symbols::Table symbols_; ///< The program's, and `labels_`.
  std::vector<Breakpoint> breakpoints_;
  std::vector<std::string> watches_;
  unsigned last_number_ = 0;
  unsigned revision_ = 0;
};

/// "$2A  42", as watches and `print` show it.
std::string describe_value(Value value);

} // namespace waka::debug
