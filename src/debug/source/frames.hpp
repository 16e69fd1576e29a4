// The stack, as the source sees it.
#pragma once

#include "history/timeline.hpp"
#include "symbols/table.hpp"

namespace waka::debug {

/// It is true until the machine moves or the symbols change.
struct StackFrame {
  u16 pc = 0;         ///< In an outer frame, the call, or the instruction that was interrupted.
  std::string name{}; ///< Its function, or else a label or an address.
  std::optional<symbols::Location> location{}; ///< None where there is no source.
  std::optional<u16> return_slot{};            ///< Where its return address is, if that is known.
  u16 saved = 0; ///< How many bytes of registers lie between that and its locals.
  bool innermost = true;
  bool interrupt = false; ///< An interrupt began it.
};

/// Innermost first. There is always one.
std::vector<StackFrame> stack_frames(const history::Timeline& timeline,
                                     const symbols::Table& symbols);

/// The first of those, from the machine alone. It is quick, and has no name.
StackFrame innermost_frame(const board::Machine& machine, const symbols::SourceMap& source);

/// Whether a C function is still making its frame at an address, or is taking it down.
bool is_frame_changing(u16 pc, const symbols::SourceMap& source);

} // namespace waka::debug
