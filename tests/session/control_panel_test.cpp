#include "session/drivers/control_panel.hpp"
#include "support/catch.hpp"

#include <bit>
#include <random>

namespace waka::session {
namespace {

using namespace board::control;

/// One character for each frame: `#` while `control` is closed.
std::string pulses(ControlPanel& panel, board::Controls control, int frames) {
  std::string trace;
  while (frames-- > 0) {
    trace += (panel.sample() & control) != 0 ? '#' : '.';
  }
  return trace;
}

TEST_CASE("The newest direction wins, and the older one returns when it is let go") {
  ControlPanel panel;
  panel.hold(left);
  CHECK(panel.sample() == left);
  panel.hold(left | up);
  CHECK(panel.sample() == up);
  CHECK(panel.sample() == up);
  panel.hold(left);
  CHECK(panel.sample() == left);
  panel.hold(0);
  CHECK(panel.sample() == 0);
}

TEST_CASE("A stick never closes two switches, and the two sticks are independent") {
  ControlPanel panel;
  std::mt19937 random(1);
  int most_closed = 0;
  int frames_with_both_sticks = 0;
  for (int frame = 0; frame < 5000; ++frame) {
    for (auto changes = random() % 4; changes > 0; --changes) {
      panel.hold(static_cast<board::Controls>(random() & (stick | stick2)));
    }
    const unsigned closed = panel.sample();
    const int first = std::popcount(closed & stick);
    const int second = std::popcount(closed & stick2);
    most_closed = std::max({most_closed, first, second});
    frames_with_both_sticks += first * second;
  }
  CHECK(most_closed == 1);
  CHECK(frames_with_both_sticks > 4000);
}

TEST_CASE("A tap between two frames counts for one frame") {
  ControlPanel panel;
  panel.hold(left);
  panel.sample();
  panel.hold(left | up);
  panel.hold(left);
  CHECK(panel.sample() == up);
  CHECK(panel.sample() == left);
}

TEST_CASE("A direction that a frame has seen ends as soon as it is let go") {
  ControlPanel panel;
  panel.hold(down);
  panel.sample();
  panel.hold(0);
  CHECK(panel.sample() == 0);
}

TEST_CASE("However briefly a button is pressed, it closes at once and for four frames") {
  const board::Controls button =
      GENERATE(as<board::Controls>{}, coin, coin2, credit, start1, start2);
  ControlPanel panel;
  panel.hold(button);
  panel.hold(0);
  CHECK(pulses(panel, button, 10) == "####......");
}

TEST_CASE("Coins that come too fast are spaced out, and none is lost") {
  ControlPanel panel;
  for (int coins = 0; coins < 3; ++coins) {
    panel.hold(coin);
    panel.hold(0);
  }
  CHECK(pulses(panel, coin, 28) == "####....####....####........");
}

TEST_CASE("A button that is held stays closed") {
  ControlPanel panel;
  panel.hold(start1);
  CHECK(pulses(panel, start1, 10) == "##########");
  panel.hold(0);
  CHECK(pulses(panel, start1, 2) == "..");
}

TEST_CASE("Taps can be forgotten, while what is held stays") {
  ControlPanel panel;
  panel.hold(up | coin);
  panel.hold(right | start1);
  panel.forget_taps();
  CHECK(panel.sample() == (right | start1));
}

} // namespace
} // namespace waka::session
