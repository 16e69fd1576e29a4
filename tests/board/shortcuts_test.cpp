// However a machine is run, its state, picture and sound are those of the plain path: no fast
// paths, both outputs, and one call from each checkpoint to the next.
#include "board/machine.hpp"
#include "busy_program.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace waka::board {
namespace {

enum class Cuts { None, Random, EveryTState, Steps, Stops, Snapshots };

struct Way {
  Shortcuts shortcuts;
  Cuts cuts = Cuts::None;
  Outputs outputs;
};

std::vector<Way> other_ways() {
  std::vector<Way> ways;
  for (unsigned bits = 1; bits < 16; ++bits) {
    ways.push_back({{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0}});
  }
  for (const Cuts cuts :
       {Cuts::Random, Cuts::EveryTState, Cuts::Steps, Cuts::Stops, Cuts::Snapshots}) {
    ways.push_back({{}, cuts});
  }
  ways.push_back({no_shortcuts, Cuts::Random});
  ways.push_back({no_shortcuts, Cuts::None, no_outputs});
  for (const Outputs outputs : {no_outputs, {.picture = false}, {.sound = false}}) {
    ways.push_back({{}, Cuts::None, outputs});
  }
  return ways;
}

void run_in_cuts(Machine& machine, Tick deadline, Cuts cuts, test::Random& random) {
  AddressSet stops;
  for (int i = 0; cuts == Cuts::Stops && i < 8; ++i) {
    stops.set(random.below(0x400));
  }
  while (machine.state().now() < deadline) {
    const Tick now = machine.state().now();
    switch (cuts) {
    case Cuts::Random:
      machine.run_until(std::min(deadline, now + random.below(2U << random.below(15))));
      break;
    case Cuts::EveryTState: machine.run_until(now + 1); break;
    case Cuts::Steps: machine.step(); break;
    case Cuts::Stops: machine.run_until(deadline, stops); break;
    case Cuts::Snapshots: {
      Machine fresh(machine.shared_roms());
      fresh.restore(machine.state(), machine.raster());
      machine = fresh;
      [[fallthrough]];
    }
    case Cuts::None: machine.run_until(deadline); break;
    }
  }
}

struct Checkpoint {
  Controls controls; ///< Held on the way here.
  Tick deadline;
  State state;
  video::Raster raster;
  std::vector<audio::Sample> sound;
};

/// Checkpoints fall anywhere in a frame, and often on its edge.
std::vector<Checkpoint> plain_path(Machine machine, unsigned frames, test::Random& random) {
  machine.set_shortcuts(no_shortcuts);
  std::vector<Checkpoint> path;
  for (const u64 last = machine.state().frame() + frames; machine.state().frame() < last;) {
    const Controls controls = random.byte() & control::stick;
    const Tick deadline = random.one_in(3)
                              ? end_of_frame(machine.state().frame())
                              : machine.state().now() + 1 + random.below(2 * t_states_per_frame);
    machine.set_controls(controls);
    machine.run_until(deadline);
    REQUIRE(machine.state().valid());
    const auto sound = machine.take_sound();
    path.push_back(
        {controls, deadline, machine.state(), machine.raster(), {sound.begin(), sound.end()}});
  }
  return path;
}

void check_ways(Machine start, unsigned frames, u32 seed,
                const std::vector<Way>& ways = other_ways()) {
  test::Random random(seed);
  start.take_sound();
  const std::vector<Checkpoint> path = plain_path(start, frames, random);
  for (const auto& [shortcuts, cuts, outputs] : ways) {
    CAPTURE(seed, shortcuts.idle_loops, shortcuts.whole_lines, shortcuts.whole_rounds,
            shortcuts.threaded_code, cuts, outputs.picture, outputs.sound);
    Machine machine = start;
    machine.set_shortcuts(shortcuts);
    machine.set_outputs(outputs);
    for (const Checkpoint& expected : path) {
      machine.set_controls(expected.controls);
      run_in_cuts(machine, expected.deadline, cuts, random);
      const bool same_state = machine.state() == expected.state;
      const bool same_picture = !outputs.picture || machine.raster() == expected.raster;
      const bool same_sound =
          !outputs.sound || std::ranges::equal(machine.take_sound(), expected.sound);
      CAPTURE(expected.deadline, same_state, same_picture, same_sound);
      REQUIRE((same_state && same_picture && same_sound));
    }
  }
}

/// Seeds 0 to 5 give each wiring with and without wait states. Some have eight sprites, and some
/// the first rules.
Machine machine_for_seed(u32 seed, Chips (*make_chips)(u32, Wiring)) {
  Machine machine(make_chips(seed, static_cast<Wiring>(seed % 3)));
  machine.restore({.revision = seed % 5 == 4 ? Revision::First : Revision::Newest});
  machine.set_bus_waits(seed % 2 == 0);
  machine.set_sprites(seed % 4 == 3 ? 8 : 6);
  return machine;
}

TEST_CASE("every way of running a busy program gives the same state, picture and sound") {
  const u32 seed = GENERATE(range(0U, 12U));
  check_ways(machine_for_seed(seed, busy_program), 18, seed);
}

TEST_CASE("every way of running random bytes gives the same state, picture and sound") {
  const u32 seed = GENERATE(range(0U, 6U));
  Machine machine = machine_for_seed(seed, test::random_chips);
  // Random code soon halts or loops. The watchdog then restarts it, with other registers.
  machine.run_until(end_of_frame(14));
  check_ways(machine, 5, seed);
}

TEST_CASE("every way of running the bundled programs gives the same state, picture and sound") {
  const std::string name = GENERATE("glimmer", "diagnostic");
  const bool bus_waits = GENERATE(true, false);
  CAPTURE(name, bus_waits);
  Machine machine(test::bundled_chips(name));
  machine.set_bus_waits(bus_waits);
  check_ways(machine, 18, 1);
  for (unsigned frame = 1; frame < 250; ++frame) { // Into the thick of it.
    machine.set_controls(frame == 5 ? control::coin : 0);
    if (frame == 10) {
      machine.set_controls(control::start1);
    }
    machine.run_frame();
  }
  check_ways(machine, 12, 2);
}

TEST_CASE("an iteration that restores the registers, but not the clock's parity, is not repeated") {
  Machine machine(test::chips_with({0x7E, 0xC3, 0x00, 0x00})); // LD A,(HL); JP 0: 17 T, then 18
  State state;
  state.cpu = {{.a = 0, .hl = 0x4C00}, 1};
  state.sound.now = 1;
  machine.restore(state);
  check_ways(machine, 1, 1);
}

TEST_CASE("an iteration that restores the registers, but not the decoder, is not repeated") {
  // LD A,(3000); LD B,(HL), which turns the decoder off; JP 0
  Chips chips = test::chips_with({0x3A, 0x00, 0x30, 0x46, 0xC3, 0x00, 0x00},
                                 {.wiring = Wiring::Daughterboard});
  chips.program[0x3000] = 1;
  Machine machine(chips);
  machine.set_registers({.a = 0, .hl = 0x1600});
  Machine plain = machine;
  plain.set_shortcuts(no_shortcuts);
  machine.run_until(300); // Whole laps, so that none is left to run.
  plain.run_until(300);
  CHECK((machine.state() == plain.state()));
}

/// Does the same to a machine on the fast paths and to one on the plain path.
class Twins {
public:
  explicit Twins(const Machine& start) : fast_(start), plain_(start) {
    plain_.set_shortcuts(no_shortcuts);
  }

