#include "audio/wsg.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

#include <algorithm>
#include <vector>

namespace waka::audio {
namespace {

/// Where a voice's registers are, and the T-states of 32 on which the hardware serves it.
struct Layout {
  unsigned accumulator;
  unsigned nibbles;
  unsigned first_add;
  unsigned latched_at;
  unsigned share;

  unsigned waveform() const { return accumulator + nibbles; }
  unsigned frequency() const { return 0x10 + accumulator; }
  unsigned volume() const { return 0x10 + waveform(); }
};

constexpr std::array<Layout, 3> layouts{
    {{0, 5, 9, 19, 10}, {6, 4, 21, 29, 10}, {11, 4, 31, 7, 12}}};

/// A generator that is switched on, with a PROM whose every sample is 15.
struct Generator {
  Wsg wsg{.enabled = true};
  Waveforms prom{};
  SampleBuffer output;

  Generator() { prom.fill(0x0F); }

  void play_until(u64 time) { wsg.tick_until(time, prom, &output); }

  std::vector<Sample> take() {
    const auto samples = output.take();
    return {samples.begin(), samples.end()};
  }

  void set(unsigned first, unsigned nibbles, unsigned value) {
    for (unsigned i = 0; i < nibbles; ++i) {
      wsg.registers[first + i] = value >> (4 * i) & 0x0FU;
    }
  }

