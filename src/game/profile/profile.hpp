// What is known of one program: how to recognise it, and what its RAM means. The members follow the
// file, which docs/profiles.md specifies.
#pragma once

#include "board/roms.hpp"
#include "game/profile/after_call.hpp"
#include "game/profile/dip_switches.hpp"
#include "game/profile/hacks.hpp"
#include "game/profile/points.hpp"
#include "game/profile/ram.hpp"
#include "game/profile/score_format.hpp"
#include "game/state/geometry.hpp"
#include "symbols/table.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace waka::game {

inline constexpr std::size_t max_ghosts = 4;
inline constexpr std::size_t max_phases = 16;

/// How a ghost finds its target when it hunts.
enum class Aim : u8 {
  Unknown,
  Player,
  Ahead,  ///< Some tiles ahead of the player.
  Pincer, ///< From the first ghost to some tiles ahead of the player, and as far again.
  Shy,    ///< The player, but its corner when it is within some tiles of the player.
};

/// Why the program asked for a choice.
enum class Branch : u8 { Corner, Hunt, Eyes, Frightened, Scent, Shun };

/// The CRC-32 of the ROM from `first` to `last` inclusive.
struct Checksum {
  u16 first;
  u16 last;
  u32 crc;

  bool matches(const board::Roms& roms) const;
};

struct Profile {
  /// A pair is two bytes, Y and then X.
  struct Coordinates {
    u16 corner_tile = 0;  ///< The pair of column 0, row 0.
    u16 corner_pixel = 0; ///< The pair of that tile's first pixel.
    int x_sign = 1;       ///< -1 if X grows to the left.
    std::array<Direction, 4> directions{Direction::Right, Direction::Down, Direction::Left,
                                        Direction::Up};

    Tile tile(u16 pair) const {
      return {x_sign * (high_byte(pair) - high_byte(corner_tile)),
              low_byte(pair) - low_byte(corner_tile)};
    }

    /// Each byte wraps. Its 256 values are the maze's rows, 2 to 33, and its columns, -2 to 29.
    Pixel pixel(u16 pair) const {
      constexpr int border = 2 * tile_size;
      return {low_byte(x_sign * (high_byte(pair) - high_byte(corner_pixel)) + border) - border,
              low_byte(low_byte(pair) - low_byte(corner_pixel) - border) + border};
    }

    u16 pair(Tile tile) const {
      return make_word(low_byte(high_byte(corner_tile) + x_sign * tile.column),
                       low_byte(corner_tile + tile.row));
    }

    Direction direction(u8 value) const { return directions[value & 3]; }
  };

  struct When {
    Condition memory_valid;
    Condition attract, credit, game;
    Condition ready, playing, paused, dying, cleared, game_over;
  };

  struct Game {
    Variable level, lives, score, score2, turn, credits, dots_eaten, random;
    unsigned dot_total = 0; ///< If 0, the dots are counted on the screen.
  };

  struct HighScore {
    Variable value;
    Condition restore_when;
    Variable digits; ///< The tile of the lowest digit.
    u8 zero_tile = 0;
    u8 blank_tile = 0;
  };

  struct StartLevel {
    Condition when;
    Variable pointer; ///< A word that advances with the level, from `first` up to `last`.
    u16 first = 0;
    u16 last = 0;
  };

  struct Maze {
    u8 first_wall = 0xFF;
    u8 dot = 0;
    u8 energizer = 0;
    std::optional<u8> tunnel_colour;
    std::optional<u8> no_up_colour;

    bool is_described() const { return dot != energizer; }
  };

  struct Player {
    Variable position, tile, direction;
    Variable caught_by; ///< While he dies, the ghost that he touched, from 1.
  };

  struct Phases {
    Variable index, timer, ends;
    unsigned count = 0;                 ///< With the last, which never ends.
    std::optional<unsigned> last_index; ///< `index` stops here, and later phases keep its mode.
  };

  struct Fright {
    Variable active, timer, duration;
    unsigned ticks_per_frame = 1;
  };

  struct House {
    Variable shared_active, shared_counter, idle_timer, idle_limit;
    std::optional<u16> door; ///< The pair of the tile that eyes make for.
  };

  struct Scent {
    Variable grid;
    Tile corner;
    int columns = 0;
    int rows = 0;
    int noise = 0; ///< Chance adds up to this much to the scent of an exit.
  };

  struct Ghost {
    std::string name;  ///< In lower case.
    std::string title; ///< Likewise. If there is one, it is shown in place of `name`.
    u32 colour = 0;    ///< 0xRRGGBB
    Aim aim = Aim::Unknown;
    int reach = 0; ///< The tiles that `aim` speaks of.
    bool random_corner = false;
    Variable position, tile, look_ahead, direction, next_direction;
    Variable house, frightened, eyes, reversal;
    Variable dot_counter, dot_limit;
    unsigned shared_limit = 0;
    Variable elroy, elroy_dots; ///< Two bytes each, one for each stage.
    unsigned elroy_total = 0;   ///< The dots from which the program counts down to `elroy_dots`.
  };

  struct Decisions {
    /// A return address, which names the ghost and the branch.
    struct Caller {
      u16 address;
      u8 ghost;
      Branch branch;
    };

    std::vector<u16> at; ///< Instructions at which A holds the exit that was chosen.
    Condition when;
    Variable origin, target;
    std::vector<Caller> callers;
  };

  std::string name;
  std::vector<Checksum> checksums;     ///< All match the program.
  std::vector<Checksum> any_checksums; ///< So does one of these, if there are any.
  symbols::Table symbols;
  std::vector<DipSwitch> switches;
  Coordinates coordinates;
  When when;
  Game game;
  ScoreFormat score_format;
  HighScore high_score;
  StartLevel start_level;
  Maze maze;
  Player player;
  Phases phases;
  Fright fright;
  House house;
  Scent scent;
  std::vector<Ghost> ghosts;
  Decisions decisions;
  std::optional<Points> points;
  std::map<u16, AfterCall> after_call; ///< By the routine's address.
  std::vector<RomSum> self_test;
  std::vector<Cheat> cheats;
};

} // namespace waka::game
