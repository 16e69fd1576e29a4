#pragma once

#include "debug/expression.hpp"
#include "game/ghosts/event.hpp"

namespace waka::debug {

/// A reason to stop.
struct Rule {
  enum class Kind : u8 {
    Execute,
    Read, ///< Of data, and of an instruction's operand bytes.
    Write,
    Change, ///< A write, unless it leaves a byte of RAM as it was.
    Access,
    In, ///< For the ports, addresses are the low byte.
    Out,
    Port,
    Watchdog,
    Interrupt,
    Ghost,
    Return, ///< A step of which `ends` says so. It is given every step, in order.
  };

  Kind kind = Kind::Execute;
  u16 first = 0;
  u16 last = first;
  game::Trigger trigger{};
  Expression condition{}; ///< May be empty.
  std::function<bool(const board::Step&, const board::Machine&)> ends{};

  unsigned breakpoint = 0; ///< The number of the one that it belongs to, if any.

  /// Its addresses in hexadecimal, if the text that it came from does not show them: "$0026".
  std::string reading{};

  // For a line of source: which it is, and where else than at `first` its code begins.
  std::optional<symbols::Location> line{};
  std::vector<u16> also{};

  unsigned probe = 0; ///< An editor's number for it, if it is one of the `Probes`.
};

/// What a rule's words can refer to.
struct Vocabulary {
  const symbols::Table& symbols;
  const game::Profile* profile; ///< Null for an unknown program.
  const board::Machine& machine;
};

/// Parses `ADDRESS` or `FIRST..LAST`. Throws an `InputError`.
Rule parse_range(std::string_view text, const Vocabulary& vocabulary);

/// Stops before each copy of a line's code.
Rule rule_at(const symbols::SourceMap::LineCode& code);

/// Parses what follows `break`: `ADDRESS`, `FILE:LINE`, `write FIRST..LAST`, `port 0`, `watchdog`
/// or `on reversal flit`, each with an optional `if CONDITION`. Throws an `InputError`.
Rule parse_rule(std::string_view text, const Vocabulary& vocabulary);

} // namespace waka::debug
