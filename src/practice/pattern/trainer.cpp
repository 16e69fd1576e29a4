#include "practice/pattern/trainer.hpp"

#include "pilot/stick.hpp"

#include <fmt/core.h>

namespace waka::practice {
namespace {

constexpr unsigned longest_lateness = 30;
constexpr unsigned frames_to_get_ready = 60;

} // namespace

std::string describe(const Slip& slip) {
  switch (slip.kind) {
  case Slip::Kind::Missed: return "missed";
  case Slip::Kind::Strayed: return "off the route";
  default:
    return fmt::format("{} frame{} {}", slip.frames, slip.frames == 1 ? "" : "s",
                       slip.kind == Slip::Kind::Late ? "late" : "early");
  }
}

unsigned Trainer::frames_done() const {
  const u64 done = session_->state().frames_done() - pattern_.start.machine.state().frames_done();
  return static_cast<unsigned>(std::min<u64>(done, pattern_.route.size()));
}

std::size_t Trainer::first_turn_from(unsigned frame) const {
  return static_cast<std::size_t>(
      std::ranges::lower_bound(pattern_.turns, frame, {}, &Turn::taken) - pattern_.turns.begin());
}

Tick Trainer::time_to_retry() const {
  const unsigned parted = has_parted() ? parted_.value_or(0) : 0;
  return pattern_.time_of(parted - std::min(parted, frames_to_get_ready));
}

bool Trainer::frame_ended(const board::State& state) {
  const u64 played = state.frames_done() - pattern_.start.machine.state().frames_done();
  if (played == 0 || played > pattern_.route.size() + longest_lateness) {
    return false;
  }
  const auto frame = static_cast<unsigned>(played - 1);
  sticks_.resize(frame);
  sticks_.push_back(state.controls);
  if (parted_ && *parted_ >= frame) {
    parted_.reset();
    slip_.reset();
  }
  if (!parted_ && frame >= pattern_.play_begins && frame < pattern_.route.size() &&
      game::read_game(*session_->profile(), state).player != pattern_.route[frame]) {
    parted_ = frame;
  }
  if (!parted_ || slip_) {
    return !parted_ && played == pattern_.route.size();
  }
  slip_ = judge(*parted_, frame, state);
  return slip_.has_value();
}

/// Nothing while a late turn may still be pressed.
std::optional<Slip> Trainer::judge(unsigned parted, unsigned frame,
                                   const board::State& state) const {
  using enum Slip::Kind;
  const std::size_t index = first_turn_from(parted);
  if (index == pattern_.turns.size()) {
    return Slip{Strayed, index};
  }
  const Turn& turn = pattern_.turns[index];
  const board::Controls wanted = pilot::stick_for(turn.direction, state);
  unsigned pressed = frame + 1;
  while (pressed > 0 && (sticks_[pressed - 1] & wanted) != 0) {
    --pressed;
  }
  if (pressed < turn.earliest && pressed <= frame) {
    return Slip{Early, index, turn.earliest - pressed};
  }
  if (parted < turn.due || pressed <= turn.due) {
    return Slip{Strayed, index};
  }
  if (pressed <= frame) {
    return Slip{Late, index, pressed - turn.due};
  }
  return frame >= turn.due + longest_lateness ? std::optional(Slip{Missed, index}) : std::nullopt;
}

std::string Trainer::verdict() const {
  const std::optional<Slip> made = slip();
  if (!made) {
    return completed() ? "You played the whole pattern" : "";
  }
  if (made->turn == pattern_.turns.size()) {
    return "You left the route after its last turn";
  }
  const std::string turn = describe_turn(pattern_, made->turn);
  switch (made->kind) {
  case Slip::Kind::Missed: return "You missed " + turn;
  case Slip::Kind::Strayed: return "You left the route before " + turn;
  default: return fmt::format("You pressed {} {}", turn, describe(*made));
  }
}

} // namespace waka::practice
