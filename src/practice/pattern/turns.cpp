#include "practice/pattern/turns.hpp"

#include "base/dice.hpp"
#include "pilot/stick.hpp"

namespace waka::practice {
namespace {

/// A corner has been rounded by then.
constexpr unsigned frames_watched_after_turn = 8;

board::Controls stick_in(const Pattern& pattern, game::Direction direction) {
  return pilot::stick_for(direction, pattern.start.machine.state());
}

/// Runs `sticks` from the frame `first`, for as long as the player keeps to the route.
bool keeps_to_route(const game::Profile& profile, const Pattern& pattern, board::Machine& machine,
                    unsigned first, std::span<const board::Controls> sticks) {
  for (unsigned frame = first; const board::Controls stick : sticks) {
    machine.set_controls(stick);
    machine.run_frame();
    if (frame >= pattern.play_begins &&
        game::read_game(profile, machine.state()).player != pattern.route[frame]) {
      return false;
    }
    ++frame;
  }
  return true;
}

/// `machine` is at the frame `first`, which follows the turn before.
void find_leeway(const game::Profile& profile, const Pattern& pattern, board::Machine& machine,
                 unsigned first, Turn& turn) {
  const board::State before = machine.state();
  const std::size_t end =
      std::min<std::size_t>(turn.taken + frames_watched_after_turn, pattern.sticks.size());
  const auto played = std::span(pattern.sticks).first(end).subspan(first);
  const auto works = [&](unsigned pressed) {
    std::vector sticks(played.begin(), played.end());
    for (unsigned frame = first; frame <= turn.taken; ++frame) {
      sticks[frame - first] = stick_in(
          pattern, frame < pressed ? pattern.route[turn.taken - 1].direction : turn.direction);
    }
    machine.restore(before);
    return keeps_to_route(profile, pattern, machine, first, sticks);
  };

  // A program may act on the stick a few frames after it moves.
  constexpr unsigned longest_delay = 4;
  turn.earliest = turn.due = turn.taken;
  for (unsigned delay = 0; delay <= std::min(longest_delay, turn.taken - first); ++delay) {
    if (works(turn.taken - delay)) {
      turn.earliest = turn.due = turn.taken - delay;
      // What is pressed too early is still held at the turning before, so all earlier fail too.
      for (unsigned least = first; least < turn.earliest;) {
        const unsigned middle = (least + turn.earliest) / 2;
        if (works(middle)) {
          turn.earliest = middle;
        } else {
          least = middle + 1;
        }
      }
      break;
    }
  }
  machine.restore(before);
}

} // namespace

std::vector<Turn> find_turns(const game::Profile& profile, const Pattern& pattern) {
  std::vector<Turn> turns;
  board::Machine machine = pattern.timeline().machine();
  unsigned first = 0;
  for (unsigned frame = std::max(pattern.play_begins, 1U); frame < pattern.route.size(); ++frame) {
    const game::Actor& player = pattern.route[frame];
    if (player.direction != pattern.route[frame - 1].direction) {
      turns.push_back({player.direction, player.tile, frame});
      find_leeway(profile, pattern, machine, first, turns.back());
      keeps_to_route(profile, pattern, machine, first,
                     std::span(pattern.sticks).first(frame + 1).subspan(first));
      first = frame + 1;
    }
  }
  return turns;
}

std::vector<board::Controls> pressed_at_random(const Pattern& pattern, u64 seed) {
  base::Dice dice{seed};
  const game::Direction first = pattern.route[std::max(pattern.play_begins, 1U) - 1].direction;
  std::vector sticks(pattern.sticks.size(), stick_in(pattern, first));
  for (const Turn& turn : pattern.turns) {
    const auto pressed = static_cast<std::size_t>(turn.earliest + dice.below(turn.leeway()));
    std::ranges::fill(std::span(sticks).subspan(pressed), stick_in(pattern, turn.direction));
  }
  return sticks;
}

bool plays_the_same(const game::Profile& profile, const Pattern& pattern,
                    std::span<const board::Controls> sticks) {
  board::Machine machine = pattern.timeline().machine();
  return keeps_to_route(profile, pattern, machine, 0, sticks) &&
         game::read_status(profile, machine.state()).score == pattern.score;
}

} // namespace waka::practice
