#include "debug/rule.hpp"

#include "base/error.hpp"
#include "debug/source/line_rules.hpp"
#include "debug/source/places.hpp"
#include "debug/words.hpp"
#include "game/profile/profiles.hpp"

#include <fmt/core.h>

#include <array>

namespace waka::debug {
namespace {

struct RuleWord {
  std::string_view word;
  Rule::Kind kind;
};

constexpr auto rule_words = std::to_array<RuleWord>({
    {"at", Rule::Kind::Execute},
    {"read", Rule::Kind::Read},
    {"write", Rule::Kind::Write},
    {"change", Rule::Kind::Change},
    {"access", Rule::Kind::Access},
    {"in", Rule::Kind::In},
    {"out", Rule::Kind::Out},
    {"port", Rule::Kind::Port},
    {"watchdog", Rule::Kind::Watchdog},
    {"interrupt", Rule::Kind::Interrupt},
    {"on", Rule::Kind::Ghost},
});

Rule line_rule(const symbols::SourceMap::LineCode& code, std::string_view text,
               const symbols::SourceMap& source) {
  Rule rule = rule_at(code);
  const std::string line = source.describe(code.location);
  rule.reading =
      fmt::format("{}${:04X}{}", line == text ? "" : line + ", ", rule.first,
                  rule.also.empty() ? "" : fmt::format(" and {} more", rule.also.size()));
  return rule;
}

/// How many bytes after its first a C variable takes, if `text` is one.
u16 rest_of_variable(std::string_view text, const Vocabulary& vocabulary) {
  const auto place =
      take_place(text, vocabulary.symbols, {vocabulary.machine.state().cpu.registers.pc});
  return place && text.empty() && place->type.size > 0 ? place->type.size - 1 : 0;
}

Rule range_rule(Rule::Kind kind, std::string_view range, const Vocabulary& vocabulary) {
  const bool is_port =
      kind == Rule::Kind::In || kind == Rule::Kind::Out || kind == Rule::Kind::Port;
  if (is_port && range.empty()) {
    return {kind, 0, 0xFF};
  }
  if (const auto code =
          kind == Rule::Kind::Execute ? parse_line_code(range, vocabulary.symbols) : std::nullopt) {
    return line_rule(*code, range, vocabulary.symbols.source());
  }
  const auto [first, last] = cut(range, "..");
  Rule rule{kind, evaluate_address(first, vocabulary.symbols, vocabulary.machine)};
  if (range.find("..") != std::string_view::npos) {
    rule.last = evaluate_address(last, vocabulary.symbols, vocabulary.machine);
  } else {
    rule.last = static_cast<u16>(rule.first + rest_of_variable(first, vocabulary));
  }
  if (rule.last < rule.first) {
    throw InputError(
        fmt::format("the range ${:04X}..${:04X} runs backwards", rule.first, rule.last));
  }
  if (is_port && rule.last > 0xFF) {
    throw InputError("a port is $00 to $FF");
  }
  const auto shows = [&](std::string_view text, u16 address) {
    return text.empty() || base::parse_hex(text) == address || vocabulary.symbols.find(text);
  };
  if (!shows(first, rule.first) || !shows(last, rule.last)) {
    const int digits = is_port ? 2 : 4;
    rule.reading = fmt::format("${:0{}X}", rule.first, digits);
    rule.reading +=
        last.empty() && rule.last == rule.first ? "" : fmt::format("..${:0{}X}", rule.last, digits);
  }
  return rule;
}

Rule ghost_rule(std::string_view words, const game::Profile* profile) {
  if (const auto reason = game::why_no_ghosts(profile)) {
    throw InputError(std::string(*reason));
  }
  const auto [kind, ghost] = first_word(words);
  return {.kind = Rule::Kind::Ghost, .trigger = game::parse_trigger(*profile, kind, ghost)};
}

Rule unconditional_rule(std::string_view text, const Vocabulary& vocabulary) {
  const auto [word, rest] = first_word(text);
  // A symbol's case counts, so `OUT + 1` stays an address where there is such a symbol.
  const std::string key = vocabulary.symbols.find(word) ? std::string(word) : base::to_lower(word);
  const auto known = std::ranges::find(rule_words, key, &RuleWord::word);
  // A program's own label `interrupt` or `read`, standing alone, means that address.
  if (known == rule_words.end() ||
      (rest.empty() && known->kind != Rule::Kind::Watchdog && vocabulary.symbols.find(word))) {
    return range_rule(Rule::Kind::Execute, text, vocabulary);
  }
  if (known->kind == Rule::Kind::Ghost) {
    return ghost_rule(rest, vocabulary.profile);
  }
  if (known->kind != Rule::Kind::Watchdog && known->kind != Rule::Kind::Interrupt) {
    return range_rule(known->kind, rest, vocabulary);
  }
  if (!rest.empty()) {
    throw InputError(fmt::format("only 'if' can follow '{}'", word));
  }
  return {known->kind};
}

} // namespace

Rule parse_range(std::string_view text, const Vocabulary& vocabulary) {
  return range_rule(Rule::Kind::Execute, text, vocabulary);
}

Rule rule_at(const symbols::SourceMap::LineCode& code) {
  return {.first = code.addresses.front(),
          .line = code.location,
          .also = {code.addresses.begin() + 1, code.addresses.end()}};
}

Rule parse_rule(std::string_view text, const Vocabulary& vocabulary) {
  const auto [subject, condition] = cut(text, " if ");
  Rule rule = unconditional_rule(subject, vocabulary);
  if (!condition.empty()) {
    const bool at_one_place = rule.kind == Rule::Kind::Execute && rule.first == rule.last;
    const Names names{at_one_place ? std::optional(rule.first) : std::nullopt,
                      rule.line.has_value()};
    rule.condition = parse_expression(condition, vocabulary.symbols, Notation::Number, names);
    const std::string more = decimal_addresses(condition);
    rule.reading += (rule.reading.empty() || more.empty() ? "" : ", ") + more;
  }
  return rule;
}

} // namespace waka::debug
