#include "practice/pattern/pattern.hpp"

#include "base/error.hpp"
#include "practice/level_start.hpp"
#include "practice/pattern/turns.hpp"
#include "practice/timing.hpp"

#include <fmt/core.h>

namespace waka::practice {
namespace {

struct Life {
  Tick first; ///< The end of its first frame of play.
  Tick last;
};

std::optional<Life> find_life(const game::Profile& profile, history::Timeline& timeline,
                              const Stretch& stretch) {
  std::optional<Life> life;
  bool playing = false;
  timeline.seek(board::end_of_frame(board::frame_at(timeline.earliest() + 32) - 1));
  for (;; timeline.run_frame()) {
    const game::Status status = game::read_status(profile, timeline.state());
    const bool was_playing =
        std::exchange(playing, status.mode == game::Mode::Game && status.in_play() &&
                                   status.level == stretch.level.value_or(status.level));
    if (playing && !was_playing) {
      life = {timeline.now(), timeline.now()};
    } else if (was_playing && life) {
      life->last = timeline.now();
    }
    if ((was_playing && !playing && timeline.now() >= stretch.time) ||
        board::end_of_frame(timeline.state().frame()) > timeline.latest()) {
      return life;
    }
  }
}

} // namespace

history::Timeline Pattern::timeline() const {
  history::Timeline timeline(start.machine);
  timeline.set_outputs(board::no_outputs);
  timeline.start_from(start);
  return timeline;
}

history::Timeline Pattern::played() const {
  history::Timeline whole = timeline();
  for (const board::Controls stick : sticks) {
    whole.set_controls(stick);
    whole.run_frame();
  }
  return whole;
}

Pattern pattern_from(const game::Profile& profile, history::SavedState start,
                     std::span<const board::Controls> sticks) {
  Pattern pattern{std::move(start)};
  board::Machine machine = pattern.timeline().machine();
  std::optional<game::LevelTally> tally;
  for (const board::Controls stick : sticks) {
    machine.set_controls(stick);
    machine.run_frame();
    const game::Reading reading = game::read_game(profile, machine.state());
    if (tally) {
      tally->update(profile, machine.state(), reading);
    } else if (reading.in_play()) {
      tally.emplace(profile, machine.state());
      pattern.play_begins = static_cast<unsigned>(pattern.route.size());
    }
    pattern.sticks.push_back(stick);
    pattern.route.push_back(reading.player);
    pattern.score = reading.score;
    if (tally && (tally->cleared() || !reading.in_play())) {
      break;
    }
  }
  if (!tally) {
    throw InputError("the player never moves in it, so there is no pattern");
  }
  pattern.tally = *tally;
  pattern.turns = find_turns(profile, pattern);
  return pattern;
}

Pattern pattern_in(const game::Profile& profile, history::Timeline timeline,
                   const Stretch& stretch) {
  timeline.set_outputs(board::no_outputs);
  const std::optional<Life> life = find_life(profile, timeline, stretch);
  if (!life) {
    throw InputError(stretch.level ? fmt::format("level {} is not played in it", *stretch.level)
                                   : "no level has been played, so there is no pattern");
  }
  timeline.seek(life->first);
  go_back_to_ready(profile, timeline);
  history::SavedState start = timeline.saved_state();
  std::vector<board::Controls> sticks;
  std::vector<game::Actor> route;
  while (timeline.now() < life->last) {
    sticks.push_back(timeline.state().controls);
    timeline.run_frame();
    route.push_back(game::read_game(profile, timeline.state()).player);
  }
  Pattern pattern = pattern_from(profile, std::move(start), sticks);
  const bool cut_short = pattern.route.size() < route.size() && !pattern.tally.cleared();
  if (cut_short || pattern.route.back() != route[pattern.route.size() - 1]) {
    throw InputError("the stick alone does not play that level again: it had a cheat or an edit");
  }
  return pattern;
}

std::string describe(const Pattern& pattern) {
  const auto timed = std::ranges::count_if(pattern.turns, &Turn::needs_timing);
  return fmt::format("Level {}{}: {} turns{}, {}, {} points", pattern.tally.level(),
                     pattern.tally.cleared() ? "" : ", not cleared", pattern.turns.size(),
                     timed > 0 ? fmt::format(" ({} to the frame)", timed) : "",
                     clock_text(pattern.tally.frames()), pattern.tally.points());
}

std::string describe_turn(const Pattern& pattern, std::size_t index) {
  const Turn& turn = pattern.turns.at(index);
  const game::Tile tile = as_shown(turn.tile, pattern.flipped());
  return fmt::format("turn {} ({}, at column {}, row {})", index + 1,
                     name_of(as_shown(turn.direction, pattern.flipped())), tile.column, tile.row);
}

} // namespace waka::practice
