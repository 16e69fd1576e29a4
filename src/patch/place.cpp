#include "patch/place.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "board/address_map.hpp"
#include "board/daughterboard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace waka::patch {
namespace {

namespace daughterboard = board::daughterboard;

struct AreaInfo {
  Area area;
  std::string_view name;
  u16 size;
};

constexpr std::array<AreaInfo, 7> areas{{{Area::Program, "program", 0xC000},
                                         {Area::Main, "main", 0x4000},
                                         {Area::Tiles, "tiles", 0x1000},
                                         {Area::Sprites, "sprites", 0x1000},
                                         {Area::Palette, "palette", 0x20},
                                         {Area::Colours, "colours", 0x100},
                                         {Area::Waves, "waves", 0x100}}};

const AreaInfo& info_of(Area area) {
  return areas.at(static_cast<std::size_t>(area));
}

/// Where in U5, U6 or U7 a place lies, if it does.
std::optional<u16> scrambled_offset(const board::Chips& chips, Place place) {
  return place.area == Area::Program && chips.wiring == board::Wiring::Daughterboard
             ? daughterboard::own_offset(place.offset)
             : std::nullopt;
}

auto& cell_of(auto& chips, Place place) {
  if (const auto offset = scrambled_offset(chips, place)) {
    return chips.upper_program.at(*offset);
  }
  switch (place.area) {
  case Area::Tiles: return chips.graphics.tiles.at(place.offset);
  case Area::Sprites: return chips.graphics.sprites.at(place.offset);
  case Area::Palette: return chips.graphics.palette.at(place.offset);
  case Area::Colours: return chips.graphics.colours.at(place.offset);
  case Area::Waves: return chips.waveforms.at(place.offset);
  default:
    const bool upper = place.offset >= 0x8000 && chips.wiring == board::Wiring::A15;
    return (upper ? chips.upper_program : chips.program).at(place.offset & 0x3FFFU);
  }
}

bool mirrors_main_board(const board::Chips& chips, Place place) {
  return place.offset >= 0x8000 && chips.wiring != board::Wiring::A15 &&
         !scrambled_offset(chips, place);
}

} // namespace

std::string describe(Place place) {
  return place.area == Area::Program
             ? fmt::format("${:04X}", place.offset)
             : fmt::format("{}:${:04X}", info_of(place.area).name, place.offset);
}

Area area_named(std::string_view name) {
  std::vector<std::string> names;
  for (const AreaInfo& info : areas) {
    if (info.name == base::to_lower(name)) {
      return info.area;
    }
    names.emplace_back(info.name);
  }
  throw InputError(fmt::format("there is no ROM called '{}'; use {}", base::printable(name, 40),
                               base::join_choices(names)));
}

bool exists(Place place) {
  return place.offset < info_of(place.area).size && !board::on_shared_bus(place.offset);
}

u8 read(const board::Chips& chips, Place place) {
  return scrambled_offset(chips, place) ? daughterboard::decoded_byte(chips, place.offset)
                                        : cell_of(chips, place);
}

void write(board::Chips& chips, Place place, u8 value) {
  if (!exists(place)) {
    throw InputError(place.area == Area::Program
                         ? fmt::format("{} is not in ROM; 'poke' writes to RAM", describe(place))
                         : fmt::format("{} is beyond the end of that ROM, which has {} bytes",
                                       describe(place), info_of(place.area).size));
  }
  cell_of(chips, place) = scrambled_offset(chips, place) ? daughterboard::scrambled(value) : value;
}

std::optional<Place> place_at(const board::Machine& machine, u16 address) {
  if (board::on_shared_bus(address)) {
    return std::nullopt;
  }
  const Place place{Area::Program, address};
  const bool decoder_on = daughterboard::trap_at(address).value_or(machine.state().decoder_on);
  return !decoder_on && scrambled_offset(machine.roms().chips(), place)
             ? Place{Area::Main, static_cast<u16>(address & 0x3FFFU)}
             : place;
}

std::vector<Change> changes_between(const board::Chips& before, const board::Chips& after) {
  std::vector<Change> changes;
  if (before == after) {
    return changes;
  }
  std::set<const u8*> listed;
  for (const AreaInfo& info : areas) {
    for (Place place{info.area}; place.offset < info.size; ++place.offset) {
      if (!exists(place) || cell_of(before, place) == cell_of(after, place) ||
          mirrors_main_board(after, place) || !listed.insert(&cell_of(after, place)).second) {
        continue;
      }
      if (changes.empty() || changes.back().first + changes.back().after.size() != place) {
        changes.push_back({place});
      }
      changes.back().before.push_back(read(before, place));
      changes.back().after.push_back(read(after, place));
    }
  }
  return changes;
}

std::size_t count_bytes(const std::vector<Change>& changes) {
  std::size_t count = 0;
  for (const Change& change : changes) {
    count += change.after.size();
  }
  return count;
}

void carry_over(const board::Chips& before, const board::Chips& after, board::Chips& chips) {
  for (const Change& change : changes_between(before, after)) {
    for (std::size_t i = 0; i < change.after.size(); ++i) {
      write(chips, change.first + i, change.after[i]);
    }
  }
}

} // namespace waka::patch
