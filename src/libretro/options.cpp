#include "libretro/options.hpp"

#include "game/profile/profiles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace waka::libretro {
namespace {

constexpr const char* service_key = "waka_service";
constexpr const char* rack_test_key = "waka_rack_test";
constexpr const char* bus_waits_key = "waka_bus_waits";
constexpr const char* sprites_key = "waka_sprites";
constexpr const char* sound_key = "waka_sound";

std::string key_of(const game::DipSwitch& dip) {
  return "waka_dip_" + dip.name;
}

bool has_switch(std::span<const game::DipSwitch> switches, const game::DipSwitch& dip) {
  return std::ranges::find(switches, dip.name, &game::DipSwitch::name) != switches.end();
}

std::vector<game::DipSwitch> every_switch() {
  const auto standard = game::standard_switches();
  std::vector<game::DipSwitch> all(standard.begin(), standard.end());
  for (const game::DipSwitch& dip : game::built_in_profile("glimmer").switches) {
    if (!has_switch(all, dip)) {
      all.push_back(dip);
    }
  }
  return all;
}

/// The first choice is the default. Sets differ in theirs, and options are shared between sets.
std::string description_of(const game::DipSwitch& dip) {
  std::string text = fmt::format("DIP switch: {}; factory", dip.name);
  for (const game::DipSwitch::Choice& choice : dip.choices) {
    text += '|' + choice.name;
  }
  return text;
}

std::string value_of(const char* key, const Callbacks& frontend) {
  const auto variable = frontend.ask(RETRO_ENVIRONMENT_GET_VARIABLE, retro_variable{key, nullptr});
  return variable && variable->value ? variable->value : "";
}

} // namespace

void declare_options(const Callbacks& frontend) {
  std::vector<std::pair<std::string, std::string>> texts;
  for (const game::DipSwitch& dip : every_switch()) {
    texts.emplace_back(key_of(dip), description_of(dip));
  }
  texts.emplace_back(service_key, "Service mode; off|on");
  texts.emplace_back(rack_test_key, "Rack test (skips levels); off|on");
  texts.emplace_back(bus_waits_key, "Bus wait states (off is MAME's timing); on|off");
  texts.emplace_back(sprites_key, "Sprites (8 is MAME's, which some homebrew needs); 6|8");
  texts.emplace_back(sound_key, "Sound (cabinet is through the analogue stage); digital|cabinet");

  std::vector<retro_variable> variables(texts.size() + 1); // The last stays null.
  std::ranges::transform(texts, variables.begin(), [](const auto& text) {
    return retro_variable{text.first.c_str(), text.second.c_str()};
  });
  frontend.environment(RETRO_ENVIRONMENT_SET_VARIABLES, variables.data());
}

void show_options_for(std::span<const game::DipSwitch> switches, const Callbacks& frontend) {
  for (const game::DipSwitch& dip : every_switch()) {
    frontend.tell(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_DISPLAY,
                  retro_core_option_display{key_of(dip).c_str(), has_switch(switches, dip)});
  }
}

Options read_options(const session::SwitchTable& table, board::Switches factory,
                     const Callbacks& frontend) {
  Options options{{.switches = factory, .bus_waits = value_of(bus_waits_key, frontend) != "off"}};
  for (const game::DipSwitch& dip : table.switches()) {
    const std::string setting = dip.name + '=' + value_of(key_of(dip).c_str(), frontend);
    if (table.takes(setting)) { // It does not take `factory`.
      table.set(options.board.switches, setting);
    }
  }
  if (value_of(sprites_key, frontend) == "8") {
    options.board.sprites = 8;
  }
  if (value_of(sound_key, frontend) == "cabinet") {
    options.sound = base::SoundModel::Cabinet;
  }
  if (value_of(service_key, frontend) == "on") {
    options.toggles |= board::control::test;
  }
  if (value_of(rack_test_key, frontend) == "on") {
    options.toggles |= board::control::rack;
  }
  return options;
}

} // namespace waka::libretro
