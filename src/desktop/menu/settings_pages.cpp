#include "desktop/input/input_names.hpp"
#include "desktop/menu/pages.hpp"

#include <algorithm>

namespace waka::desktop {
namespace {

std::string listed_inputs(const std::vector<std::string>& inputs) {
  std::string text;
  for (const std::string& input : inputs) {
    text += (text.empty() ? "" : ", ") + shown_name(input);
  }
  return text.empty() ? "none" : text;
}

Row binding_row(play::Frontend& frontend, Menu& menu, play::Action action) {
  const auto bind = [&frontend, action](const std::string& input) {
    for (const play::Action other : frontend.settings().bindings.actions_for("", input)) {
      if (other != action) {
        frontend.notices().say(shown_name(input) + " is no longer bound to " +
                               std::string(play::info(other).label));
      }
    }
    frontend.change_settings([&](play::Settings& to) { to.bindings.bind(action, input); });
  };
  const auto clash = frontend.settings().bindings.clash(action);
  const std::string usage = "Enter adds a key or a button, and Delete clears them all.";
  return {.label = std::string(play::info(action).label),
          .value = (clash ? "Clash: " : "") +
                   listed_inputs(frontend.settings().bindings.inputs_for(action)),
          .help = clash ? shown_name(clash->input) + " is also bound to " +
                              std::string(play::info(clash->other).label) + ". " + usage
                        : usage,
          .activate = [&menu, bind] { menu.capture(bind); },
          .clear =
              [&frontend, action] {
                frontend.change_settings([&](play::Settings& to) { to.bindings.set(action, {}); });
              },
          .alarming = clash.has_value()};
}

} // namespace

Row Pages::flag(std::string label, bool Settings::* member, std::string help) {
  return {.label = std::move(label),
          .value = on_or_off(frontend_.settings().*member),
          .help = std::move(help),
          .adjust = [this, member](int) {
            frontend_.change_settings([&](Settings& to) { to.*member = !(to.*member); });
          }};
}

Row Pages::number(std::string label, int Settings::* member, play::Range range, int step,
                  const std::string& unit, std::string help) {
  return {.label = std::move(label),
          .value = std::to_string(frontend_.settings().*member) + unit,
          .help = std::move(help),
          .adjust = [this, member, range, step](int direction) {
            frontend_.change_settings([&](Settings& to) {
              to.*member = std::clamp(to.*member + direction * step, range.least, range.most);
            });
          }};
}

template <class Enum>
Row Pages::choice(const std::string& label, Enum Settings::* member,
                  const std::vector<std::string>& names, const std::string& help) {
  const auto index = static_cast<std::size_t>(frontend_.settings().*member);
  return {.label = label,
          .value = names[index],
          .help = help,
          .adjust = [this, member, index, count = names.size()](int step) {
            frontend_.change_settings([&](Settings& to) {
              to.*member = static_cast<Enum>(play::stepped(index, step, count));
            });
          }};
}

Page Pages::controls() {
  return {"Controls", [this] {
            Rows rows;
            for (const play::ActionInfo& entry : play::actions) {
              rows.push_back(binding_row(frontend_, menu_, entry.action));
            }
            rows.push_back({.label = "Restore the defaults", .activate = [this] {
                              frontend_.change_settings([](Settings& to) { to.bindings = {}; });
                            }});
            return rows;
          }};
}

Page Pages::video() {
  const auto rows = [this] {
    const unsigned sprites = frontend_.session().settings().sprites;
    return Rows{
        flag("Full screen", &Settings::full_screen, ""),
        choice("Scaling", &Settings::scaling, {"Monitor, 3:4", "Square pixels", "Integer"},
               "The cabinet's shape, square pixels, or only whole multiples of them."),
        choice("Rotation", &Settings::rotation, {"None", "Right", "Half a turn", "Left"},
               "Turns the picture and the menus, for a monitor that lies on its side."),
        flag("CRT effect", &Settings::crt, "Scanlines and glow, as on the cabinet's monitor."),
        number("CRT strength", &Settings::crt_strength, play::crt_range, 10, "%",
               "How strong the scanlines and the glow are, while the CRT effect is on."),
        choice("Pacing", &Settings::pacing,
               {"Automatic", "Exact, 60.606 Hz", "Locked to the display"},
               "Locked (vsync) is smooth and 1% slow. Automatic picks it on a display near 60 Hz "
               "or a multiple."),
        {.label = "Sprites",
         .value = std::to_string(sprites),
         .help = "Saved for this ROM set. The board has 6. Homebrew made in MAME may need 8.",
         .adjust = [this, sprites](int) {
           frontend_.notices().attempt(
               [&] { frontend_.storage().set_sprites(sprites == 6 ? 8 : 6); });
         }}};
  };
  return {.title = "Video", .rows = rows, .dims_game = false};
}

Page Pages::sound() {
  return {
      "Sound", [this] {
        const bool cabinet = frontend_.sound_model() == base::SoundModel::Cabinet;
        return Rows{
            number("Volume", &Settings::volume, play::volume_range, 5, "%", ""),
            number("Buffer", &Settings::reserve_ms, play::reserve_range, 4, " ms",
                   "Raise it if the sound crackles, or lower it for less latency."),
            {.label = "Model",
             .value = cabinet ? "Cabinet" : "Digital",
             .help = "Cabinet goes through the board's resistors and capacitors, and is mellower.",
             .adjust = [this](int) { frontend_.toggle_sound_model(); }}};
      }};
}

} // namespace waka::desktop
