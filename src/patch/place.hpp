// The bytes of a set, as a hacker names them.
#pragma once

#include "board/machine.hpp"

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waka::patch {

enum class Area : u8 {
  Program, ///< By the Z80's address, and unscrambled. A daughterboard's decoder is on.
  Main,    ///< The main board's program, which a daughterboard hides in part.
  Tiles,
  Sprites,
  Palette,
  Colours,
  Waves,
};

struct Place {
  Area area = Area::Program;
  u16 offset = 0;

  Place operator+(std::size_t count) const { return {area, static_cast<u16>(offset + count)}; }
  auto operator<=>(const Place&) const = default;
};

/// "$0123", or "tiles:$0010".
std::string describe(Place place);

/// Throws an `InputError` that lists the names.
Area area_named(std::string_view name);

/// False beyond the end of a chip, and at an address that is not ROM.
bool exists(Place place);

u8 read(const board::Chips& chips, Place place);

/// Throws an `InputError` unless the place exists.
void write(board::Chips& chips, Place place, u8 value);

/// What the Z80 would read at `address` now, if that is ROM.
std::optional<Place> place_at(const board::Machine& machine, u16 address);

/// Neighbouring bytes that differ.
struct Change {
  Place first;
  std::vector<u8> before;
  std::vector<u8> after;
};

/// In order. A byte that has mirrors is listed once, at its lowest address.
std::vector<Change> changes_between(const board::Chips& before, const board::Chips& after);

std::size_t count_bytes(const std::vector<Change>& changes);

/// Gives `chips` each byte of `after` that differs from `before`.
void carry_over(const board::Chips& before, const board::Chips& after, board::Chips& chips);

} // namespace waka::patch
