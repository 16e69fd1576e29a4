#include "game/profile/dip_switches.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::game {
namespace {

constexpr unsigned cocktail_bit = 0x100;

unsigned switch_bits(board::Switches switches) {
  return switches.dsw | (switches.cocktail ? cocktail_bit : 0);
}

std::string listed_names(const auto& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) {
    names.push_back(item.name);
  }
  return base::join_choices(names);
}

} // namespace

std::string_view DipSwitch::read(board::Switches switches) const {
  const auto choice = std::ranges::find(choices, switch_bits(switches) & mask, &Choice::bits);
  return choice == choices.end() ? std::string_view{} : choice->name;
}

void DipSwitch::write(board::Switches& switches, const Choice& choice) const {
  const unsigned bits = (switch_bits(switches) & ~mask) | choice.bits;
  switches = {low_byte(bits), (bits & cocktail_bit) != 0};
}

std::span<const DipSwitch> standard_switches() {
  static const std::vector<DipSwitch> switches{
      {"coinage", 0x03, {{"free", 0}, {"1c1c", 1}, {"1c2c", 2}, {"2c1c", 3}}},
      {"lives", 0x0C, {{"1", 0x00}, {"2", 0x04}, {"3", 0x08}, {"5", 0x0C}}},
      {"bonus", 0x30, {{"10000", 0x00}, {"15000", 0x10}, {"20000", 0x20}, {"none", 0x30}}},
      {"difficulty", 0x40, {{"normal", 0x40}, {"hard", 0}}},
      {"names", 0x80, {{"normal", 0x80}, {"alternate", 0}}},
      {"cabinet", cocktail_bit, {{"upright", 0}, {"cocktail", cocktail_bit}}},
  };
  return switches;
}

void set_switch(board::Switches& switches, std::span<const DipSwitch> known,
                std::string_view setting) {
  const std::size_t equals = std::min(setting.find('='), setting.size());
  const std::string name = base::to_lower(base::trim(setting.substr(0, equals)));
  const std::string value =
      base::to_lower(base::trim(setting.substr(std::min(equals + 1, setting.size()))));

  const auto dip = std::ranges::find(known, name, &DipSwitch::name);
  if (dip == known.end()) {
    throw UsageError(
        fmt::format("there is no switch '{}'; use {}", base::printable(name), listed_names(known)));
  }
  const auto choice = std::ranges::find(dip->choices, value, &DipSwitch::Choice::name);
  if (choice == dip->choices.end()) {
    throw UsageError(fmt::format("the switch {} cannot be '{}'; use {}", name,
                                 base::printable(value), listed_names(dip->choices)));
  }
  dip->write(switches, *choice);
}

} // namespace waka::game
