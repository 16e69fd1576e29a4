// The program as text.
#pragma once

#include "board/machine.hpp"
#include "game/ghosts/event.hpp"
#include "symbols/table.hpp"
#include "z80/disassembler.hpp"

#include <string>

namespace waka::debug {

/// A number that is loaded, and is less than this, is likely a count and not an address.
inline constexpr u16 least_pointer = 0x100;

struct ListedInstruction : z80::Instruction {
  u16 address = 0;
  std::string bytes;            ///< In hexadecimal.
  std::optional<u16> operand{}; ///< The address that it names, if any,
  z80::WordUse use{};           ///< and what for.

  u16 next() const { return static_cast<u16>(address + length); }

  /// "7", or "7/12" for not taken and taken. Empty for data.
  std::string timing() const;
};

ListedInstruction list_instruction(const board::Machine& machine, const symbols::Table& symbols,
                                   u16 address);

/// Where the instruction before the one at `address` most likely begins.
u16 previous_instruction(const board::Machine& machine, const symbols::Table& symbols, u16 address);

/// "play_frame" or "play_frame+3"; empty if no label is near.
std::string place_name(const symbols::Table& symbols, u16 address);

/// "$0123 play_frame+3", or only the number.
std::string describe_address(const symbols::Table& symbols, u16 address);

/// The same for the start of a routine, which a label before it does not name.
std::string describe_routine(const symbols::Table& symbols, u16 address);

/// "frame 12, line 230, T-state 558720"
std::string describe_time(Tick time);

/// What keeps the Z80 from the instruction at PC, if anything does.
std::string_view pending_note(const board::State& state);

std::string_view name_of(board::BusCycle::Kind kind);

/// What a step is, if it is not an instruction; else empty.
std::string_view name_of(board::Step::Kind kind);

/// That, or its instruction.
std::string describe_step(const board::Machine& machine, const symbols::Table& symbols,
                          const board::Step& step);

/// False for a decision in a corridor, where there was nothing to choose.
inline bool worth_logging(const game::GhostEvent& event) {
  return event.as<game::Decision>() == nullptr || event.junction() != nullptr;
}

} // namespace waka::debug
