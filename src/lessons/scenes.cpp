#include "lessons/scenes.hpp"

#include "base/error.hpp"
#include "game/state/reading.hpp"
#include "history/stride.hpp"
#include "session/new_game.hpp"

namespace waka::lessons {
namespace {

constexpr u64 scene_patience = 36'000;

/// So that one scene is not the same moment as the last.
constexpr u64 frames_between_scenes = 30;

/// What is recorded after the event.
constexpr u64 frames_after_scene = 120;

/// Whether it is a chase that can be seen whole, with room between the junction and the target,
/// and the ghost did take the nearest exit.
bool is_plain(const game::Decision& decision) {
  constexpr int least_tiles = 5;
  return decision.reason == game::Reason::Chase && game::on_screen(decision.origin) &&
         game::on_screen(*decision.target) &&
         game::squared_distance(decision.origin, *decision.target) >= least_tiles * least_tiles &&
         !decision.has_verdict(game::Verdict::Passed);
}

bool shows(Scene scene, const game::Decision& decision, const game::Reading& game) {
  const auto chasing = [](const game::Ghost& ghost) {
    return ghost.state == game::GhostState::Chase;
  };
  switch (scene) {
  case Scene::Junction:
    return decision.offers_choice() && !decision.has_verdict(game::Verdict::Tie);
  case Scene::Tie: return decision.has_verdict(game::Verdict::Tie);
  case Scene::Chase: return std::ranges::all_of(game.ghosts(), chasing);
  case Scene::PhaseChange:
  case Scene::Energizer: return false;
  default:
    return decision.aiming && decision.aiming->aim == game::Aim::Ahead &&
           game::index_of(decision.aiming->facing) ==
               static_cast<std::size_t>(scene) - static_cast<std::size_t>(Scene::AimRight);
  }
}

bool shows(Scene scene, const game::ModeChange& change, const game::Reading& game) {
  using game::GhostMode;
  if (std::ranges::count_if(game.ghosts(), &game::Ghost::outside) < 2 ||
      change.from == GhostMode::Frightened) {
    return false;
  }
  return scene == (change.to == GhostMode::Frightened ? Scene::Energizer : Scene::PhaseChange);
}

bool shows(Scene scene, const game::GhostEvent& event, const game::Reading& game) {
  if (game.mode != game::Mode::Game || !game.in_play()) {
    return false;
  }
  if (const auto* decision = event.as<game::Decision>()) {
    return game.ghost_mode == game::GhostMode::Chase && is_plain(*decision) &&
           shows(scene, *decision, game);
  }
  const auto* change = event.as<game::ModeChange>();
  return change != nullptr && shows(scene, *change, game);
}

/// With no picture or sound, which is twice as fast. The timeline draws what it goes back to.
bool pilot_while(session::Session& session, u64 most_frames, const std::function<bool()>& more) {
  session.timeline().discard_future();
  if (!session.pilot()) {
    session.engage({.endless = true});
  }
  const board::Outputs outputs = session.machine().outputs();
  session.set_outputs(board::no_outputs);
  const bool done = session::play_while(session, most_frames, more);
  session.set_outputs(outputs);
  session.seek(session.timeline().now());
  return done;
}

void pilot_until(session::Session& session, const std::function<bool()>& found) {
  if (!pilot_while(session, scene_patience, std::not_fn(found))) {
    throw InputError("the autopilot played for ten minutes, and this program never did that");
  }
}

} // namespace

void begin_game(session::Session& session, unsigned level) {
  session.disengage();
  session.restart_at_level(level);
  session.engage({.endless = true});
}

game::GhostEvent find_scene(session::Session& session, Scene scene, u64 lead_frames) {
  Tick seen = session.timeline().now() + board::end_of_frame(frames_between_scenes + lead_frames);
  std::optional<game::GhostEvent> found;
  pilot_until(session, [&] {
    const auto& events = session.journal().events();
    const game::Reading game = game::read_game(*session.profile(), session.state());
    const auto fresh = std::ranges::upper_bound(events, seen, {}, &game::GhostEvent::time);
    const auto event = std::find_if(fresh, events.end(), [&](const game::GhostEvent& candidate) {
      return shows(scene, candidate, game);
    });
    const auto change = std::find_if(fresh, event, [](const game::GhostEvent& candidate) {
      return candidate.as<game::ModeChange>() != nullptr;
    });
    // Just after a change of mode the ghosts are turning round, and the picture lags behind.
    const u64 settling = change == event ? 0 : frames_between_scenes;
    seen = std::max(seen, session.timeline().now() + board::end_of_frame(settling));
    found = event == events.end() || settling != 0 ? std::nullopt : std::optional(*event);
    return found.has_value();
  });
  play_on(session, frames_after_scene);
  session.seek(lead_frames == 0 ? found->time : history::frames_before(found->time, lead_frames));
  return *found;
}

void find_danger(session::Session& session) {
  const auto stance_is = [&](pilot::Stance stance) {
    const pilot::Move* move = session.pilot() ? session.pilot()->move() : nullptr;
    return move != nullptr && move->stance == stance;
  };
  play_on(session, frames_between_scenes);
  pilot_until(session, [&] { return stance_is(pilot::Stance::Safe); });
  pilot_until(session, [&] { return stance_is(pilot::Stance::Unsafe); });
}

void play_on(session::Session& session, u64 frames) {
  pilot_while(session, frames, [] { return true; });
}

} // namespace waka::lessons
