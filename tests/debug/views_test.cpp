#include "debug/console_rig.hpp"
#include "debug/listing.hpp"
#include "debug/profiler.hpp"
#include "debug/viewers.hpp"
#include "support/catch.hpp"

namespace waka::debug {
namespace {

TEST_CASE("the disassembly has labels and T-states") {
  test::ConsoleRig rig;
  rig("break work+5; until work");
  CHECK(rig("disasm work 3") == "work:\n"
                                " > 0200  0678       ld b,$78                         7 T\n"
                                "   0202  CD0003     call leaf                       17 T\n"
                                "*  0205  10FB       djnz $0202                    8/13 T\n");
  CHECK(previous_instruction(rig.timeline.machine(), rig.debugger.symbols(), 0x205) == 0x202);
  CHECK(previous_instruction(rig.timeline.machine(), {}, 0x30D) == 0x30A);
}

TEST_CASE("the last step's bus cycles show a wait state") {
  test::ConsoleRig rig;
  const std::string cycles = rig("until leaf if t % 2 == 0; step; bus");
  CHECK_THAT(cycles, test::contains("0300  ld a,($5000): 14 T\n"
                                    "  T+0  fetch 0300 3A\n"
                                    "  T+4  read  0301 00\n"
                                    "  T+7  read  0302 50\n"
                                    "  T+10 read  5000 FF  1 wait\n"));
}

TEST_CASE("the call stack holds calls and interrupts, and guesses old ones") {
  test::ConsoleRig rig;
  rig("until leaf+3");
  CHECK(rig("stack") == "at $0303 leaf+3\n"
                        "in $0300 leaf, called from $0202 work+2\n"
                        "in $0200 work, called from $0122 main_loop+2\n");
  rig("until main_loop+5; set pc endless; frame 65; interrupt; step");
  CHECK(rig("stack") == "at $0039 handler+1\n"
                        "in $0038 handler, interrupting $0404 endless+4\n"
                        "in $0404, called from $0400 endless (guessed)\n");
}

TEST_CASE("the profiler accounts for every T-state") {
  board::Machine machine = test::scribbler::machine();
  machine.set_bus_waits(false);
  history::Timeline timeline(machine);
  timeline.run_until(board::end_of_frame(20) + 30'000);
  const TimeSpent spent = measure_routines(timeline, 9);
  const auto routine = [&](u16 address) {
    return *std::ranges::find(spent.routines, address, &RoutineTime::address);
  };
  const u64 calls = 10 * test::scribbler::leaves;
  CHECK(spent.routines.front().address == test::scribbler::leaf);
  CHECK(routine(test::scribbler::leaf).calls == calls);
  CHECK(routine(test::scribbler::leaf).own == calls * (13 + 7 + 4 + 7 + 4 + 13 + 13 + 10));
  CHECK(routine(test::scribbler::work).total ==
        routine(test::scribbler::work).own + routine(test::scribbler::leaf).own);
  Tick sum = spent.halted;
  for (const RoutineTime& each : spent.routines) {
    sum += each.own;
  }
  CHECK(sum == spent.span);
}

TEST_CASE("the trace gives each step with the registers before it") {
  test::ConsoleRig rig;
  rig("step 3");
  const auto lines = rig("trace 2");
  CHECK(lines ==
        "     1           4  0001  ED56       im 1                         af=FFFF bc=0000 "
        "de=0000 hl=0000 ix=FFFF iy=FFFF sp=FFFF\n"
        "     1          12  0003  31C04F     ld sp,$4FC0                  af=FFFF bc=0000 "
        "de=0000 hl=0000 ix=FFFF iy=FFFF sp=FFFF\n");
}

TEST_CASE("the viewers agree with what the video circuit draws") {
  board::Chips chips = test::random_chips(4);
  chips.graphics.colours[0] = chips.graphics.colours[1] = chips.graphics.colours[2] =
      chips.graphics.colours[3] = 0;
  board::Machine machine(chips);
  const video::Graphics& graphics = machine.roms().graphics();
  const auto screen = [&] {
    machine.redraw();
    return base::upright_image(machine.picture(), graphics.palette());
  };
  const auto crop = [](const base::Image& image, unsigned left, unsigned top, unsigned size) {
    std::vector<u32> pixels;
    pixels.reserve(std::size_t{size} * size);
    for (unsigned i = 0; i < size * size; ++i) {
      pixels.push_back(image.pixels[(top + i / size) * image.width + left + i % size]);
    }
    return pixels;
  };
  const auto offset = static_cast<u16>(video::upright_tile_offset(3, 2));
  machine.poke(0x4000 + offset, 0x25);
  machine.poke(0x4400 + offset, 9);
  CHECK(tile_map(machine) == screen());
  CHECK(crop(tile_sheet(graphics, 9), 5 * 8, 2 * 8, 8) == crop(screen(), 3 * 8, 2 * 8, 8));

  machine.poke(0x4FF6, 0x0B << 2);
  machine.poke(0x4FF7, 9);
  machine.poke(0x5066, 139);
  machine.poke(0x5067, 172);
  CHECK(crop(sprite_sheet(graphics, 9), 3 * 16, 1 * 16, 16) == crop(screen(), 100, 100, 16));
}

TEST_CASE("a voice's scope shows what it goes on to play") {
  board::Machine machine(test::chips_with(test::Code().spin(), test::random_chips(5)));
  machine.poke(0x5001, 1);
  machine.poke(0x5053, 3);
  machine.poke(0x5055, 9);
  machine.run_frame();
  const std::vector<float> levels = voice_levels(machine, 0, 64);
  machine.take_sound();
  machine.run_frame();
  // Alone, voice 1 holds the DAC for 10 T-states of each sample.
  std::vector<float> played;
  for (const audio::Sample sample : machine.take_sound().first(66)) {
    played.push_back(static_cast<float>(sample) / 10);
  }
  CHECK(std::ranges::max(levels) > 0);
  CHECK_FALSE(std::ranges::search(played, levels).empty());
}

} // namespace
} // namespace waka::debug
