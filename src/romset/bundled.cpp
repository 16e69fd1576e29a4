#include "romset/identify.hpp"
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

Identification identify_bundled_game() {
  using namespace embedded;
  Contents contents;
  for (const auto& [socket, chip] : {std::pair{"6e", glimmer_6e},
                                     {"6f", glimmer_6f},
                                     {"6h", glimmer_6h},
                                     {"6j", glimmer_6j},
                                     {"5e", glimmer_5e},
                                     {"5f", glimmer_5f},
                                     {"7f", glimmer_7f},
                                     {"4a", glimmer_4a},
                                     {"1m", glimmer_1m}}) {
    contents.add(std::string("glimmer.") + socket, base::bytes_of(chip));
  }
  Identification identified =
      identify(contents, {"glimmer", "", nullptr, ""}, Catalogue::standard());
  identified.sets.at(0).remarks.emplace_back("it is built into waka");
  return identified;
}

} // namespace waka::romset
