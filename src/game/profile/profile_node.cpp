#include "game/profile/profile_node.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::game {

struct ProfileNode::Document {
  base::TomlNode root;
  std::string file;
  const symbols::Table* symbols;
  FileReader read;
};

namespace {

std::string listed_keys(std::initializer_list<std::string_view> names) {
  return base::join_choices(std::vector<std::string>(names.begin(), names.end()));
}

} // namespace

ProfileNode::ProfileNode(std::string_view text, std::string_view file,
                         const symbols::Table& symbols, FileReader read)
    : document_(
          new Document{base::parse_toml(text, file), std::string(file), &symbols, std::move(read)}),
      node_(&document_->root) {}

ProfileNode ProfileNode::over(const ProfileNode& parent) const {
  if (!parent) {
    return *this;
  }
  if (!node_) {
    return parent;
  }
  ProfileNode merged = *this;
  if (node_->value == base::TomlValue{false}) {
    merged.node_ = nullptr;
  } else if (parent.is(node_->kind)) {
    merged.parent_ = std::make_shared<const ProfileNode>(parent);
  }
  return merged;
}

ProfileNode ProfileNode::child(const Node* node, std::string_view key) const {
  ProfileNode next = *this;
  next.node_ = node;
  next.parent_ = nullptr;
  next.key_ = key;
  next.path_ = fmt::format("{}{}{}", path_, path_.empty() || key.empty() ? "" : ".", key);
  next.line_ = node ? node->line : line_;
  return next;
}

void ProfileNode::fail(std::string_view cause) const {
  throw base::toml_error(document_->file, line_, path_, cause);
}

std::vector<ProfileNode> ProfileNode::own_children() const {
  std::vector<ProfileNode> found;
  for (std::size_t i = 0; node_ && i < node_->children.size(); ++i) {
    const Node& node = node_->children[i];
    found.push_back(child(&node, is(Node::Kind::Table) ? node.key : ""));
  }
  return found;
}

std::vector<ProfileNode> ProfileNode::entries() const {
  if (node_ && !is(Node::Kind::Table)) {
    fail("this must be a table");
  }
  if (!parent_) {
    return own_children();
  }
  std::vector<ProfileNode> found;
  for (const ProfileNode& inherited : parent_->entries()) {
    if (ProfileNode entry = own(inherited.key_).over(inherited)) {
      found.push_back(std::move(entry));
    }
  }
  std::ranges::copy_if(own_children(), std::back_inserter(found),
                       [&](const ProfileNode& entry) { return !(*parent_)[entry.key_]; });
  return found;
}

std::vector<ProfileNode> ProfileNode::items() const {
  if (node_ && !is(Node::Kind::List)) {
    return {*this};
  }
  const auto name = [](const ProfileNode& item) { return base::to_lower(item["name"].text()); };
  std::vector<ProfileNode> mine = own_children();
  if (!parent_ || mine.empty() || name(mine.front()).empty()) {
    return mine;
  }
  std::vector<ProfileNode> found = parent_->items();
  for (const ProfileNode& item : mine) {
    if (const auto namesake = std::ranges::find(found, name(item), name); namesake != found.end()) {
      *namesake = item.over(*namesake);
    } else {
      found.push_back(item);
    }
  }
  return found;
}

ProfileNode ProfileNode::own(std::string_view key) const {
  if (!node_) {
    return child(nullptr, key);
  }
  const auto found = std::ranges::find(node_->children, key, &Node::key);
  return child(found == node_->children.end() ? nullptr : &*found, key);
}

ProfileNode ProfileNode::operator[](std::string_view key) const {
  return parent_ ? own(key).over((*parent_)[key]) : own(key);
}

ProfileNode ProfileNode::required(std::string_view key) const {
  ProfileNode found = (*this)[key];
  if (node_ && !found) {
    fail(fmt::format("'{}' is missing", key));
  }
  return found;
}

void ProfileNode::allow(std::initializer_list<std::string_view> keys) const {
  for (const ProfileNode& entry : entries()) {
    if (std::ranges::find(keys, entry.key_) == keys.end()) {
      entry.fail(fmt::format("there is no such key; use {}", listed_keys(keys)));
    }
  }
}

