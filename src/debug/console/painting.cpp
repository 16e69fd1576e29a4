// The command that changes graphics and colours.
#include "debug/console/command.hpp"
#include "debug/hacking/paint.hpp"
#include "debug/words.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

using PaintWords = std::span<const std::string_view>;

constexpr unsigned last_ink = video::Palette{}.size() - 1;

unsigned up_to(Console& console, std::string_view text, unsigned most) {
  return static_cast<unsigned>(number_in(console, text, 0, most));
}

void paint_figure(Console& console, bool is_sprite, PaintWords words) {
  const unsigned count = is_sprite ? video::sprite_count : video::tile_count;
  const Figure figure{is_sprite, up_to(console, words[0], count - 1)};
  const unsigned pen = up_to(console, words[1], pen_count - 1);
  Patcher& patcher = console.debugger().patcher();
  board::Chips chips = patcher.chips();
  for (std::size_t i = 2; i < words.size(); i += 2) {
    const unsigned x = up_to(console, words[i], figure.size() - 1);
    figure.set_pen(chips, x, up_to(console, words[i + 1], figure.size() - 1), pen);
  }
  patcher.change(chips,
                 fmt::format("paint {} ${:02X}", is_sprite ? "sprite" : "tile", figure.code));
}

void paint_colour(Console& console, PaintWords words) {
  const unsigned colour = up_to(console, words[0], video::colour_count - 1);
  const patch::Place place = place_of_pen(colour, up_to(console, words[1], pen_count - 1));
  const std::array ink{low_byte(up_to(console, words[2], last_ink))};
  console.debugger().patcher().write(place, ink, fmt::format("paint colour ${:02X}", colour));
}

void paint_ink(Console& console, PaintWords words) {
  const auto ink = static_cast<u16>(up_to(console, words[0], last_ink));
  InkLevels levels{};
  for (std::size_t i = 0; i < levels.size(); ++i) {
    levels.at(i) = up_to(console, words[i + 1], brightest_levels.at(i));
  }
  console.debugger().patcher().write({patch::Area::Palette, ink}, std::array{palette_byte(levels)},
                                     fmt::format("paint ink {}", ink));
}

void paint(Console& console, std::string_view arguments) {
  const auto [what, rest] = first_word(arguments);
  const auto words = base::words(rest, " ,");
  if ((what == "tile" || what == "sprite") && words.size() >= 4 && words.size() % 2 == 0) {
    paint_figure(console, what == "sprite", words);
  } else if ((what == "colour" || what == "color") && words.size() == 3) {
    paint_colour(console, words);
  } else if (what == "ink" && words.size() == 4) {
    paint_ink(console, words);
  } else {
    throw InputError("write it as 'paint tile|sprite CODE PEN X,Y...', 'paint colour CODE PEN INK' "
                     "or 'paint ink INK RED,GREEN,BLUE'");
  }
}

} // namespace

ConsoleCommands paint_commands() {
  return {{"paint", "", "WHAT NUMBER...", "Change a tile, a sprite, a colour or an ink", paint}};
}

} // namespace waka::debug
