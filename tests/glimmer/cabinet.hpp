// Glimmer running on the emulator, read through the labels of its symbol file.
#pragma once

#include "board/machine.hpp"

#include <array>
#include <compare>
#include <functional>
#include <string>
#include <string_view>

namespace waka::test::glimmer {

enum Direction : u8 { Right, Down, Left, Up };
enum Hunter : u8 { Flit, Hoot, Silk, Croak };
enum class Mode : u8 { Boot, Attract, Credit, Game };
enum class Step : u8 { Title, Choose, Ready, Playing, Dying, Cleared, GameOver };

inline constexpr std::array hunters{Flit, Hoot, Silk, Croak};
inline constexpr std::array tie_order{Up, Left, Down, Right};

inline constexpr board::Switches classic{};
inline constexpr board::Switches scent_hunters{.dsw = 0x89};
inline constexpr board::Switches unseeded{.dsw = 0x49};

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>((direction + 2) % 4);
}

board::Controls stick(Direction direction);

/// A place on the upright screen, counted from its top left. It may be off the screen.
struct Tile {
  int column = 0;
  int row = 0;

  /// From the program's form: Y in the low byte, and X, growing leftwards, in the high one.
  static Tile from_word(unsigned word);

  Tile towards(Direction direction, int steps = 1) const;

  /// The same place, after any trip through a tunnel.
  Tile wrapped() const { return {(column + 34) % 32 - 2, row}; }

  auto operator<=>(const Tile&) const = default;
};

int squared_distance(Tile a, Tile b);

/// The value of a label or constant of the program.
u16 symbol(std::string_view name);

class Cabinet {
public:
  explicit Cabinet(board::Switches switches = classic, board::Outputs outputs = board::no_outputs);

  board::Machine machine;

  /// Element `index` of the array at a label.
  int byte(std::string_view label, int index = 0) const;
  int word(std::string_view label, int index = 0) const;
  Tile tile(std::string_view label, int index = 0) const;
  int decimal(std::string_view label, int bcd_bytes = 3) const;
  void set_byte(std::string_view label, int value, int index = 0);
  void set_word(std::string_view label, int value, int index = 0);

  Mode mode() const { return static_cast<Mode>(byte("mode")); }
  Step step() const { return static_cast<Step>(byte("step")); }
  bool is_outside(Hunter hunter) const { return byte("hunter_house", hunter) == 1; }

  /// Tiles off the screen are blank.
  int code_at(Tile tile) const;
  int colour_at(Tile tile) const;
  bool is_wall(Tile tile) const { return code_at(tile) >= 0xC0; }
  bool is_edible(Tile tile) const { return code_at(tile) == 0x10 || code_at(tile) == 0x14; }
  int count_edible() const;
  std::string text_in_row(int row) const;

  /// Runs with `controls` held, and then lets go of them.
  void run(int frames, board::Controls controls = 0);
  void press(board::Controls controls);

  /// Returns how many frames it took. Throws if it takes minutes.
  int run_until(const std::function<bool()>& done, board::Controls controls = 0);
  int run_until(Step wanted);

  /// Pays for a one-player game, and runs until the stick acts.
  void start_game(int level = 1);

  /// Moves the player to the centre of a tile.
  void put_player(Tile tile);

  /// Patches out the test for a shared tile, so that a round lasts as long as a test needs.
  void disarm_hunters();
};

} // namespace waka::test::glimmer