std::string ProfileNode::text() const {
  if (node_ && !holds_alternative<std::string>(node_->value)) {
    fail("this must be a string in quotes");
  }
  return node_ ? get<std::string>(node_->value) : "";
}

std::size_t ProfileNode::choice(std::initializer_list<std::string_view> names) const {
  const auto* const found = std::ranges::find(names, base::to_lower(text()));
  if (node_ && found == names.end()) {
    fail(fmt::format("it cannot be '{}'; use {}", base::printable(text()), listed_keys(names)));
  }
  return node_ ? found - names.begin() : 0;
}

long long ProfileNode::sum(std::string_view expression) const {
  long long total = 0;
  for (int sign = 1;;) {
    const std::size_t end = expression.find_first_of("+-");
    const std::string_view term = base::trim(expression.substr(0, end));
    std::optional<u64> value = document_->symbols->find(term);
    if (!value) {
      value = term.starts_with("0x") ? base::parse_hex(term) : base::parse_decimal(term);
    }
    if (!value || *value > 0xFFFFFFFF) {
      fail(fmt::format("'{}' is neither a symbol nor a number such as 12 or 0x4E00",
                       base::printable(term)));
    }
    total += sign * static_cast<long long>(*value);
    if (end == std::string_view::npos) {
      return total;
    }
    sign = expression[end] == '-' ? -1 : 1;
    expression.remove_prefix(end + 1);
  }
}

u32 ProfileNode::number(u32 most) const {
  if (!node_) {
    return 0;
  }
  const auto* integer = get_if<std::int64_t>(&node_->value);
  const auto* expression = get_if<std::string>(&node_->value);
  if (!integer && !expression) {
    fail("this must be a number, or a symbol in quotes");
  }
  const long long value = integer ? *integer : sum(*expression);
  if (value < 0 || value > most) {
    fail(fmt::format("{} is not between 0 and {}", value, most));
  }
  return static_cast<u32>(value);
}

base::Bytes ProfileNode::file() const {
  const std::string name = text();
  try {
    return document_->read(name);
  } catch (const InputError& error) {
    fail(base::printable(error.what(), 1000));
  }
}

Variable ProfileNode::in_ram(long long address) const {
  if (address < 0 || address > 0xFFFF || !board::is_ram(static_cast<u16>(address))) {
    fail(fmt::format("{:04X} is not in RAM, which is 4000-47FF and 4C00-4FFF", address));
  }
  return {board::fold_shared(static_cast<u16>(address))};
}

Variable ProfileNode::variable() const {
  return node_ ? in_ram(word()) : Variable{};
}

Condition::Test ProfileNode::test(std::string_view comparison) const {
  const std::size_t start = std::min(comparison.find_first_of("=!<>"), comparison.size());
  const std::size_t end = std::min(comparison.find_first_not_of("=!<>", start), comparison.size());
  const std::string_view relation = comparison.substr(start, end - start);
  const bool negated = relation == "!=" || relation == "<" || relation == ">";
  if (!negated && relation != "==" && relation != "<=" && relation != ">=") {
    fail(fmt::format("'{}' is not a test such as 'step == 3'; use ==, !=, <, <=, > or >=, and join "
                     "tests with &&",
                     base::printable(base::trim(comparison))));
  }
  const Variable variable = in_ram(sum(comparison.substr(0, start)));
  const long long wide = sum(comparison.substr(end));
  if (wide < 0 || wide > 0xFF) {
    fail(fmt::format("a byte cannot be {}", wide));
  }
  const int value = static_cast<int>(wide);
  return {variable, relation == "<=" || relation == ">" ? 0 : value,
          relation == ">=" || relation == "<" ? 0xFF : value, negated};
}

Condition ProfileNode::condition() const {
  const std::string whole = text();
  Condition condition;
  for (const std::string_view comparison : base::words(whole, "&")) {
    condition.tests.push_back(test(comparison));
  }
  return condition;
}

} // namespace waka::game
