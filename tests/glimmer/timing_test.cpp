// The program's budgets of time and stack, and its independence of the bus.
#include "glimmer/bot.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace waka::test::glimmer {
namespace {

constexpr int tour_frames = 12'000;
constexpr Tick blanking_t_states = video::blank_lines * video::t_states_per_line;

/// Goes through the title, the demo and a two-player game, calling `run_frame` for each frame.
void tour(Cabinet& cabinet, int level, const std::function<void()>& run_frame) {
  Bot bot;
  for (int frame = 1; frame <= tour_frames; ++frame) {
    namespace control = board::control;
    const board::Controls coins = frame == 1200 ? control::coin | control::coin2 : 0;
    const board::Controls start = frame == 1300 ? control::start2 : 0;
    cabinet.machine.set_controls(bot.controls(cabinet) | coins | start);
    if (frame == 1302) {
      cabinet.set_byte("level", level - 1);
    }
    run_frame();
  }
}

bool shows_the_same(const board::State& a, const board::State& b) {
  return a.tile_ram == b.tile_ram && a.colour_ram == b.colour_ram &&
         a.sprite_positions == b.sprite_positions &&
         a.latched(board::LatchBit::Flip) == b.latched(board::LatchBit::Flip) &&
         std::equal(a.work_ram.end() - 16, a.work_ram.end(), b.work_ram.end() - 16);
}

} // namespace

TEST_CASE("Every frame draws within VBLANK, and reaches its HALT with time to spare") {
  const auto [dsw, level] =
      GENERATE(table<int, int>({{0xC9, 1}, {0x09, 1}, {0xC9, 21}, {0x09, 256}}));
  Cabinet cabinet(board::Switches{.dsw = static_cast<u8>(dsw), .cocktail = level > 1});
  board::Machine& machine = cabinet.machine;
  board::AddressSet idle;
  idle.set(symbol("idle"));
  Tick longest = 0;
  Tick total = 0;
  tour(cabinet, level, [&] {
    const u64 frame = machine.state().frame();
    const Tick start = board::end_of_frame(frame - 1);
    CAPTURE(frame);
    const bool idle_early = machine.run_until(start + blanking_t_states, idle);
    const board::State after_blanking = machine.state();
    REQUIRE((idle_early || machine.run_until(board::end_of_frame(frame), idle)));
    longest = std::max(longest, machine.state().now() - start);
    total += machine.state().now() - start;
    machine.run_frame();
    REQUIRE(shows_the_same(machine.state(), after_blanking));
  });
  CHECK(longest < 36'000);
  CHECK(total / tour_frames < 16'000);
  CHECK(cabinet.word("stack_limit") == 0); // The stack never came this far.
}

TEST_CASE("RAM is the same at every frame's end with wait states and without") {
  Cabinet cabinet(GENERATE(as<board::Switches>{}, classic, board::Switches{.dsw = 0x09}));
  board::Machine twin = cabinet.machine;
  twin.set_bus_waits(false);
  tour(cabinet, 1, [&] {
    twin.set_controls(cabinet.machine.state().controls);
    twin.run_frame();
    cabinet.machine.run_frame();
    CAPTURE(twin.state().frames_done());
    REQUIRE((twin.state().work_ram == cabinet.machine.state().work_ram));
    REQUIRE(shows_the_same(twin.state(), cabinet.machine.state()));
  });
}

} // namespace waka::test::glimmer
