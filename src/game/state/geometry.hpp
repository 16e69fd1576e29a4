// Places on the upright screen, counted from its top left, whatever the program's own coordinates.
#pragma once

#include "z80/types.hpp"

#include <array>
#include <string_view>

namespace waka::game {

inline constexpr int screen_columns = 28;
inline constexpr int screen_rows = 36;
inline constexpr int tile_size = 8;

/// Clockwise.
enum class Direction : u8 { Right, Down, Left, Up };

/// Of exits that cost the same, a ghost takes the earliest here.
inline constexpr std::array tie_order{Direction::Up, Direction::Left, Direction::Down,
                                      Direction::Right};

constexpr std::size_t index_of(Direction direction) {
  return static_cast<std::size_t>(direction);
}

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(index_of(direction) ^ 2);
}

constexpr std::string_view name_of(Direction direction) {
  return std::array{"right", "down", "left", "up"}[index_of(direction)];
}

/// As it looks on the screen, which a cocktail table flips for the player on its far side.
constexpr Direction as_shown(Direction direction, bool flipped) {
  return flipped ? opposite(direction) : direction;
}

/// It may lie off the screen, as targets often do.
struct Tile {
  int column = 0;
  int row = 0;

  bool operator==(const Tile&) const = default;
};

constexpr Tile ahead(Tile tile, Direction direction, int count = 1) {
  switch (direction) {
  case Direction::Right: return {tile.column + count, tile.row};
  case Direction::Down: return {tile.column, tile.row + count};
  case Direction::Left: return {tile.column - count, tile.row};
  default: return {tile.column, tile.row - count};
  }
}

constexpr Tile as_shown(Tile tile, bool flipped) {
  return flipped ? Tile{screen_columns - 1 - tile.column, screen_rows - 1 - tile.row} : tile;
}

/// The world is 32 columns round: the screen's 28, and two hidden ones on each side.
constexpr Tile wrapped(Tile tile) {
  return {((tile.column + 2) & 31) - 2, tile.row};
}

constexpr bool on_screen(Tile tile) {
  return tile.column >= 0 && tile.column < screen_columns && tile.row >= 0 &&
         tile.row < screen_rows;
}

constexpr int squared_distance(Tile a, Tile b) {
  return (a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row);
}

/// An actor is in the middle of a tile at (8 * column + 3, 8 * row + 4).
struct Pixel {
  int x = 0;
  int y = 0;

  bool operator==(const Pixel&) const = default;
};

constexpr Tile tile_at(Pixel pixel) {
  return {pixel.x >> 3, pixel.y >> 3};
}

} // namespace waka::game
