#include "romset/romset.hpp"

#include <algorithm>
#include <string_view>

namespace waka::embedded {
extern const std::string_view glimmer_6e, glimmer_6f, glimmer_6h, glimmer_6j;
extern const std::string_view glimmer_5e, glimmer_5f, glimmer_7f, glimmer_4a, glimmer_1m;
} // namespace waka::embedded

namespace waka::romset {

RomSet bundled_game() {
  using namespace embedded;
  RomSet set{.name = "glimmer", .title = "Glimmer"};
  auto next = set.chips.program.begin();
  for (const std::string_view chip : {glimmer_6e, glimmer_6f, glimmer_6h, glimmer_6j}) {
    next = std::ranges::copy(chip, next).out;
  }
  std::ranges::copy(glimmer_5e, set.chips.graphics.tiles.begin());
  std::ranges::copy(glimmer_5f, set.chips.graphics.sprites.begin());
  std::ranges::copy(glimmer_7f, set.chips.graphics.palette.begin());
  std::ranges::copy(glimmer_4a, set.chips.graphics.colours.begin());
  std::ranges::copy(glimmer_1m, set.chips.waveforms.begin());
  return set;
}

} // namespace waka::romset
