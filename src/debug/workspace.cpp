#include "debug/workspace.hpp"

#include "base/error.hpp"
#include "debug/words.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

constexpr std::string_view workspace_heading = "waka-debugger";
constexpr std::string_view workspace_version = "1";

void check_label(std::string_view name) {
  if (!is_symbol_name(name)) {
    throw InputError(fmt::format("'{}' cannot be a label; use letters, digits and _, begin with a "
                                 "letter, and avoid the names of registers",
                                 base::printable(name)));
  }
}

} // namespace

void Workspace::set_program(std::shared_ptr<const game::Profile> profile, symbols::Table symbols) {
  profile_ = std::move(profile);
  program_symbols_ = std::move(symbols);
  resolve();
}

void Workspace::clear() {
  labels_.clear();
  breakpoints_.clear();
  watches_.clear();
  last_number_ = 0;
  resolve();
}

/// Brings the symbols up to date, and the breakpoints that name them.
void Workspace::resolve() {
  symbols_ = program_symbols_;
  for (const auto& [name, address] : labels_) {
    symbols_.add_label(name, address);
  }
  for (Breakpoint& breakpoint : breakpoints_) {
    try {
      breakpoint.rule = parse_rule(breakpoint.text, vocabulary());
      breakpoint.problem.clear();
    } catch (const InputError& error) {
      breakpoint.rule.reset();
      breakpoint.problem = cut(error.what(), "\n").first;
    }
  }
  ++revision_;
}

u16 Workspace::address_of(std::string_view text) const {
  return evaluate_address(text, symbols_, *machine_);
}

Value Workspace::value_of(std::string_view text) const {
  return parse_expression(text, symbols_)({*machine_});
}

std::string Workspace::text_for(u16 address) const {
  const std::string_view label = symbols_.label_at(address);
  return is_symbol_name(label) ? std::string(label) : fmt::format("${:04X}", address);
}

void Workspace::add_label(const std::string& name, u16 address) {
  check_label(name);
  labels_[name] = address;
  resolve();
}

void Workspace::remove_label(std::string_view name) {
  if (labels_.erase(std::string(name)) == 0) {
    throw InputError(fmt::format("you have no label '{}'", base::printable(name)));
  }
  resolve();
}

const Breakpoint& Workspace::add_breakpoint(std::string_view text) {
  Rule rule = parse_rule(text, vocabulary());
  auto same = std::ranges::find(breakpoints_, text, &Breakpoint::text);
  if (same == breakpoints_.end()) {
    same = breakpoints_.insert(same, {++last_number_, std::string(text)});
  }
  same->rule = std::move(rule);
  same->enabled = true;
  ++revision_;
  return *same;
}

Breakpoint& Workspace::numbered(u64 number) {
  const auto found = std::ranges::find(breakpoints_, number, &Breakpoint::number);
  if (found == breakpoints_.end()) {
    throw InputError(fmt::format("there is no breakpoint {}; 'breakpoints' lists them", number));
  }
  return *found;
}

void Workspace::remove_breakpoint(u64 number) {
  breakpoints_.erase(breakpoints_.begin() + (&numbered(number) - breakpoints_.data()));
  ++revision_;
}

void Workspace::enable_breakpoint(u64 number, bool enabled) {
  numbered(number).enabled = enabled;
  ++revision_;
}

const Breakpoint* Workspace::breakpoint_at(u16 address) const {
  const auto found = std::ranges::find_if(breakpoints_, [&](const Breakpoint& breakpoint) {
    const auto& rule = breakpoint.rule;
    return rule && rule->kind == Rule::Kind::Execute && rule->first == address &&
           rule->last == address;
  });
  return found == breakpoints_.end() ? nullptr : &*found;
}

void Workspace::add_watch(std::string_view expression) {
  parse_expression(expression, symbols_);
  if (std::ranges::find(watches_, expression) == watches_.end()) {
    watches_.emplace_back(expression);
    ++revision_;
  }
}

void Workspace::remove_watch(std::size_t index) {
  if (index >= watches_.size()) {
    throw InputError(fmt::format("there is no watch {}; 'watch' lists them", index + 1));
  }
  watches_.erase(watches_.begin() + static_cast<std::ptrdiff_t>(index));
  ++revision_;
}

std::string Workspace::to_text() const {
  std::string text = fmt::format("{} {}\n", workspace_heading, workspace_version);
  for (const auto& [name, address] : labels_) {
    text += fmt::format("label {} ${:04X}\n", name, address);
  }
  for (const Breakpoint& breakpoint : breakpoints_) {
    text += fmt::format("{} {}\n", breakpoint.enabled ? "break" : "disabled", breakpoint.text);
  }
  for (const std::string& watch : watches_) {
    text += fmt::format("watch {}\n", watch);
  }
  return text;
}

void Workspace::add_text(std::string_view text, std::string_view source) {
  Workspace grown = *this;
  std::size_t line_number = 0;
  for (const std::string_view line : base::split(text, '\n')) {
    ++line_number;
    try {
      grown.add_line(plain_command(line));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", source, line_number, error.what()));
    }
  }
  grown.resolve();
  *this = std::move(grown);
}

void Workspace::add_line(std::string_view line) {
  const auto [word, rest] = first_word(line);
  if (word == "label") {
    const auto [name, address] = first_word(rest);
    check_label(name);
    labels_[std::string(name)] = address_of(address);
  } else if (word == "break" || word == "disabled") {
    breakpoints_.push_back({++last_number_, std::string(rest), word == "break"});
  } else if (word == "watch") {
    watches_.emplace_back(rest);
  } else if (word == workspace_heading) {
    if (rest != workspace_version) {
      throw InputError("this is from a newer waka; use that, or move the file away");
    }
  } else if (!word.empty()) {
    throw InputError("a line begins with label, break, disabled or watch");
  }
}

std::string describe_value(Value value) {
  if (value < 0) {
    return std::to_string(value);
  }
  return fmt::format("${:0{}X}  {}", value, value > 0xFF ? 4 : 2, value);
}

} // namespace waka::debug
