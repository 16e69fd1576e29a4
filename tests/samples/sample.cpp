#include "samples/sample.hpp"

#include "host/loader/profile_files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/mame.hpp"
#include "support/programs.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace waka::test {
namespace {

game::Profile profile_of_sample(std::string_view name) {
  return host::load_profile(source_path(fmt::format("roms/{0}/{0}.toml", name)));
}

} // namespace

session::Program sample_program(std::string_view name) {
  session::Program program;
  program.set.name = name;
  program.set.chips = bundled_chips(name);
  program.profiles.named = profile_of_sample(name);
  return program;
}

Sample::Sample(std::string_view name)
    : profile(profile_of_sample(name)),
      machine(std::make_shared<const board::Roms>(bundled_chips(name)), board::no_outputs) {}

game::Variable Sample::variable(std::string_view label, int offset) const {
  return {static_cast<u16>(profile.symbols.find(label).value() + offset)};
}

int Sample::byte(std::string_view label, int offset) const {
  return variable(label, offset).byte(machine.state());
}

int Sample::word(std::string_view label, int offset) const {
  return variable(label, offset).word(machine.state());
}

void Sample::set_byte(std::string_view label, int offset, int value) {
  machine.poke(variable(label, offset).address, static_cast<u8>(value));
}

void Sample::set_word(std::string_view label, int offset, int value) {
  set_byte(label, offset, value);
  set_byte(label, offset + 1, value >> 8);
}

void Sample::run_frame(board::Controls held) {
  held_.push_back(held);
  machine.set_controls(held);
  machine.run_frame();
}

int Sample::run_until(const std::function<bool()>& done, board::Controls held) {
  int frames = 0;
  for (; !done(); ++frames) {
    if (frames == 20'000) {
      throw std::runtime_error("what the test waits for has not happened");
    }
    run_frame(held);
  }
  return frames;
}

void Sample::start_game() {
  run_until([&] { return status().mode == game::Mode::Game; }, board::control::start1);
  run_until([&] { return status().stage == game::Stage::Playing; });
}

void Sample::compare_with_mame() const {
  const auto mame = find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  MameJob job;
  job.frames = static_cast<unsigned>(held_.size());
  job.controls = held_;
  job.picture_interval = 23;
  job.redraw = true; // Clearing the screen outlasts VBLANK.
  board::Machine fresh(machine.shared_roms(), {.sound = false});
  const MameResult result = run_mame(*mame, machine.roms().chips(), job);
  const std::string difference = first_difference(fresh, job, result);
  INFO(difference);
  CHECK(difference.empty());
}

} // namespace waka::test
