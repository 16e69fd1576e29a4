// The set, the game in progress and its history.
#include "engine/views.hpp"
#include "game/ghosts/explain.hpp"
#include "game/profile/profiles.hpp"
#include "overlay/view.hpp"
#include "overlay/words.hpp"

namespace waka::web {
namespace {

val ghost_view(const overlay::View& view, std::size_t index) {
  const overlay::GhostWords words = overlay::ghost_words(view, index);
  const overlay::Point place = view.centre_of(view.reading.ghosts()[index].position);
  val ghost = object({
      {"name", words.name.text},
      {"colour", words.name.colour.rgb},
      {"x", place.x},
      {"y", place.y},
      {"state", words.state.text},
      {"aim", words.aim.text},
      {"footnote", words.footnote.text},
      {"counters",
       array(words.counters, [](auto& each) { return each.name + ' ' + each.reading; })},
  });
  const game::GhostNotes& notes = view.notes[index];
  if (notes.decision && notes.decision->target) {
    ghost.set("target", tile_view(game::as_shown(*notes.decision->target, view.flipped())));
  }
  if (notes.junction && !words.decision.empty()) {
    ghost.set("decision", object({{"time", notes.junction->time}, {"sentence", words.decision}}));
  }
  return ghost;
}

void add_ghosts(val& game, const overlay::Subject& subject) {
  overlay::DisplayList unused;
  const overlay::View view(subject, unused);
  for (std::size_t index = 0; index < view.reading.ghost_count; ++index) {
    game["ghosts"].call<void>("push", ghost_view(view, index));
  }
  if (const auto caught = overlay::caught_words(subject)) {
    game["caught"].call<void>("push", caught->heading);
    for (int number = 0; const overlay::TurnWords& turn : caught->turns) {
      game["caught"].call<void>("push",
                                std::to_string(++number) + ". " + turn.action + ". " + turn.cause);
    }
  }
}

/// The marks from `start` on, and the one before them.
template <class Mark> std::span<const Mark> marks_from(std::span<const Mark> marks, Tick start) {
  const auto first = std::ranges::upper_bound(marks, start, {}, &Mark::time);
  return {first == marks.begin() ? first : first - 1, marks.end()};
}

} // namespace

val tile_view(game::Tile tile) {
  return object({{"column", tile.column}, {"row", tile.row}});
}

val info_view(Cabinet& cabinet) {
  const session::Session& session = cabinet.session();
  constexpr std::string_view no_profile =
      "there is no profile for this program, so its ghosts cannot be watched; if you have one, "
      "open it together with the set";
  const game::Profile* profile = session.profile().get();
  return object({{"name", session.set().name},
                 {"title", session.set().title},
                 {"bundled", session.set().chips == romset::bundled_game().chips},
                 {"hasProfile", profile != nullptr},
                 {"noGhosts", profile ? game::why_no_ghosts(profile) : no_profile}});
}

val game_view(Cabinet& cabinet) {
  session::Session& session = cabinet.session();
  if (!session.profile()) {
    return val::undefined();
  }
  const game::Reading reading = game::read_game(*session.profile(), session.state());
  val game = object({
      {"inGame", reading.mode == game::Mode::Game},
      {"inPlay", reading.in_play()},
      {"level", reading.level},
      {"lives", reading.lives},
      {"score", reading.score},
      {"assisted", session.assisted()},
      {"ghostMode", game::name_of(reading.ghost_mode)},
      {"phaseTimer", reading.phase_timer},
      {"frightLeft", reading.fright_left},
      {"player", tile_view(reading.player.tile)},
      {"ghosts", val::array()},
      {"caught", val::array()},
  });
  if (const auto subject = overlay::subject_of(session)) {
    add_ghosts(game, *subject);
  }
  if (const pilot::Pilot* pilot = session.pilot_at_stick()) {
    const pilot::Notes notes = notes_of(*pilot);
    game.set(
        "pilot",
        object({{"state", notes.state}, {"detail", notes.detail}, {"urgency", notes.urgency}}));
  }
  return game;
}

val history_view(Cabinet& cabinet, double span) {
  using Landmarks = session::Landmarks;
  constexpr std::array periods{"idle", "scatter", "chase", "frightened", "death"};
  const session::Session& session = cabinet.session();
  const history::Timeline& timeline = session.timeline();
  const Tick start = timeline.latest() - std::min(timeline.latest(), static_cast<Tick>(span));
  const auto band_view = [&](const Landmarks::Band& band) {
    return object({{"time", band.time}, {"period", periods.at(static_cast<u8>(band.period))}});
  };
  const auto turn_view = [&](const Landmarks::Turn& turn) {
    return object({{"time", turn.time}, {"ghost", game::title_of(*session.profile(), turn.ghost)}});
  };
  return object({
      {"earliest", timeline.earliest()},
      {"now", timeline.now()},
      {"latest", timeline.latest()},
      {"frame", session.state().frame()},
      {"bands", array(marks_from(cabinet.landmarks().bands(), start), band_view)},
      {"reversals", array(marks_from(cabinet.landmarks().reversals(), start), turn_view)},
  });
}

} // namespace waka::web