  const Machine& machine() const { return plain_; }

  void both(const auto& act) {
    act(fast_);
    act(plain_);
    CAPTURE(plain_.state().now(), plain_.state().cpu.registers.pc);
    REQUIRE((fast_.state() == plain_.state()));
    REQUIRE((fast_.raster() == plain_.raster()));
    REQUIRE(std::ranges::equal(fast_.take_sound(), plain_.take_sound()));
  }

  void run_for(Tick length) {
    both([&](Machine& machine) { machine.run_until(machine.state().now() + length); });
  }

private:
  Machine fast_;
  Machine plain_;
};

/// Anywhere, but often at an edge of ROM, of RAM or of a trap.
u16 awkward_address(test::Random& random) {
  constexpr std::array<unsigned, 12> edges{0x0000, 0x0038, 0x0040, 0x3FF8, 0x4000, 0x4C00,
                                           0x4FF0, 0x5000, 0x5040, 0x8000, 0x97F8, 0xC000};
  return static_cast<u16>(random.one_in(3)
                              ? random.below(0x10000)
                              : edges[random.below(edges.size())] + random.below(9) - 4);
}

TEST_CASE("random code, begun anywhere in ROM or RAM, runs the same on the fast paths") {
  const u32 seed = GENERATE(range(0U, 6U));
  CAPTURE(seed);
  test::Random random(seed);
  Twins twins(machine_for_seed(seed, test::random_chips));
  AddressSet stops;
  for (int burst = 0; burst < 1500; ++burst) {
    State state = twins.machine().state();
    z80::Registers& registers = state.cpu.registers;
    for (u16* pointer : {&registers.pc, &registers.sp, &registers.bc, &registers.de, &registers.hl,
                         &registers.ix, &registers.iy}) {
      *pointer = awkward_address(random);
    }
    registers.boundary = z80::Boundary::Plain;
    state.reset_frame = state.frame() + 2;
    if (burst % 100 == 0) {
      random.fill(state.work_ram);
    }
    stops.flip(static_cast<u16>(registers.pc + random.below(12)));
    const Tick deadline = state.now() + 1 + random.below(600);
    twins.both([&](Machine& machine) {
      machine.restore(state);
      if (burst % 2 == 0) {
        machine.run_until(deadline);
      } else {
        machine.run_until(deadline, stops);
      }
    });
  }
}

TEST_CASE("changes between runs reach the fast paths: chips, states, rasters and sprites") {
  const u32 seed = GENERATE(range(0U, 6U));
  CAPTURE(seed);
  test::Random random(seed);
  Twins twins(machine_for_seed(seed, busy_program));
  Machine saved = twins.machine();
  for (int turn = 0; turn < 60; ++turn) {
    twins.run_for(random.below(2 * t_states_per_frame));
    switch (random.below(6)) {
    case 0: saved = twins.machine(); break;
    case 1: twins.both([&](Machine& each) { each.restore(saved.state()); }); break;
    case 2: twins.both([&](Machine& each) { each.restore(saved.state(), saved.raster()); }); break;
    case 3: twins.both([](Machine& each) { each.redraw(); }); break;
    case 4: twins.both([&](Machine& each) { each.set_sprites(turn % 2 == 0 ? 6 : 8); }); break;
    default:
      const Chips chips = busy_program(seed + turn, static_cast<Wiring>(turn % 3));
      twins.both(
          [roms = std::make_shared<const Roms>(chips)](Machine& each) { each.set_roms(roms); });
    }
  }
}

TEST_CASE("a loop that looks as if it polls, but counts, is run in full") {
  // LD A,(4C00); INC A; LD (4C00),A; JR 0
  Twins twins(Machine(test::chips_with({0x3A, 0x00, 0x4C, 0x3C, 0x32, 0x00, 0x4C, 0x18, 0xF7})));
  twins.run_for(Tick{42} * 200);
  CHECK(twins.machine().state().work_ram[0] == 200);
}

TEST_CASE("all fast paths together change nothing in hundreds of programs") {
  for (u32 seed = 100; seed < 220; ++seed) {
    check_ways(machine_for_seed(seed, busy_program), 18, seed, {Way{}});
    check_ways(machine_for_seed(seed, test::random_chips), 3, seed, {Way{}});
  }
}

} // namespace
} // namespace waka::board
