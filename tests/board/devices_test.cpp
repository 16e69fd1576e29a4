// The latch, the inputs, and the T-state on which the Z80's writes reach video and sound.
#include "rig.hpp"
#include "support/catch.hpp"
#include "video/screen.hpp"

#include <algorithm>

namespace waka::board {
namespace {

using video::time_of;

/// Tile 1, sprite 1 and every waveform are solid. Colour n paints them with ink n.
Chips solid_chips() {
  Chips chips;
  std::fill_n(&chips.graphics.tiles[16], 16, 0xFF);
  std::fill_n(&chips.graphics.sprites[64], 64, 0xFF);
  for (u8 ink = 0; ink < 16; ++ink) {
    chips.graphics.colours[4 * ink + 3] = ink;
  }
  chips.waveforms.fill(1);
  return chips;
}

struct SolidRig : Rig {
  SolidRig() : Rig(solid_chips()) {}

  int ink_at(unsigned x, unsigned line) {
    wait_until(t_states_per_frame);
    return machine.picture()[line * 288 + x];
  }
};

/// A write lands in T2 or T3, whichever is even. So a read on an odd T-state sees one whose T1 is
/// 2 T or more before it.
constexpr unsigned least_lead = 2;

TEST_CASE("each bit of the latch takes D0 of its own address") {
  const unsigned bit = GENERATE(range(0U, 8U));
  Rig rig;
  rig.write(0x5000 + bit, 0x01);
  CHECK(rig.state().latch == 1U << bit);
  CHECK(rig.state().latched(static_cast<LatchBit>(bit)));
  rig.write(0x5000 + bit, 0xFE);
  CHECK(rig.state().latch == 0);
}

TEST_CASE("the coin counter counts rising edges") {
  Rig rig;
  for (const unsigned level : {0U, 1U, 1U, 0U, 0U, 1U, 0U}) {
    rig.write(0x5007, level);
  }
  CHECK(rig.state().coins_counted == 2);
}

TEST_CASE("a closed switch reads 0 on its own bit") {
  using namespace control;
  constexpr std::array by_bit{up,  left,  right,  down,  rack,          coin,   coin2, credit,
                              up2, left2, right2, down2, control::test, start1, start2};
  Rig rig;
  for (unsigned bit = 0; bit < by_bit.size(); ++bit) {
    rig.machine.set_controls(by_bit[bit]);
    CHECK(rig.read(0x5000) == low_byte(~(1U << bit)));
    CHECK(rig.read(0x5040) == high_byte(~(1U << bit)));
  }
  rig.machine.set_controls(0xFFFF); // Opposite directions too, but never the cabinet link.
  CHECK(rig.read(0x5000) == 0x00);
  CHECK(rig.read(0x5040) == 0x80);
}

TEST_CASE("the switches read at 5080, and a cocktail cabinet only on bit 7 of IN1") {
  Rig rig;
  CHECK(rig.read(0x5080) == 0xC9);
  CHECK(rig.read(0x5040) == 0xFF);
  rig.machine.set_switches({.dsw = 0x36, .cocktail = true});
  CHECK(rig.read(0x5080) == 0x36);
  CHECK(rig.read(0x5040) == 0x7F);
  CHECK_FALSE(rig.state().latched(LatchBit::Flip));
}

TEST_CASE_METHOD(SolidRig, "disputed: a write in mid-frame shows from the next read of the beam") {
  // The tile at column 10 of lines 96 to 103 has its code read at t = 73, and its colour at 75.
  const auto [address, other, t] =
      GENERATE(table<unsigned, unsigned, unsigned>({{0x41C8, 0x45C8, 73}, {0x45C8, 0x41C8, 75}}));
  const unsigned lead = GENERATE(range(0U, 6U));
  write(other, 1);
  write_at(time_of(100, t) - lead, address, 1);
  CAPTURE(address, lead);
  CHECK(ink_at(80, 99) == 0);
  CHECK(ink_at(80, 100) == (lead >= least_lead ? 1 : 0));
  CHECK(ink_at(80, 101) == 1);
}

TEST_CASE_METHOD(SolidRig, "the flip bit acts from the next tile on") {
  const unsigned lead = GENERATE(range(0U, 6U));
  write(0x4217, 1); // Flipped, this is the tile at column 10 of lines 104 to 111.
  write(0x4617, 1);
  write_at(time_of(108, 73) - lead, 0x5003, 1);
  CHECK(ink_at(80, 107) == 0);
  CHECK(ink_at(80, 108) == (lead >= least_lead ? 1 : 0));
  CHECK(ink_at(80, 109) == 1);
}

TEST_CASE_METHOD(SolidRig, "each half of a sprite's line is read on its own T-states") {
  struct Register {
    unsigned address;
    unsigned hides_or_moves;
    std::array<unsigned, 2> read_at; ///< In the slot, for each half.
  };
  const Register changed = GENERATE(Register{0x4FF0, 0, {1, 5}}, Register{0x5060, 0, {1, 5}},
                                    Register{0x4FF1, 0, {3, 7}}, Register{0x5061, 50, {3, 3}});
  const unsigned sprite = GENERATE(1U, 2U, 3U, 6U);
  const Tick slot = time_of(100, 8 * sprite) - 24;
  const Tick start = slot - 3 + GENERATE(range(0U, 11U));
  write(0x4FF0 + 2 * sprite, 1 << 2);
  write(0x4FF1 + 2 * sprite, 1);
  write(0x5060 + 2 * sprite, 125);
  write(0x5061 + 2 * sprite, 172);
  write_at(start, changed.address + 2 * sprite, changed.hides_or_moves);
  CAPTURE(changed.address, sprite, start, slot);
  for (const unsigned half : {0U, 1U}) {
    const bool seen = start + least_lead <= slot + changed.read_at[half];
    CHECK(ink_at(100 + 8 * half, 100) == (seen ? 0 : 1));
  }
}

TEST_CASE_METHOD(SolidRig, "a sprite that is moved under the beam shows twice") {
  write(0x4FF6, 1 << 2);
  write(0x4FF7, 1);
  write(0x5066, 50);
  write_at(time_of(100, 0), 0x5066, 200);
  wait_until(t_states_per_frame);
  CHECK(std::ranges::count(machine.picture(), 1) == 2 * 256);
}

TEST_CASE_METHOD(SolidRig, "a volume is heard if it is written before its voice is latched") {
  const auto [address, latched_at] =
      GENERATE(table<unsigned, unsigned>({{0x5055, 19}, {0x505A, 29}, {0x505F, 7}}));
  const unsigned lead = GENERATE(range(0U, 6U));
  write(0x5001, 1);
  write_at(320 + latched_at - lead, address, 0xF5);
  machine.run_until(320 + latched_at + 1);
  CHECK(state().sound.level == (lead >= least_lead ? 5 : 0));
}

TEST_CASE_METHOD(SolidRig, "sound stops on the T-state on which it is switched off") {
  const unsigned start = GENERATE(range(19U, 29U));
  write(0x5055, 1); // Voice 1 is heard from T-state 20 to 29 of each sample.
  write_at(320, 0x5001, 1);
  write_at(352 + start, 0x5001, 0);
  wait_until(640);
  const auto samples = machine.take_sound();
  const unsigned lands = start + (start % 2 == 0 ? 2 : 1);
  CHECK(samples[10] == 10);
  CHECK(samples[11] == static_cast<int>(lands) - 20);
  CHECK(samples[12] == 0);
}

TEST_CASE_METHOD(SolidRig, "a write to an accumulator sets the phase, even to what it once held") {
  write(0x5050, 1);
  write_at(32 * 5, 0x5040, 0);
  wait_until(32 * 8);
  CHECK(state().sound.voice(0).phase == 3);
}

} // namespace
} // namespace waka::board
