#include "play/picture/layout.hpp"
#include "support/catch.hpp"

namespace waka::play {
namespace {

TEST_CASE("The picture is centred, in the shape that was asked for") {
  const Area room{0, 0, 1920, 1080};
  CHECK(place_picture(room, Scaling::Monitor) == Area{555, 0, 810, 1080});
  CHECK(place_picture(room, Scaling::Square) == Area{540, 0, 840, 1080});
  CHECK(place_picture(room, Scaling::Integer) == Area{624, 108, 672, 864});
  CHECK(place_picture({10, 20, 300, 1000}, Scaling::Monitor) == Area{10, 320, 300, 400});
}

TEST_CASE("Integer scaling gives way in a window that is smaller than the picture") {
  CHECK(place_picture({0, 0, 112, 144}, Scaling::Integer) == Area{0, 0, 112, 144});
}

TEST_CASE("Margins shrink the picture and move it aside") {
  CHECK(place_picture({0, 0, 648, 672}, Scaling::Square, {-24, -24, 300, 312}) ==
        Area{48, 48, 448, 576});
}

} // namespace
} // namespace waka::play