  unsigned accumulator(const Layout& voice) const {
    unsigned value = 0;
    for (unsigned i = 0; i < voice.nibbles; ++i) {
      value |= unsigned{wsg.registers[voice.accumulator + i]} << (4 * i);
    }
    return value;
  }
};

TEST_CASE("each nibble of an accumulator is added on its own odd T-state") {
  const Layout voice = GENERATE(from_range(layouts));
  Generator generator;
  generator.play_until(voice.first_add);
  generator.set(voice.frequency(), voice.nibbles, 0x54321);
  for (unsigned nibble = 0; nibble < voice.nibbles; ++nibble) {
    generator.play_until(voice.first_add + 2 * nibble);
    CHECK(generator.wsg.registers[voice.accumulator + nibble] == 0);
    generator.play_until(voice.first_add + 2 * nibble + 1);
    CHECK(generator.wsg.registers[voice.accumulator + nibble] == nibble + 1);
  }
}

TEST_CASE("a carry runs through a voice, and no further") {
  Generator generator;
  generator.play_until(8);
  for (const Layout& voice : layouts) {
    generator.set(voice.accumulator, voice.nibbles, 0xFFFFF);
    generator.set(voice.frequency(), voice.nibbles, 1);
  }
  for (const unsigned rounds : {1U, 2U}) {
    generator.play_until(8 + 32 * rounds);
    for (const Layout& voice : layouts) {
      CHECK(generator.accumulator(voice) == rounds - 1);
      CHECK(generator.wsg.registers[voice.waveform()] == 0);
    }
  }
}

TEST_CASE("a write to the first RAM, as the adder's latch is cleared, leaks the carry") {
  const unsigned index = GENERATE(0x0FU, 0x1FU);
  const unsigned time = GENERATE(18U, 20U, 22U);
  const AdderLatch latch = GENERATE(AdderLatch::Exact, AdderLatch::Ideal);
  Generator generator;
  generator.set(layouts[0].accumulator, 5, 0xFFFFF);
  generator.set(layouts[0].frequency(), 5, 1);
  generator.wsg.tick_until(time, generator.prom, nullptr, latch);
  generator.wsg.write(index, 0, latch);
  generator.wsg.tick_until(30, generator.prom, nullptr, latch);
  const bool leaks = index < 0x10 && time == 20 && latch == AdderLatch::Exact;
  CHECK(generator.accumulator(layouts[1]) == (leaks ? 1U : 0U));
}

TEST_CASE("an accumulator written after its last addition is heard a round later") {
  const AdderLatch latch = GENERATE(AdderLatch::Exact, AdderLatch::Ideal);
  Generator generator;
  generator.prom[16] = 1;
  generator.wsg.registers[layouts[0].volume()] = 1;
  generator.wsg.tick_until(18, generator.prom, nullptr, latch);
  generator.wsg.write(4, 8, latch);
  generator.wsg.tick_until(20, generator.prom, nullptr, latch);
  CHECK(generator.wsg.level == (latch == AdderLatch::Exact ? 15 : 1));
  generator.wsg.tick_until(52, generator.prom, nullptr, latch);
  CHECK(generator.wsg.level == 1);
}

TEST_CASE("a frequency that changes in the middle of an addition is used half and half") {
  Generator generator;
  generator.set(0x10, 5, 0x11111);
  generator.play_until(12);
  generator.set(0x10, 5, 0x22222);
  generator.play_until(20);
  CHECK(generator.accumulator(layouts[0]) == 0x22211);
}

TEST_CASE("disputed: the voices take turns on the DAC, 10:10:12, and never go below zero") {
  const Layout voice = GENERATE(from_range(layouts));
  Generator generator;
  generator.wsg.registers[voice.volume()] = 3;
  for (unsigned time = 64; time < 96; ++time) {
    generator.play_until(time);
    const bool heard = (time - voice.latched_at - 1) % 32 < voice.share;
    CAPTURE(time);
    CHECK(generator.wsg.level == (heard ? 45 : 0));
  }
  CHECK(generator.take().back() == static_cast<Sample>(45 * voice.share));
}

TEST_CASE("the top five bits of the new accumulator pick the low nibble of a PROM byte") {
  const Layout voice = GENERATE(from_range(layouts));
  Generator generator;
  test::Random(1).fill(generator.prom);
  generator.wsg.registers[voice.volume()] = 7;
  generator.play_until(voice.first_add);
  generator.set(voice.frequency(), voice.nibbles, 1U << (4 * voice.nibbles - 5));
  unsigned rounds = 0;
  for (u8 waveform = 0; waveform < 16; ++waveform) { // Bit 3 is not wired.
    generator.wsg.registers[voice.waveform()] = waveform;
    std::vector<int> heard;
    std::vector<int> stored;
    for (unsigned position = 1; position <= 32; ++position) {
      generator.play_until(voice.first_add + 32 * rounds++ + 2 * voice.nibbles + 1);
      heard.push_back(generator.wsg.level);
      stored.push_back(7 * (generator.prom[32 * (waveform % 8) + position % 32] & 0x0F));
    }
    CHECK(heard == stored);
  }
}

TEST_CASE("at frequency 0 the voices hold a constant level, up to the loudest sample") {
  Generator generator;
  for (const Layout& voice : layouts) {
    generator.wsg.registers[voice.volume()] = 15;
  }
  generator.play_until(32);
  generator.take();
  generator.play_until(32 + 50'688);
  CHECK(generator.take() == std::vector<Sample>(1584, loudest_sample));
}

TEST_CASE("disputed: accumulators can be written, and run at volume 0 and with sound off") {
  const Layout voice = GENERATE(from_range(layouts));
  Generator generator;
  generator.wsg.enable(GENERATE(true, false));
  generator.play_until(8);
  generator.set(voice.accumulator, voice.nibbles, 0x1200);
  generator.set(voice.frequency(), voice.nibbles, 3);
  generator.play_until(8 + 32 * 16);
  CHECK(generator.accumulator(voice) == 0x1230);
}

TEST_CASE("sound off silences the DAC at once, and sound on waits for the next voice") {
  Generator generator;
  generator.wsg.registers[layouts[0].volume()] = 1;
  generator.play_until(24);
  generator.wsg.enable(false);
  generator.play_until(64 + 24);
  generator.wsg.enable(true);
  generator.play_until(128);
  CHECK(generator.take() == std::vector<Sample>{4 * 15, 0, 0, 10 * 15});
}

TEST_CASE("a voice's registers are put together as 20 bits") {
  Generator generator;
  generator.set(0x10, 6, 0x912345);
  generator.set(0x0B, 5, 0xEABCD);
  generator.set(0x1B, 4, 0x0100);
  CHECK(generator.wsg.voice(0).frequency == 0x12345);
  CHECK(generator.wsg.voice(0).volume == 9);
  CHECK(generator.wsg.voice(2).phase == 0xABCD0);
  CHECK(generator.wsg.voice(2).waveform == 6);
  CHECK(generator.wsg.voice(2).hertz() == 375.0); // 256 * 96000 / 65536
}

TEST_CASE("whole rounds give what single T-states give") {
  const AdderLatch latch = GENERATE(AdderLatch::Exact, AdderLatch::Ideal);
  test::Random random(2);
  Generator ticked;
  random.fill(ticked.prom);
  Generator rounded = ticked;
  Wsg unheard = ticked.wsg;
  for (u64 time = 0; time < 1'000'000;) {
    time += random.below(random.one_in(8) ? 5000 : 100);
    ticked.wsg.tick_until(time, ticked.prom, &ticked.output, latch);
    rounded.wsg.run_until(time, rounded.prom, &rounded.output, latch);
    unheard.run_until(time, rounded.prom, nullptr, latch);
    CAPTURE(time);
    REQUIRE((rounded.wsg == ticked.wsg && unheard == ticked.wsg));
    REQUIRE(rounded.take() == ticked.take());

    const unsigned index = random.below(32);
    const u8 nibble = random.byte() & 0x0F;
    const bool on = !random.one_in(10);
    for (Wsg* wsg : {&ticked.wsg, &rounded.wsg, &unheard}) {
      wsg->write(index, nibble, latch);
      wsg->enable(on);
    }
  }
}

TEST_CASE("samples that nobody takes are dropped after four frames, and the voices run on") {
  Generator generator;
  generator.set(0x10, 5, 1);
  generator.wsg.run_until(5 * 50'688, generator.prom, &generator.output);
  CHECK(generator.take().size() == 4 * 1584);
  CHECK(generator.take().empty());
  CHECK(generator.accumulator(layouts[0]) == 5 * 1584);
}

} // namespace
} // namespace waka::audio
