#include "desktop/input/input_names.hpp"
#include "desktop/menu/pages.hpp"
#include "play/storage/dates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace waka::desktop {
namespace {

using play::Action;

/// `scent_hunters` reads as `Scent hunters`, and `2c1c` as `2 coins, 1 credit`.
std::string readable(std::string name) {
  const auto is_digit = [&](std::size_t place) { return name[place] >= '1' && name[place] <= '9'; };
  if (name.size() == 4 && is_digit(0) && name[1] == 'c' && is_digit(2) && name[3] == 'c') {
    return fmt::format("{} coin{}, {} credit{}", name[0], name[0] == '1' ? "" : "s", name[2],
                       name[2] == '1' ? "" : "s");
  }
  std::ranges::replace(name, '_', ' ');
  if (!name.empty()) {
    name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
  }
  return name;
}

Row switch_row(play::Frontend& frontend, const game::DipSwitch& dip) {
  const std::string_view current = dip.read(frontend.session().state().switches);
  const auto choice = std::ranges::find(dip.choices, current, &game::DipSwitch::Choice::name);
  const auto index = static_cast<std::size_t>(choice - dip.choices.begin());
  return {.label = readable(dip.name),
          .value = readable(std::string(current)),
          .help =
              "Saved for this ROM set. Reset to apply it: until then, records count as assisted.",
          .adjust = [&frontend, dip, index](int step) {
            const auto& next = dip.choices[play::stepped(index, step, dip.choices.size())];
            frontend.notices().attempt([&] { frontend.storage().set_switch(dip, next); });
          }};
}

} // namespace

Page Pages::main() {
  return {
      frontend_.session().set().title, [this] {
        return Rows{
            {.label = "Resume", .activate = [this] { menu_.close(); }},
            link("Open a ROM set", &Pages::sets, "Or drop one on the window."),
            link("Practice", &Pages::practice_page, "Levels, slow motion, patterns and records."),
            link("States and replays", &Pages::states, "Save and load a game, or record it."),
            link("Ghosts and autopilot", &Pages::ghosts, "See why each ghost turns."),
            link("DIP switches", &Pages::switches,
                 "The operator's settings, such as lives and coinage."),
            controls_link(),
            link("Cheats and patches", &Pages::hacks),
            link("Video", &Pages::video),
            link("Sound", &Pages::sound),
            command(Action::Debugger, "Debugger"),
            cabinet_switch(Action::Service, board::control::test, "The board's test switch."),
            command(Action::Reset, "Reset"),
            command(Action::Quit, "Quit",
                    "A game in progress is saved, so that you can resume it.")};
      }};
}

Page Pages::switches() {
  return {"DIP switches", [this] {
            Rows rows;
            const session::SwitchTable table(frontend_.session());
            for (const game::DipSwitch& dip : table.switches()) {
              rows.push_back(switch_row(frontend_, dip));
            }
            rows.push_back(cabinet_switch(Action::RackTest, board::control::rack,
                                          "Skips through the levels. It is not saved."));
            rows.push_back(command(Action::Reset, "Reset"));
            return rows;
          }};
}

Page Pages::states() {
  return {"States and replays",
          [this] {
            play::SetStorage& storage = frontend_.storage();
            const auto date = play::date_of(storage.slot(frontend_.slot()));
            const auto browse = [this, &storage] {
              std::error_code missing;
              const bool any = is_directory(storage.replay_folder(), missing);
              menu_.push(browser(any ? storage.replay_folder() : ".", Wanted::Save));
            };
            const auto save_all = [this, &storage] {
              frontend_.notices().attempt([&] { storage.save_whole_replay(); });
              menu_.close();
            };
            return Rows{
                {.label = "Slot",
                 .value = fmt::format("{} ({})", frontend_.slot(), date.value_or("empty")),
                 .help = "Left and Right choose a slot for a save state.",
                 .adjust = [this](int step) { frontend_.move_slot(step); }},
                command(Action::SaveState, "Save to the slot"),
                command(Action::LoadState, "Load from the slot"),
                command(Action::UndoLoad, "Undo the last load"),
                command(Action::Record, storage.recording() ? "Stop recording" : "Start recording"),
                {.label = "Save a replay of everything so far",
                 .help = "From power-on, or from the state that was loaded last.",
                 .activate = save_all},
                {.label = "Open a state or a replay",
                 .help = "Or drop one on the window. Move the stick to take over from a replay.",
                 .activate = browse,
                 .leads_on = true},
                resumer("Resume the last game"),
                number("Run-ahead", &Settings::run_ahead, play::run_ahead_range, 1, "",
                       "Shows the picture this many frames early, to hide the game's own lag.")};
          },
          [this] { return frontend_.storage().slot_picture(frontend_.slot()); }};
}

