#include "game/state/start.hpp"

#include "game/state/reading.hpp"

namespace waka::game {
namespace {

/// A switch must be seen open and then closed for a few frames each.
constexpr u64 pulse_frames = 5;

} // namespace

board::Controls controls_to_start(const Profile& profile, const board::State& state) {
  const Mode mode = read_status(profile, state).mode;
  if (mode == Mode::Boot || mode == Mode::Game || state.frame() / pulse_frames % 2 == 0) {
    return 0;
  }
  const bool paid = mode == Mode::Credit || profile.game.credits.flag(state);
  return paid ? board::control::start1 : board::control::coin;
}

std::vector<RamWrite> start_level_writes(const Profile& profile, const board::State& state,
                                         unsigned level) {
  const Profile::StartLevel& recipe = profile.start_level;
  if (!recipe.when.holds(state) || read_status(profile, state).mode != Mode::Game) {
    return {};
  }
  std::vector<RamWrite> writes{{profile.game.level.address, low_byte(level - 1)}};
  if (recipe.pointer && level > 1) { // On level 1 it is as the program's own switches have it.
    const unsigned pointer = std::min<unsigned>(recipe.first + level - 1, recipe.last);
    writes.push_back({recipe.pointer.address, low_byte(pointer)});
    writes.push_back({(recipe.pointer + 1).address, high_byte(pointer)});
  }
  return writes;
}

} // namespace waka::game
