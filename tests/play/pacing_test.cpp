// The window's loop, against a simulated display and sound device.
#include "play/pacing/frame_pacer.hpp"
#include "play/pacing/sound_regulator.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

namespace waka::play {
namespace {

using namespace std::chrono_literals;

struct Host {
  double hertz;
  double reported_hertz = std::round(hertz);
  bool waits_for_display = true;
  double sound_clock_error = 0;
};

/// Takes blocks, on a clock that is off by a steady amount and wanders as well.
struct SoundDevice {
  double clock_error;
  Seconds block{SoundRegulator::block_samples / 48'000.0};
  Seconds queued{};
  Seconds next_block = 5ms; ///< The first frame starts it.
  int underruns = 0;

  void run_until(Seconds now) {
    while (next_block <= now) {
      underruns += queued < block ? 1 : 0;
      queued -= std::min(queued, block);
      next_block += block / (1 + clock_error + 0.0003 * std::sin(next_block / 20s));
    }
  }
};

class Simulation {
public:
  Simulation(Host host, Pacing pacing)
      : pacer(pacing, host.reported_hertz), device{host.sound_clock_error}, host_(host) {}

  /// What was seen in one call of `run`.
  struct Tally {
    int frames = 0;
    int skipped = 0; ///< Run, but never shown.
    int dropped_sound = 0;
    long fewest_refreshes = 1000; ///< For which a frame was on the display.
    long most_refreshes = 0;
    Seconds longest_queue{};
    Seconds mean_queue{};
    double pitch_wobble = 0; ///< The largest correction to the sound.
  };

  Tally run(Seconds duration) {
    Tally tally;
    for (const Seconds end = now + duration; now < end;) {
      now = std::max(now, pacer.next_frame()) + up_to(1ms); // Sleeps run over.
      const unsigned due = pacer.frames_due(now);
      for (unsigned frame = 0; frame < due; ++frame) {
        run_frame(tally);
      }
      tally.skipped += static_cast<int>(due) - 1;
      present(tally);
    }
    tally.mean_queue /= tally.frames;
    return tally;
  }

  FramePacer pacer;
  SoundDevice device;
  Seconds now = 3ms;

private:
  Seconds up_to(Seconds most) { return most * (static_cast<double>(random_() % 1000) / 1000); }

  void run_frame(Tally& tally) {
    device.run_until(now);
    const SoundRegulator::Plan plan = regulator_.plan(device.queued, pacer.speed());
    device.queued += plan.drop ? Seconds::zero() : plan.silence + board_frame * plan.stretch;
    ++tally.frames;
    tally.dropped_sound += plan.drop ? 1 : 0;
    tally.longest_queue = std::max(tally.longest_queue, device.queued);
    tally.mean_queue += device.queued;
    tally.pitch_wobble = std::max(tally.pitch_wobble, std::abs(plan.stretch * pacer.speed() - 1));
  }

  void present(Tally& tally) {
    now += 1ms + up_to(2ms); // Drawing.
    const long refresh = std::lround(std::ceil(now.count() * host_.hertz));
    if (host_.waits_for_display) {
      now = Seconds(static_cast<double>(refresh) / host_.hertz) + up_to(300us);
    }
    tally.fewest_refreshes = std::min(tally.fewest_refreshes, refresh - last_refresh_);
    tally.most_refreshes = std::max(tally.most_refreshes, refresh - last_refresh_);
    last_refresh_ = refresh;
    pacer.presented(now);
  }

