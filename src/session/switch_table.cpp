#include "session/switch_table.hpp"

#include "base/text.hpp"
#include "romset/catalogue.hpp"
#include "session/session.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waka::session {
namespace {

using game::DipSwitch;

/// A coinage such as `1c1c/1c2c` gives each of the two slots its own rate.
constexpr char between_slots = '/';

/// The switches in which a set differs from the standard, as MAME lists them. One with no choices
/// is absent.
std::vector<DipSwitch> differences_of(const std::string& set) {
  if (set == "pacmanpe") {
    return {
        {"coinage", 0x03, {{"1c1c/1c2c", 0}, {"1c1c/1c3c", 2}, {"1c2c/1c3c", 1}, {"2c1c/1c1c", 3}}},
        {"lives", 0x04, {{"2", 0}, {"3", 0x04}}},
        {"unknown", 0x08, {{"off", 0}, {"on", 0x08}}}};
  }
  if (set == "pacuman") { // 2 is the same as 1.
    return {{"coinage", 0x03, {{"1c1c/1c2c", 0}, {"1c2c/1c4c", 1}, {"1c2c/1c5c", 3}}}};
  }
  const romset::KnownSet* known = romset::Catalogue::standard().find(set);
  if (set == "mspacman" || set == "piranhah" || (known && known->info.parent == "mspacman")) {
    return {{"names", 0x80, {}}};
  }
  return {};
}

bool same_switch(const DipSwitch& a, const DipSwitch& b) {
  return a.name == b.name &&
         std::ranges::equal(a.choices, b.choices, [](const auto& x, const auto& y) {
           return x.name == y.name && x.bits == y.bits;
         });
}

std::vector<DipSwitch> named_by_first_slot(std::vector<DipSwitch> switches) {
  for (DipSwitch& dip : switches) {
    for (DipSwitch::Choice& choice : dip.choices) {
      choice.name = choice.name.substr(0, choice.name.find(between_slots));
    }
  }
  return switches;
}

bool has_setting(std::span<const DipSwitch> known, std::string_view setting) {
  const std::size_t equals = std::min(setting.find('='), setting.size());
  const auto word = [](std::string_view text) { return base::to_lower(base::trim(text)); };
  const auto dip = std::ranges::find(known, word(setting.substr(0, equals)), &DipSwitch::name);
  return dip != known.end() && equals < setting.size() &&
         std::ranges::count(dip->choices, word(setting.substr(equals + 1)),
                            &DipSwitch::Choice::name) > 0;
}

} // namespace

SwitchTable::SwitchTable(std::span<const DipSwitch> switches)
    : own_(switches.begin(), switches.end()) {}

SwitchTable::SwitchTable(const Session& session)
    : SwitchTable(game::switches_of(session.profile().get())) {
  if (!std::ranges::equal(own_, game::standard_switches(), same_switch)) {
    return;
  }
  for (DipSwitch& dip : differences_of(romset::lasting_name(session.set().name))) {
    differs_ = true;
    const auto standard = std::ranges::find(own_, dip.name, &DipSwitch::name);
    (standard == own_.end() ? own_.emplace_back() : *standard) = std::move(dip);
  }
  std::erase_if(own_, [](const DipSwitch& dip) { return dip.choices.empty(); });
}

std::optional<std::string> SwitchTable::set(board::Switches& switches,
                                            std::string_view setting) const {
  if (const auto shortened = named_by_first_slot(own_);
      differs_ && has_setting(shortened, setting)) {
    game::set_switch(switches, shortened, setting);
    return std::nullopt;
  }
  if (differs_ && has_setting(game::standard_switches(), setting)) {
    game::set_switch(switches, game::standard_switches(), setting);
    return fmt::format("this set has no setting {}; the switches are set as for Pac-Man, and mean "
                       "something else here",
                       base::printable(setting));
  }
  game::set_switch(switches, own_, setting);
  return std::nullopt;
}

bool SwitchTable::takes(std::string_view setting) const {
  return has_setting(own_, setting) ||
         (differs_ && (has_setting(named_by_first_slot(own_), setting) ||
                       has_setting(game::standard_switches(), setting)));
}

} // namespace waka::session
