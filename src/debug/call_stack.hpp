#pragma once

#include "history/timeline.hpp"

#include <vector>

namespace waka::debug {

struct Call {
  u16 routine = 0;
  u16 from = 0; ///< The CALL or RST, or the instruction that an interrupt came before.
  u16 slot = 0; ///< Where on the stack its return address was put.
  bool interrupt = false;
  bool guessed = false; ///< It was not seen to happen, but a word on the stack follows a call.

  u16 back = 0;                 ///< The return address.
  Tick began = 0;               ///< With `slot`, this tells one call from another.
  bool means_to_return = false; ///< It has read its arguments, or saved its return address or SP.
  bool read_table = false; ///< It has popped its return address, and read from a little past it.
  bool popped = false;     ///< SP has been above `slot`.
  Tick sure_until = 0;     ///< Running ahead has shown that it returns then.

  bool operator==(const Call&) const = default;
};

/// Follows calls as they are made. A routine may pop its return address and go on, so a call ends
/// only as control leaves it: by a return, by a jump through a register, or by a plain jump from
/// which running ahead shows no way back.
class CallTracker {
public:
  /// Guesses the calls that are already on the stack.
  explicit CallTracker(const board::Machine& machine);

  /// `machine` is as the step left it. Returns whether the step made a call.
  bool follow(const board::Step& step, const board::Machine& machine);

  /// The innermost call, which from now on counts as seen. If there is none, it takes the word at
  /// SP for a return address.
  Call presume_call(const board::Machine& machine);

  bool is_open(const Call& call) const;

  /// Outermost first.
  const std::vector<Call>& calls() const { return calls_; }

private:
  /// For the calls that are made while running ahead. It never runs ahead itself.
  CallTracker() : runs_ahead_(false) {}

  void enter(const board::Step& step, const z80::Registers& after);
  bool ends(Call& call, const board::Step& step, const board::Machine& machine) const;
  static bool comes_back(Call& call, const board::Machine& machine, bool after_jump);

  std::vector<Call> calls_;
  bool runs_ahead_ = true;
};

inline constexpr u64 frames_of_exact_calls = 60;

/// A tracker that has followed this frame up to now, and so many before it.
CallTracker track_calls(const history::Timeline& timeline, u64 frames = frames_of_exact_calls);

/// The calls that are open now, innermost first. Those of the last second are exact.
std::vector<Call> call_stack(const history::Timeline& timeline);

} // namespace waka::debug
