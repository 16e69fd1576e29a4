// For those who own the original set: it must play a game that was recorded in MAME.
#include "host/loader/load_set.hpp"
#include "host/user_folders.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/mame.hpp"
#include "support/programs.hpp"
#include "support/recordings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::test {
namespace {

/// The original's memory test comes before this frame, and its stack lies above these bytes.
constexpr u64 first_compared_frame = 297;
constexpr std::size_t compared_bytes = 0x300;

/// Feeds a set the recorded controls, and describes the first byte of 4C00-4EFF that is not as
/// recorded. Empty if there is none.
std::string first_departure(const romset::RomSet& set, std::span<const RecordedFrame> timeline) {
  board::Machine machine(set.chips, board::no_outputs);
  machine.set_switches(set.switches);
  machine.set_bus_waits(false);
  for (const RecordedFrame& recorded : timeline) {
    machine.set_controls(recorded.state.controls);
    machine.run_frame();
    const auto ram = std::span(machine.state().work_ram).first(compared_bytes);
    const auto [ours, theirs] = std::ranges::mismatch(ram, recorded.state.work_ram);
    if (recorded.frame >= first_compared_frame && ours != ram.end()) {
      return fmt::format("frame {}: {:04X} holds {:02X}, and {:02X} in the recording",
                         recorded.frame, 0x4C00 + (ours - ram.begin()), *ours, *theirs);
    }
  }
  return "";
}

TEST_CASE("the original program reproduces its recorded game") {
  const auto roms = host::environment("WAKA_ROMS");
  if (!roms) {
    SKIP("WAKA_ROMS does not name a folder or archive with the pacman set");
  }
  if (recorded_timeline().empty()) {
    SKIP("WAKA_TEST_DATA does not name a folder with original/timeline.jsonl.zst");
  }
  CHECK_THAT(first_departure(host::load_set({.rom = *roms, .set = "pacman"}), recorded_timeline()),
             Catch::Matchers::Equals(""));
}

TEST_CASE("Glimmer, standing in for the original, reproduces a game with the same controls") {
  const auto mame = find_program("mame");
  if (!mame || recorded_timeline().empty()) {
    SKIP(mame ? no_recordings : "MAME is not installed");
  }
  std::vector<RecordedFrame> timeline = recorded_timeline();
  REQUIRE(timeline[400].state.controls == board::control::coin);
  const romset::RomSet set = host::load_set({.rom = source_path("roms/glimmer/chips").string()});
  MameJob job{.frames = 1500, .switches = set.switches, .picture_interval = 0};
  timeline.resize(job.frames);
  for (const RecordedFrame& recorded : timeline) {
    job.controls.push_back(recorded.state.controls);
  }
  const MameResult result = run_mame(*mame, set.chips, job);
  for (std::size_t i = 0; i < job.frames; ++i) {
    std::ranges::copy(std::span(result.frames[i].ram).last(0x400),
                      timeline[i].state.work_ram.begin());
  }
  CHECK_THAT(first_departure(set, timeline), Catch::Matchers::Equals(""));

  timeline[295].state.work_ram[0x000] ^= 1; // Too early,
  timeline[296].state.work_ram[0x300] ^= 1; // too high,
  timeline[297].state.work_ram[0x2FF] ^= 1; // and just inside.
  CHECK_THAT(first_departure(set, timeline), contains("frame 298: 4EFF holds"));
}

} // namespace
} // namespace waka::test
