#pragma once

#include "game/profile/profile.hpp"
#include "video/timing.hpp"

namespace waka::game {

enum class Cell : u8 { Wall, Empty, Dot, Energizer };

/// A view of the maze in video RAM, which costs nothing to make. The house counts as wall. Blank
/// tiles outside the maze count as empty, though no path leads to them.
class Maze {
public:
  static constexpr int first_row = 2;
  static constexpr int last_row = 33;

  Maze(const Profile& profile, const board::State& state) : profile_(&profile), state_(&state) {}

  /// A hidden column is empty beside a tunnel's mouth, and wall elsewhere.
  Cell at(Tile tile) const {
    if (tile.row < first_row || tile.row > last_row) {
      return Cell::Wall;
    }
    const u8 code = state_->tile_ram[offset_of(tile)];
    if (code >= profile_->maze.first_wall) {
      return Cell::Wall;
    }
    if (code == profile_->maze.dot && on_screen(tile)) {
      return Cell::Dot;
    }
    return code == profile_->maze.energizer && on_screen(tile) ? Cell::Energizer : Cell::Empty;
  }

  bool is_open(Tile tile) const { return at(tile) != Cell::Wall; }

  /// The dots, or the energizers, on the screen.
  unsigned count(Cell food) const {
    const u8 code = food == Cell::Dot ? profile_->maze.dot : profile_->maze.energizer;
    const auto* first = &state_->tile_ram[offset_of({screen_columns - 1, first_row})];
    const auto* last = &state_->tile_ram[offset_of({0, last_row})];
    return code < profile_->maze.first_wall
               ? static_cast<unsigned>(std::count(first, last + 1, code))
               : 0;
  }

  unsigned count_food() const { return count(Cell::Dot) + count(Cell::Energizer); }

  /// Ghosts slow down here.
  bool is_tunnel(Tile tile) const { return colour_at(tile) == profile_->maze.tunnel_colour; }

  /// At the centre of such a tile, a ghost that is neither frightened nor eyes makes no choice. So
  /// it passes straight through the tile after it.
  bool is_no_up(Tile tile) const { return colour_at(tile) == profile_->maze.no_up_colour; }

  /// 0 to 255; 0 in a program that lays none.
  u8 scent_at(Tile tile) const {
    const Profile::Scent& scent = profile_->scent;
    const int column = tile.column - scent.corner.column;
    const int row = tile.row - scent.corner.row;
    const bool covered = column >= 0 && column < scent.columns && row >= 0 && row < scent.rows;
    return covered ? (scent.grid + (row * scent.columns + column)).byte(*state_) : 0;
  }

private:
  static unsigned offset_of(Tile tile) {
    return video::upright_tile_offset(std::clamp(tile.column, 0, screen_columns - 1),
                                      std::clamp(tile.row, first_row, last_row));
  }

  u8 colour_at(Tile tile) const { return state_->colour_ram[offset_of(tile)]; }

  const Profile* profile_;
  const board::State* state_;
};

} // namespace waka::game