  Host host_;
  SoundRegulator regulator_;
  std::mt19937 random_{1};
  long last_refresh_ = 0;
};

TEST_CASE("Ten minutes pass with no underrun and no growing delay") {
  const double hertz = GENERATE(59.94, 60.0, 120.0, 144.0);
  const Pacing pacing = GENERATE(Pacing::Automatic, Pacing::Exact);
  const double clock_error = GENERATE(-0.001, 0.001);
  CAPTURE(hertz, pacing, clock_error);
  Simulation simulation({.hertz = hertz, .sound_clock_error = clock_error}, pacing);
  const auto start = simulation.run(2s);
  const auto early = simulation.run(298s);
  const auto late = simulation.run(300s);

  CHECK(simulation.device.underruns == 0);
  CHECK(std::abs((late.mean_queue - early.mean_queue) / 1ms) < 0.5);
  for (const auto& tally : {start, early, late}) {
    CHECK(tally.longest_queue / 1ms < 50);
    CHECK(tally.dropped_sound == 0);
    CHECK(tally.pitch_wobble < 0.003); // 5 cents.
  }

  REQUIRE(simulation.pacer.locked() == (pacing == Pacing::Automatic && hertz != 144));
  if (simulation.pacer.locked()) {
    for (const auto& tally : {early, late}) {
      CHECK(tally.skipped == 0);
      CHECK(tally.fewest_refreshes == std::lround(hertz / 60));
      CHECK(tally.most_refreshes == std::lround(hertz / 60));
    }
  } else {
    CHECK(std::abs(early.frames + late.frames - 598 * board::frames_per_second) < 3);
  }
}

TEST_CASE("The reserve grows to suit a device that takes large blocks, and shrinks again") {
  const int samples =
      GENERATE(256, 400, 441, 512, 600, 735, 792, 800, 882, 1024, 1600, 2048, 3000, 4096);
  const double hertz = GENERATE(59.94, 144.0);
  const Pacing pacing = GENERATE(Pacing::Automatic, Pacing::Exact);
  const double clock_error = GENERATE(-0.001, 0.001);
  CAPTURE(samples, hertz, pacing, clock_error);
  Simulation simulation({.hertz = hertz, .sound_clock_error = clock_error}, pacing);
  const Seconds usual = std::exchange(simulation.device.block, Seconds(samples / 48'000.0));
  simulation.run(3s);
  simulation.device.underruns = 0;
  const auto tally = simulation.run(300s);
  CHECK(simulation.device.underruns == 0);
  CHECK(tally.dropped_sound == 0);
  CHECK(tally.longest_queue / 1ms < 50 + 1.5 * simulation.device.block / 1ms);
  CHECK(tally.pitch_wobble < 0.0065);

  simulation.device.block = usual;
  simulation.run(45s);
  CHECK(simulation.run(10s).longest_queue / 1ms < 50);
}

TEST_CASE("A display of 59.94 Hz that is reported as 59 is locked to all the same") {
  Simulation simulation({.hertz = 59.94, .reported_hertz = 59}, Pacing::Automatic);
  simulation.run(2s);
  const auto tally = simulation.run(60s);
  CHECK(tally.skipped == 0);
  CHECK(tally.most_refreshes == 1);
}

TEST_CASE("A driver that does not wait for the display leaves the speed right") {
  Simulation simulation({.hertz = 60, .waits_for_display = false}, Pacing::Locked);
  const auto tally = simulation.run(60s);
  CHECK(std::abs(tally.frames / 60.0 - board::frames_per_second) < 0.3);
  CHECK(simulation.device.underruns == 0);
}

TEST_CASE("After a stall, play goes on at its usual speed and delay") {
  Simulation simulation({.hertz = 60}, GENERATE(Pacing::Locked, Pacing::Exact));
  simulation.run(5s);
  simulation.now += GENERATE(40ms, 200ms, 3000ms);
  CHECK(simulation.run(1s).frames < 76);
  simulation.run(10s);
  simulation.device.underruns = 0;
  const auto tally = simulation.run(30s);
  CHECK(simulation.device.underruns == 0);
  CHECK(tally.longest_queue / 1ms < 50);
}

TEST_CASE("Sound is dropped while a device takes none") {
  Simulation simulation({.hertz = 60}, Pacing::Automatic);
  simulation.run(1s);
  simulation.device.next_block = 1h;
  const auto tally = simulation.run(5s);
  CHECK(tally.dropped_sound > 290);
  CHECK(tally.longest_queue / 1ms < 60);
}

TEST_CASE("Only a display near 60 Hz or a multiple is locked to") {
  for (const double hertz : {59, 60, 119, 120, 180, 240}) {
    CHECK(FramePacer(Pacing::Automatic, hertz).locked());
  }
  for (const double hertz : {0, 30, 50, 75, 100, 144, 165}) {
    CHECK_FALSE(FramePacer(Pacing::Automatic, hertz).locked());
  }
  CHECK(FramePacer(Pacing::Locked, 165).locked());
  CHECK_FALSE(FramePacer(Pacing::Locked, 144).locked());
}

} // namespace
} // namespace waka::play
