#pragma once

#include "history/timeline.hpp"

#include <vector>

namespace waka::debug {

struct Call {
  u16 routine = 0;
  u16 from = 0; ///< The CALL or RST, or the instruction that an interrupt came before.
  u16 slot = 0; ///< Where on the stack its return address is.
  bool interrupt = false;
  bool guessed = false; ///< It was not seen to happen, but a word on the stack follows a call.

  bool operator==(const Call&) const = default;
};

/// Follows calls as they are made. One ends when SP rises past its slot, however that comes about.
class CallTracker {
public:
  /// Guesses the calls that are already on the stack.
  explicit CallTracker(const board::Machine& machine);

  /// `after` are the registers that the step left. Returns whether it made a call.
  bool follow(const board::Step& step, const z80::Registers& after);

  /// Outermost first.
  const std::vector<Call>& calls() const { return calls_; }

private:
  std::vector<Call> calls_;
};

/// The calls that are open now, innermost first. Those of the last two frames are exact.
std::vector<Call> call_stack(const history::Timeline& timeline);

} // namespace waka::debug
