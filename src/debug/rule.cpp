#include "debug/rule.hpp"

#include "base/error.hpp"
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

Rule range_rule(Rule::Kind kind, std::string_view range, const Vocabulary& vocabulary) {
  const bool is_port =
      kind == Rule::Kind::In || kind == Rule::Kind::Out || kind == Rule::Kind::Port;
  if (is_port && range.empty()) {
    return {kind, 0, 0xFF};
  }
  const auto [first, last] = cut(range, "..");
  Rule rule{kind, evaluate_address(first, vocabulary.symbols, vocabulary.machine)};
  if (range.find("..") != std::string_view::npos) {
    rule.last = evaluate_address(last, vocabulary.symbols, vocabulary.machine);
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
    rule.reading += last.empty() ? "" : fmt::format("..${:0{}X}", rule.last, digits);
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

Rule parse_rule(std::string_view text, const Vocabulary& vocabulary) {
  const auto [subject, condition] = cut(text, " if ");
  Rule rule = unconditional_rule(subject, vocabulary);
  if (!condition.empty()) {
    rule.condition = parse_expression(condition, vocabulary.symbols);
    const std::string more = decimal_addresses(condition);
    rule.reading += (rule.reading.empty() || more.empty() ? "" : ", ") + more;
  }
  return rule;
}

} // namespace waka::debug