Page Pages::ghosts() {
  return {"Ghosts and autopilot", [this] {
            const auto method = frontend_.autopilot();
            Rows rows{{.label = "Autopilot",
                       .value = method ? readable(std::string(name_of(*method))) : "Off",
                       .help = "Rays reacts to what is near, and Search plans ahead. Move the "
                               "stick to take over.",
                       .adjust = [this](int step) { frontend_.change_autopilot(step); }},
                      {.label = "Overlay",
                       .value = on_or_off(frontend_.overlay_shown()),
                       .help = "Draws the layers below over the game.",
                       .adjust = [this](int) { perform_(Action::Overlay); }}};
            for (const auto& entry : overlay::layer_names) {
              rows.push_back(
                  {.label = "Layer: " + std::string(entry.name),
                   .value = on_or_off(frontend_.layers().has(entry.layer)),
                   .help = std::string(entry.description) + ".",
                   .adjust = [this, entry](int) { frontend_.toggle_layer(entry.layer); }});
            }
            rows.push_back({.label = "Dimming",
                            .value = std::to_string(frontend_.dimming()) + "%",
                            .help = "Darkens the dots, so that the overlay's lines stand out.",
                            .adjust = [this](int step) { frontend_.change_dimming(10 * step); }});
            return rows;
          }};
}

Page Pages::offer() {
  return {
      "Resume your last game?", [this] {
        const auto discard = [this] {
          frontend_.notices().attempt([&] { frontend_.storage().discard_kept_game(); });
          menu_.close();
        };
        return Rows{
            resumer("Resume"),
            {.label = "Not now",
             .help = "It stays under States and replays, until you quit another game in progress.",
             .activate = [this] { menu_.close(); }},
            {.label = "Discard it", .activate = discard}};
      }};
}

Row Pages::resumer(std::string label) {
  Row row{.label = std::move(label), .help = "No game was left in progress."};
  if (frontend_.storage().has_kept_game()) {
    row.help = "The game that was in progress when you last quit.";
    row.activate = [this] {
      menu_.close();
      frontend_.resume();
    };
  }
  return row;
}

Row Pages::controls_link() {
  Row row = link("Controls", &Pages::controls);
  row.alarming = std::ranges::any_of(play::actions, [this](const play::ActionInfo& entry) {
    return frontend_.settings().bindings.clash(entry.action).has_value();
  });
  row.value = row.alarming ? "Clash" : "";
  return row;
}

Row Pages::link(std::string label, Page (Pages::*page)(), std::string help) {
  return {.label = std::move(label),
          .help = std::move(help),
          .activate = [this, page] { menu_.push((this->*page)()); },
          .leads_on = true};
}

Row Pages::command(Action action, std::string label, std::string help) {
  return {.label = std::move(label),
          .value = shown_name(frontend_.settings().bindings.first_input(action)),
          .help = std::move(help),
          .activate = [this, action] {
            menu_.close();
            perform_(action);
          }};
}

Row Pages::cabinet_switch(Action action, board::Controls which, std::string help) {
  return {.label = std::string(play::info(action).label),
          .value = on_or_off(frontend_.live_input().is_on(which)),
          .help = std::move(help),
          .adjust = [this, action](int) { perform_(action); }};
}

} // namespace waka::desktop
