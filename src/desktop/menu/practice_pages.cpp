#include "base/text.hpp"
#include "desktop/menu/pages.hpp"
#include "game/state/start.hpp"
#include "practice/timing.hpp"

#include <fmt/core.h>

namespace waka::desktop {
namespace {

using practice::Record;

std::string switches_in_words(const session::Session& session) {
  const session::SwitchTable table(session);
  std::string text;
  for (const game::DipSwitch& dip : table.switches()) {
    text += fmt::format("{}{}={}", text.empty() ? "" : ", ", dip.name,
                        dip.read(session.state().switches));
  }
  return text;
}

} // namespace

Page Pages::practice_page() {
  using play::Action;
  return {
      "Practice", [this] {
        const bool clean = frontend_.session().clean_mode();
        return Rows{
            level_picker(
                "Play level",
                "Enter starts a new game at this level. Press Left at 1 for 256, the kill screen.",
                &play::Frontend::pick_level),
            command(Action::Mark, "Mark this moment", "A checkpoint for Retry."),
            command(Action::Retry, "Retry",
                    "Goes back to the mark, or to the start of the level that you picked."),
            {.label = "Speed",
             .value = std::to_string(frontend_.coach().speed()) + "%",
             .help = "A game in slow motion counts as assisted.",
             .adjust = [this](int step) { perform_(step < 0 ? Action::Slower : Action::Faster); }},
            number("Fast-forward", &Settings::fast_forward, play::fast_forward_range, 1, " x",
                   "The speed while the fast-forward key is held."),
            flag("Timer strip", &Settings::strip,
                 "The level's time and splits, the stick, and what has been missed."),
            flag("Skip the self-test", &Settings::skip_self_test, "At power-on and after a reset."),
            link("Patterns", &Pages::patterns,
                 "Find a fixed route that clears a level, and learn it."),
            link("Records", &Pages::records, "Your best games and times, each with its replay."),
            {.label = "Clean mode",
             .value = on_or_off(clean),
             .help = "Locks rewind, states, frame steps, slow motion, cheats and the overlay. "
                     "Replays show it.",
             .adjust = [this, clean](int) { frontend_.set_clean_mode(!clean); }}};
      }};
}

Page Pages::patterns() {
  return {
      "Patterns", [this] {
        const auto then_close = [this](auto work) {
          return [this, work] {
            menu_.close();
            frontend_.notices().attempt(work);
          };
        };
        practice::Coach& coach = frontend_.coach();
        Rows rows{
            level_picker("Find one for level",
                         "Enter searches for a route that clears the level. Each search finds a "
                         "different one.",
                         &play::Frontend::find_pattern),
            {.label = "Train on this level's play",
             .help = "Makes a pattern of the replay that is open, or of what you have just played.",
             .activate = then_close([this] { frontend_.train_on_history(); })}};
        if (const practice::Trainer* trainer = coach.trainer()) {
          rows.push_back({.label = "Restart the pattern",
                          .help = describe(trainer->pattern()),
                          .activate = then_close([this, &coach, trainer] {
                            coach.train(trainer->pattern());
                            frontend_.set_paused(false);
                          })});
          rows.push_back({.label = "Save the pattern",
                          .help = "As a replay, and as a picture of its numbered route.",
                          .activate = then_close([this, trainer] {
                            frontend_.storage().save_pattern(trainer->pattern());
                          })});
        }
        if (coach.trainer() || coach.search()) {
          rows.push_back({.label = coach.search() ? "Stop searching" : "Stop training",
                          .activate = then_close([&coach] { coach.stop_training(); })});
        }
        return rows;
      }};
}

Page Pages::records() {
  struct Shown {
    bool times = false;
    bool assisted = false;
  };
  return {"Records", [this, shown = std::make_shared<Shown>()] {
            const std::string help =
                "For these DIP switches: " + switches_in_words(frontend_.session());
            Rows rows{{.label = "Table",
                       .value = shown->times ? "Level times" : "Games",
                       .help = help,
                       .adjust = [shown](int) { shown->times = !shown->times; }},
                      {.label = "Played",
                       .value = shown->assisted ? "Assisted" : "Unassisted",
                       .help = "A game is assisted if it used rewind, a load, slow motion, a cheat "
                               "or level select.",
                       .adjust = [shown](int) { shown->assisted = !shown->assisted; }}};
            const std::vector<Record> table = frontend_.record_files().records().table(
                shown->times ? Record::Kind::Level : Record::Kind::Game,
                {frontend_.scorer().league().switches, shown->assisted});
            for (std::size_t place = 1; const Record& record : table) {
              rows.push_back(record_row(record, place++));
            }
            if (table.empty()) {
              const auto& profile = frontend_.session().profile();
              const bool possible = profile && profile->when.game;
              rows.push_back({.label = possible ? "None yet" : "Not available",
                              .help = possible ? "Finish a game or a level yourself to set one."
                                               : "Records need a profile that says when a game is "
                                                 "on, and this ROM set has none."});
            }
            return rows;
          }};
}

Row Pages::level_picker(std::string label, std::string help,
                        void (play::Frontend::*start)(unsigned)) {
  return {.label = std::move(label),
          .value = std::to_string(level_),
          .help = std::move(help),
          .activate =
              [this, start] {
                menu_.close();
                (frontend_.*start)(level_);
              },
          .adjust =
              [this](int step) {
                level_ =
                    static_cast<unsigned>(play::stepped(level_ - 1, step, game::last_level)) + 1;
              }};
}

Row Pages::record_row(const Record& record, std::size_t place) {
  return {.label = record.kind == Record::Kind::Game
                       ? fmt::format("{}.  {}, level {}", place, record.points, record.level)
                       : fmt::format("Level {}:  {}", record.level,
                                     practice::clock_text(record.frames())),
          .value = fmt::format("{}{}{}", record.perfect ? "perfect, " : "",
                               record.clean ? "clean, " : "", base::printable(record.date)),
          .help = "Enter plays its replay.",
          .activate = [this, replay = frontend_.record_files().replay_of(record)] {
            if (frontend_.open_file(replay)) {
              menu_.close();
            }
          }};
}

} // namespace waka::desktop
