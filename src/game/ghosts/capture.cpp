#include "game/ghosts/capture.hpp"

namespace waka::game {

Caught read_caught(const Profile& profile, const board::State& state) {
  Caught caught{.scene = read_game(profile, state)};
  const std::size_t named = profile.player.caught_by.byte(state);
  for (std::size_t index = 0; index < caught.scene.ghost_count; ++index) {
    const Ghost& ghost = caught.scene.ghosts()[index];
    const bool deadly = ghost.state == GhostState::Scatter || ghost.state == GhostState::Chase;
    caught.ghosts[index] =
        named != 0 ? named == index + 1 : deadly && ghost.tile == caught.scene.player.tile;
  }
  return caught;
}

Capture trace_capture(const EventIterator& first, const EventIterator& caught) {
  Capture capture{*caught->as<Caught>(), caught->time};
  const auto catcher = capture.catcher();
  if (!catcher) {
    return capture;
  }
  const Ghost& ghost = capture.scene.ghosts()[*catcher];
  capture.route.push_back(ghost.tile);

  // A ghost chooses a tile early, so it may not reach that tile, or may be made to turn round
  // there.
  std::optional<Tile> not_left = ghost.look_ahead;
  u64 not_left_frame = caught->frame;
  for (auto event = caught; event != first && capture.turns.size() < Capture::most_turns;) {
    --event;
    const auto* decision = event->as<Decision>();
    const bool own = event->ghost() == catcher;
    if (event->as<RoundStart>() || (own && decision && decision->reason == Reason::Eyes)) {
      break;
    }
    if (!own) {
      continue;
    }
    if (const auto* reversal = event->as<Reversal>()) {
      capture.turns.push_back(*event);
      capture.route.push_back(reversal->tile);
      not_left = reversal->tile;
      not_left_frame = event->frame;
      continue;
    }
    const Junction* junction = decision ? decision : event->junction();
    if (!junction || junction->origin == not_left) {
      continue;
    }
    if (event->frame < not_left_frame) {
      not_left.reset();
    }
    capture.route.push_back(junction->origin);
    if (event->junction()) {
      capture.turns.push_back(*event);
    }
  }
  std::ranges::reverse(capture.turns);
  std::ranges::reverse(capture.route);
  return capture;
}

} // namespace waka::game
