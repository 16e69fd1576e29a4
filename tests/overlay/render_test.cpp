#include "overlay/coverage.hpp"
#include "overlay/painter.hpp"
#include "overlay/render.hpp"
#include "support/catch.hpp"

#include <numbers>

namespace waka::overlay {
namespace {

constexpr Colour white{0xFFFFFF};

/// How much of the drawing is white, in its own units.
double white_area(const DisplayList& list, float scale) {
  double sum = 0;
  for (const u32 pixel : render(list, {}, scale).pixels) {
    sum += low_byte(pixel) / 255.0;
  }
  return sum / scale / scale;
}

bool near(double value, double expected) {
  return std::abs(value - expected) < 0.01 * expected;
}

} // namespace

TEST_CASE("shapes cover their true area at any scale") {
  const float scale = GENERATE(1.0F, 2.7F, 8.0F);
  const auto area = [&](const auto& item) {
    return white_area({{-20, -20, 20, 20}, {item}}, scale);
  };
  CHECK(near(area(Fill{circle({0.3F, 0.6F}, 10), white}), std::numbers::pi * 100));
  CHECK(near(area(Stroke{circle({}, 10), true, 1.5F, white}), std::numbers::pi * 30));
  CHECK(near(area(Stroke{{{-9, -12}, {0, 0}, {8, -6}}, false, 0.8F, white}), 25 * 0.8));
  CHECK(near(area(Fill{{{-50, -50}, {50, -50}, {0, 900}}, white.faded(0.4F)}), 640));
}

TEST_CASE("boxes meet without a seam") {
  const DisplayList list{
      {0, 0, 10, 10},
      {Box{{0, 0, 3.3F, 10}, white.faded(0.6F)}, Box{{3.3F, 0, 10, 10}, white.faded(0.6F)}}};
  CHECK(render(list, {}, 2.5F).pixels == std::vector<u32>(25 * 25, 0x999999));
}

TEST_CASE("the picture is enlarged without blurring, at its place in the bounds") {
  const base::Image image = render({{-1, 0, 2, 1}, {}}, {2, 1, {0x123456, 0xABCDEF}}, 2);
  CHECK(image.width == 6);
  CHECK(image.pixels == std::vector<u32>{0, 0, 0x123456, 0x123456, 0xABCDEF, 0xABCDEF, //
                                         0, 0, 0x123456, 0x123456, 0xABCDEF, 0xABCDEF});
}

TEST_CASE("text fills the place that was measured for it") {
  const Text text{{5, 5}, 10, "Hoot jumps", white};
  const float right = 5 + text_width(text.text, 10);
  const double whole = white_area({{0, 0, 100, 20}, {text}}, 4);
  CHECK(whole > 50);
  CHECK(near(white_area({{5, 5, right, 15}, {text}}, 4), whole));
  CHECK_FALSE(near(white_area({{5, 5, right - 2, 15}, {text}}, 4), whole));
}

} // namespace waka::overlay
