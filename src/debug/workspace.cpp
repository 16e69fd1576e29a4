#include "debug/workspace.hpp"

#include "base/error.hpp"
#include "debug/words.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

constexpr std::string_view workspace_heading = "waka-debugger";

/// A file with no notes is written as the first, which every release reads.
constexpr std::string_view first_workspace_version = "1";
constexpr std::string_view workspace_version = "2";

void check_label(std::string_view name) {
  if (!is_symbol_name(name)) {
    throw InputError(fmt::format("'{}' cannot be a label; use letters, digits and _, begin with a "
                                 "letter, and avoid the names of registers",
                                 base::printable(name)));
  }
}

/// All that might be a symbol. Full stops are left out, since they may be a range's.
std::vector<std::string_view> names_in(std::string_view text) {
  return base::words(text, " .@[]{}()+-*/%&|^~!<>=");
}

} // namespace

std::string Breakpoint::title() const {
  return rule && !rule->reading.empty() ? fmt::format("{} ({})", text, rule->reading) : text;
}

void Workspace::set_program(std::shared_ptr<const game::Profile> profile, symbols::Table symbols) {
  profile_ = std::move(profile);
  program_symbols_ = std::move(symbols);
  resolve();
}

void Workspace::clear() {
  labels_.clear();
  breakpoints_.clear();
  texts_.clear();
  mentions_.clear();
  places_.clear();
  watches_.clear();
  watched_.clear();
  notes_ = {};
  last_number_ = 0;
  resolve();
}

/// Brings the symbols up to date, and the breakpoints that name them.
void Workspace::resolve() {
  symbols_ = program_symbols_;
  for (const auto& [name, address] : labels_) {
    symbols_.add_label(name, address);
  }
  work_done_ += labels_.size();
  for (Breakpoint& breakpoint : breakpoints_) {
    resolve(breakpoint);
  }
  armed_.reset();
  ++revision_;
}

void Workspace::resolve(Breakpoint& breakpoint) {
  try {
    set_rule(breakpoint, parse_rule(breakpoint.text, vocabulary()));
  } catch (const InputError& error) {
    set_rule(breakpoint, std::nullopt);
    breakpoint.problem = cut(error.what(), "\n").first;
  }
}

void Workspace::resolve_mentions(std::string_view name) {
  for (const std::string_view part : names_in(name)) {
    for (auto mention = mentions_.lower_bound({std::string(part), 0});
         mention != mentions_.end() && mention->first == part; ++mention) {
      resolve(*numbered(mention->second));
    }
  }
  ++revision_;
}

void Workspace::set_rule(Breakpoint& breakpoint, std::optional<Rule> rule) {
  if (breakpoint.rule) {
    places_.erase({breakpoint.rule->first, breakpoint.number});
    for (const u16 address : breakpoint.rule->also) {
      places_.erase({address, breakpoint.number});
    }
  }
  if (rule) {
    rule->breakpoint = breakpoint.number;
    if (rule->kind == Rule::Kind::Execute && rule->first == rule->last) {
      places_.emplace(rule->first, breakpoint.number);
    }
    for (const u16 address : rule->also) {
      places_.emplace(address, breakpoint.number);
    }
  }
  breakpoint.rule = std::move(rule);
  breakpoint.problem.clear();
  armed_.reset();
  ++work_done_;
}

u16 Workspace::address_of(std::string_view text) const {
  return evaluate_address(text, symbols_, *machine_);
}

Value Workspace::value_of(std::string_view text) const {
  return evaluate(parse_here(text), {*machine_});
}

Expression Workspace::parse_here(std::string_view text) const {
  return parse_expression(text, symbols_, Notation::Number, {machine_->state().cpu.registers.pc});
}

std::string Workspace::text_for(u16 address) const {
  const std::string_view label = symbols_.label_at(address);
  return is_symbol_name(label) ? std::string(label) : fmt::format("${:04X}", address);
}

void Workspace::add_label(const std::string& name, u16 address) {
  check_label(name);
  labels_[name] = address;
  symbols_.add_label(name, address);
  ++work_done_;
  resolve_mentions(name);
}

void Workspace::remove_label(std::string_view name) {
  if (labels_.erase(std::string(name)) == 0) {
    throw InputError(fmt::format("you have no label '{}'", base::printable(name)));
  }
  if (program_symbols_.find(name)) {
    resolve();
    return;
  }
  symbols_.remove(name);
  resolve_mentions(name);
}

Breakpoint& Workspace::append_breakpoint(std::string_view text) {
  texts_.emplace(text, ++last_number_);
  for (const std::string_view name : names_in(text)) {
    mentions_.emplace(name, last_number_);
  }
  return breakpoints_.emplace_back(Breakpoint{last_number_, std::string(text)});
}

