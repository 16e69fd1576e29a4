#include "play/picture/tube.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace waka::play {
namespace {

using Levels = std::vector<u32>;

constexpr unsigned scanline_count = 224;
constexpr unsigned default_width = 648;

/// One row of greys, which repeats `pattern`, as the display shows it.
Levels scanned_row(const Levels& pattern, unsigned width, int strength) {
  base::Image row{scanline_count, 1};
  for (unsigned line = 0; line < scanline_count; ++line) {
    row.pixels.push_back(0x010101 * pattern[line % pattern.size()]);
  }
  Levels levels = scanlines(row, width, strength).pixels;
  std::ranges::for_each(levels, [](u32& rgb) { rgb &= 0xFF; });
  return levels;
}

Levels part_of(const Levels& levels, std::ptrdiff_t first, std::ptrdiff_t count) {
  return {levels.begin() + first, levels.begin() + first + count};
}

double light_in(std::span<const u32> levels) {
  double light = 0;
  for (const u32 level : levels) {
    light += std::pow(level / 255.0, 2);
  }
  return light;
}

TEST_CASE("Every dot is in one piece and as bright as without the CRT effect, at any size") {
  for (unsigned width = 225; width <= 1700; ++width) {
    CAPTURE(width);
    const Levels row = scanned_row({0, 0, 0, 255, 255, 0, 0, 0}, width, 100);
    const double pitch = static_cast<double>(width) / scanline_count;
    for (unsigned tile = 0; tile < 28; ++tile) {
      const auto dot = std::span(row).subspan(tile * width / 28, width / 28);
      const auto peak = std::ranges::max_element(dot);
      REQUIRE(std::is_sorted(dot.begin(), peak));
      REQUIRE(std::is_sorted(peak, dot.end(), std::greater()));
      REQUIRE(std::abs(light_in(dot) / (2 * pitch) - 1) < 0.01);
    }
  }
}

TEST_CASE("The gaps between scanlines deepen with the strength") {
  CHECK(part_of(scanned_row({200}, 672, 0), 30, 4) == Levels{200, 200, 200, 200});
  CHECK(part_of(scanned_row({200}, 672, 60), 30, 4) == Levels{98, 174, 174, 98});
  CHECK(part_of(scanned_row({200}, 672, 80), 30, 4) == Levels{64, 166, 166, 64});
  CHECK(part_of(scanned_row({200}, 448, 60), 30, 4) == Levels{118, 200, 118, 200});
  CHECK(part_of(scanned_row({200}, 896, 60), 32, 4) == Levels{98, 149, 200, 149});
}

TEST_CASE("The default window shows a gap between each two scanlines") {
  const Levels row = scanned_row({200}, default_width, 60);
  unsigned gaps = 0;
  for (std::size_t x = 1; x + 1 < row.size(); ++x) {
    gaps += row[x] < row[x - 1] && row[x] <= row[x + 1] && row[x] < 130 ? 1 : 0;
  }
  CHECK(gaps == scanline_count - 1);
}

TEST_CASE("Scanlines make no broad bands in a flat colour, at any size") {
  constexpr std::array<double, 9> blur{1, 8, 28, 56, 70, 56, 28, 8, 1};
  for (unsigned width = 225; width <= 810; ++width) {
    CAPTURE(width);
    const Levels row = scanned_row({255}, width, 60);
    std::vector<double> seen; // From far enough away that the lines themselves merge.
    for (std::size_t x = 8; x + 16 < row.size(); ++x) {
      seen.push_back(0);
      for (std::size_t tap = 0; tap < blur.size(); ++tap) {
        seen.back() += blur.at(tap) * light_in({&row[x + tap], 1});
      }
    }
    const auto [least, most] = std::ranges::minmax(seen);
    REQUIRE(most / least < 1.05);
  }
}

TEST_CASE("The glow gives back what the gaps take") {
  const int strength = GENERATE(20, 60, 100);
  const base::Image grey{8, 8, std::vector<u32>(64, 0x808080)};
  const u32 glow = phosphor_glow(grey, strength).pixels.at(5) & 0xFF;
  Levels row = scanned_row({0x80}, default_width, strength);
  std::ranges::for_each(row, [&](u32& level) { level += glow; });
  const double kept = light_in(row) / light_in(Levels(default_width, 0x80));
  CHECK((kept > 0.95 && kept < 1.15));
}

TEST_CASE("A picture that is not enlarged has no room for scanlines") {
  CHECK(scanned_row({200}, GENERATE(1U, 224U), 100) == Levels(scanline_count, 200));
}

} // namespace
} // namespace waka::play
