// Two frames of writes, as often as every other T-state, and the pixels and samples that a
// simulation of the FPGA's video and sound circuits made of them.
#include "board/bus.hpp"
#include "host/archive.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/programs.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <sstream>
#include <vector>

namespace waka::board {
namespace {

/// The files of one case, by name.
using SimulatedCase = std::map<std::string, std::vector<u8>>;

SimulatedCase read_case(const std::filesystem::path& archive, const std::string& name) {
  SimulatedCase files;
  host::ArchiveReader reader(archive);
  while (const auto member = reader.next()) {
    const std::filesystem::path path = member->path;
    if (member->is_file && path.parent_path().filename() == name) {
      files[path.filename().string()] = reader.read(1 << 20);
    }
  }
  return files;
}

/// The program is a HALT, so each frame ends exactly on its edge.
Chips chips_of(const SimulatedCase& files) {
  Chips chips = test::chips_with(test::Code{0x76});
  const auto fill = [&](const std::string& name, std::span<u8> chip) {
    REQUIRE(files.at(name).size() == chip.size());
    std::ranges::copy(files.at(name), chip.begin());
  };
  fill("random.5e", chips.graphics.tiles);
  fill("random.5f", chips.graphics.sprites);
  fill("random.4a", chips.graphics.colours);
  fill("random.1m", chips.waveforms);
  return chips;
}

struct Output {
  std::vector<u8> inks;
  std::vector<audio::Sample> samples;
};

/// No Z80 can write this often, so the test takes its place on the bus.
Output play_writes(Machine machine, const std::vector<u8>& text) {
  Output output;
  const auto end_frame = [&] {
    machine.run_frame();
    std::ranges::copy(machine.picture(), std::back_inserter(output.inks));
    std::ranges::copy(machine.take_sound(), std::back_inserter(output.samples));
  };
  std::istringstream lines(std::string(text.begin(), text.end()));
  Tick time = 0;
  u16 address = 0;
  unsigned value = 0;
  while (lines >> std::dec >> time >> std::hex >> address >> value) {
    if (frame_at(time) > machine.state().frame()) {
      end_frame();
    }
    Bus(machine).write(time - 2, address, low_byte(value));
  }
  while (machine.state().frames_done() < 2) {
    end_frame();
  }
  return output;
}

std::vector<audio::Sample> samples_of(const std::vector<u8>& bytes) {
  std::vector<audio::Sample> samples;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    samples.push_back(static_cast<audio::Sample>(make_word(bytes[i + 1], bytes[i])));
  }
  return samples;
}

template <class T> int count_differences(const std::vector<T>& ours, const std::vector<T>& theirs) {
  REQUIRE(ours.size() == theirs.size());
  return std::inner_product(ours.begin(), ours.end(), theirs.begin(), 0, std::plus{},
                            std::not_equal_to{});
}

TEST_CASE("every pixel and sample equals the gate-level model's") {
  const auto archive = test::test_data("fpga/writes.tar.zst");
  if (!archive) {
    SKIP("WAKA_TEST_DATA has no fpga/writes.tar.zst");
  }
  const std::string name = GENERATE("still", "tiles", "places", "looks", "colours", "flip", "all");
  const SimulatedCase files = read_case(*archive, name);
  for (const Shortcuts shortcuts : {no_shortcuts, Shortcuts{}}) {
    CAPTURE(name, shortcuts.whole_lines);
    Machine machine(chips_of(files));
    machine.set_shortcuts(shortcuts);
    const Output output = play_writes(machine, files.at("writes.txt"));
    CHECK(count_differences(output.inks, files.at("inks.bin")) == 0);
    if (name != "looks" &&
        name != "all") { // These switch sound off, which the model does 1 T late.
      CHECK(count_differences(output.samples, samples_of(files.at("samples.bin"))) == 0);
    }
  }
}

TEST_CASE("the first revision keeps the sound that differs from the gate-level model's") {
  const auto archive = test::test_data("fpga/writes.tar.zst");
  if (!archive) {
    SKIP("WAKA_TEST_DATA has no fpga/writes.tar.zst");
  }
  const SimulatedCase files = read_case(*archive, "colours");
  Machine machine(chips_of(files));
  machine.restore({.revision = Revision::First});
  const Output output = play_writes(machine, files.at("writes.txt"));
  CHECK(count_differences(output.samples, samples_of(files.at("samples.bin"))) == 126); // As 0.1.0.
}

} // namespace
} // namespace waka::board
