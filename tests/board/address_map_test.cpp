#include "board/address_map.hpp"
#include "rig.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace waka::board {
namespace {

/// A range of the address map, and the address lines that it ignores.
struct Region {
  unsigned first;
  unsigned last;
  unsigned ignored;

  bool holds(unsigned address) const { return base(address) >= first && base(address) <= last; }
  unsigned base(unsigned address) const { return address & ~ignored; }
  unsigned offset(unsigned address) const { return base(address) - first; }
};

namespace region {
constexpr Region rom{0x0000, 0x3FFF, 0x8000};
constexpr Region tiles{0x4000, 0x43FF, 0xA000};
constexpr Region colours{0x4400, 0x47FF, 0xA000};
constexpr Region work{0x4C00, 0x4FFF, 0xA000};
constexpr Region in0{0x5000, 0x503F, 0xAF00};
constexpr Region in1{0x5040, 0x507F, 0xAF00};
constexpr Region dsw{0x5080, 0x50BF, 0xAF00};
constexpr Region latch = in0;
constexpr Region sound{0x5040, 0x505F, 0xAF00};
constexpr Region sprites{0x5060, 0x506F, 0xAF00};
constexpr Region watchdog{0x50C0, 0x50FF, 0xAF00};
} // namespace region

/// The byte of RAM at an address, if there is one.
auto* ram_cell(auto& state, unsigned address) {
  const unsigned offset = address % 0x400;
  if (region::tiles.holds(address)) {
    return &state.tile_ram[offset];
  }
  if (region::colours.holds(address)) {
    return &state.colour_ram[offset];
  }
  return region::work.holds(address) ? &state.work_ram[offset] : nullptr;
}

u8 expected_read(const Machine& machine, unsigned address) {
  if (const u8* cell = ram_cell(machine.state(), address)) {
    return *cell;
  }
  if (region::rom.holds(address)) {
    return machine.roms().chips().program[region::rom.offset(address)];
  }
  for (const auto& [port, value] :
       {std::pair{region::in0, 0xFEU}, {region::in1, 0xDFU}, {region::dsw, 0xC9U}}) {
    if (port.holds(address)) {
      return low_byte(value);
    }
  }
  return 0xBF;
}

TEST_CASE("each of the 65,536 addresses reads what the map says") {
  Rig rig(test::random_chips(1));
  State state = rig.state();
  test::Random random(1);
  random.fill(state.tile_ram);
  random.fill(state.colour_ram);
  random.fill(state.work_ram);
  state.controls = control::up | control::start1;
  rig.machine.restore(state);
  for (unsigned i = 0; i < 0x10000; ++i) {
    const auto address = static_cast<u16>(i);
    const u8 expected = expected_read(rig.machine, address);
    if (rig.read(address) != expected || rig.machine.peek(address) != expected ||
        rig.machine.peek(canonical_read(address, false)) != expected) {
      FAIL("at " << std::hex << address);
    }
  }
  CHECK(rig.state().frame() < 16); // The watchdog has not interfered.
}

/// What a write of FF changes in a machine that is all zeros, in frame 2.
State expected_write(State state, unsigned address) {
  if (u8* cell = ram_cell(state, address)) {
    *cell = 0xFF;
  } else if (region::latch.holds(address)) {
    state.latch = low_byte(1U << address % 8);
  } else if (region::sound.holds(address)) {
    state.sound.registers[region::sound.offset(address)] = 0x0F;
  } else if (region::sprites.holds(address)) {
    state.sprite_positions[region::sprites.offset(address)] = 0xFF;
  } else if (region::watchdog.holds(address)) {
    state.reset_frame = 17;
  }
  return state;
}

bool same_memory(const State& a, const State& b) {
  return a.tile_ram == b.tile_ram && a.colour_ram == b.colour_ram && a.work_ram == b.work_ram &&
         a.latch == b.latch && a.sound.registers == b.sound.registers &&
         a.sprite_positions == b.sprite_positions && a.reset_frame == b.reset_frame;
}

TEST_CASE("each of the 65,536 addresses writes what the map says, and nothing else") {
  Rig rig;
  rig.wait_until(t_states_per_frame); // The write is then the last T-state: no voice adds after it.
  const State before = rig.state();
  for (unsigned i = 0; i < 0x10000; ++i) {
    const auto address = static_cast<u16>(i);
    const State expected = expected_write(before, address);
    rig.machine.restore(before);
    rig.write(address, 0xFF);
    const bool written = same_memory(rig.state(), expected);
    rig.machine.restore(before);
    rig.machine.poke(canonical_write(address, false), 0xFF);
    if (!written || !same_memory(rig.state(), expected)) {
      FAIL("at " << std::hex << address);
    }
  }
  CHECK(rig.read(0x0000) == 0);
}

TEST_CASE("disputed: 4800-4BFF has no chip, and reads BF") {
  Rig rig;
  const unsigned address = GENERATE(0x4800U, 0x4BFFU);
  rig.write(address, 0x12);
  CHECK(rig.read(address) == 0xBF);
}

TEST_CASE("disputed: 50C0 reads BF, and a read does not clear the watchdog") {
  Rig rig;
  rig.wait_until(end_of_frame(3));
  CHECK(rig.read(0x50C0) == 0xBF);
  CHECK(rig.state().reset_frame == 16);
}

TEST_CASE("disputed: IN reads FF, and leaves the vector alone") {
  Machine machine(test::chips_with({0x3E, 0x12, 0xD3, 0x00, 0xDB, 0x00})); // LD A,12; OUT; IN
  machine.run_until(7 + 11 + 11);
  CHECK(machine.state().cpu.registers.a == 0xFF);
  CHECK(machine.state().interrupt_vector == 0x12);
}

TEST_CASE("with A15 wired, 8000-BFFF is a second ROM area with no waits and no traps") {
  const Chips chips = test::random_chips(2, Wiring::A15);
  Rig rig(chips);
  for (const unsigned offset : {0x0000U, 0x0038U, 0x0410U, 0x17F0U, 0x3000U, 0x3FFFU}) {
    CHECK(rig.read(offset) == chips.program[offset]);
    CHECK(rig.read(0x8000 + offset) == chips.upper_program[offset]);
  }
  CHECK(rig.state().now() == 12 * 7);
  rig.write(0xC123, 0x45);
  CHECK(rig.read(0x4123) == 0x45);
  CHECK(canonical_read(0x8123, true) == 0x8123);
  CHECK(canonical_read(0xC123, true) == 0x4123);
}

} // namespace
} // namespace waka::board