const Breakpoint& Workspace::add_breakpoint(std::string_view text) {
  Rule rule = parse_rule(text, vocabulary());
  const auto same = texts_.lower_bound({std::string(text), 0});
  Breakpoint& breakpoint = same != texts_.end() && same->first == text ? *numbered(same->second)
                                                                       : append_breakpoint(text);
  set_rule(breakpoint, std::move(rule));
  breakpoint.enabled = true;
  ++revision_;
  return breakpoint;
}

std::deque<Breakpoint>::iterator Workspace::numbered(u64 number) {
  const auto found = std::ranges::lower_bound(breakpoints_, number, {}, &Breakpoint::number);
  if (found == breakpoints_.end() || found->number != number) {
    throw InputError(fmt::format("there is no breakpoint {}; 'breakpoints' lists them", number));
  }
  return found;
}

void Workspace::remove_breakpoint(u64 number) {
  const auto breakpoint = numbered(number);
  set_rule(*breakpoint, std::nullopt);
  texts_.erase({breakpoint->text, breakpoint->number});
  for (const std::string_view name : names_in(breakpoint->text)) {
    mentions_.erase({std::string(name), breakpoint->number});
  }
  breakpoints_.erase(breakpoint);
  ++revision_;
}

void Workspace::enable_breakpoint(u64 number, bool enabled) {
  numbered(number)->enabled = enabled;
  armed_.reset();
  ++revision_;
}

const std::shared_ptr<const RuleSet>& Workspace::armed_breakpoints() const {
  if (!armed_) {
    std::vector<Rule> rules;
    for (const Breakpoint& breakpoint : breakpoints_) {
      if (breakpoint.enabled && breakpoint.rule) {
        rules.push_back(*breakpoint.rule);
      }
    }
    armed_ = std::make_shared<const RuleSet>(std::move(rules), machine_->roms());
  }
  return armed_;
}

const Breakpoint* Workspace::breakpoint_at(u16 address) const {
  const auto place = places_.lower_bound({address, 0});
  return place == places_.end() || place->first != address
             ? nullptr
             : &*std::ranges::lower_bound(breakpoints_, place->second, {}, &Breakpoint::number);
}

const Breakpoint* Workspace::breakpoint_on(symbols::Location line) const {
  const auto found = std::ranges::find_if(breakpoints_, [&](const Breakpoint& breakpoint) {
    const auto& rule = breakpoint.rule;
    return rule && rule->kind == Rule::Kind::Execute &&
           (rule->line ? rule->line : symbols_.source().location_of(rule->first)) == line;
  });
  return found == breakpoints_.end() ? nullptr : &*found;
}

void Workspace::add_watch(std::string_view expression) {
  parse_here(expression);
  if (watched_.emplace(expression).second) {
    watches_.emplace_back(expression);
    ++revision_;
  }
}

void Workspace::remove_watch(std::size_t index) {
  if (index >= watches_.size()) {
    throw InputError(fmt::format("there is no watch {}; 'watch' lists them", index + 1));
  }
  watched_.erase(watches_[index]);
  watches_.erase(watches_.begin() + static_cast<std::ptrdiff_t>(index));
  ++revision_;
}

void Workspace::add_note(std::string_view word, std::string_view rest) {
  notes_.take(word, rest, vocabulary());
  ++revision_;
}

std::string Workspace::to_text() const {
  std::string text = fmt::format("{} {}\n", workspace_heading,
                                 notes_.size() == 0 ? first_workspace_version : workspace_version);
  for (const auto& [name, address] : labels_) {
    text += fmt::format("label {} ${:04X}\n", name, address);
  }
  for (const Breakpoint& breakpoint : breakpoints_) {
    text += fmt::format("{} {}\n", breakpoint.enabled ? "break" : "disabled", breakpoint.text);
  }
  for (const std::string& watch : watches_) {
    text += fmt::format("watch {}\n", watch);
  }
  return text + notes_.to_text();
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
    append_breakpoint(rest).enabled = word == "break";
  } else if (word == "watch") {
    watches_.emplace_back(rest);
    watched_.emplace(rest);
  } else if (word == workspace_heading) {
    if (rest != workspace_version && rest != first_workspace_version) {
      throw InputError("this is from a newer waka; use that, or move the file away");
    }
  } else if (!word.empty() && !notes_.take(word, rest, vocabulary())) {
    throw InputError("a line begins with label, break, disabled, watch, comment, code, "
                     "data, words or arguments");
  }
}

std::string describe_value(Value value) {
  if (value < 0) {
    return std::to_string(value);
  }
  return fmt::format("${:0{}X}  {}", value, value > 0xFF ? 4 : 2, value);
}

} // namespace waka::debug
