#include "libretro/core.hpp"

#include "game/profile/profiles.hpp"
#include "history/bytes.hpp"
#include "libretro/retropad.hpp"
#include "play/high_score_keeper.hpp"

#include <algorithm>

namespace waka::libretro {
namespace {

/// The DC level is a running mean of 2^11 samples, which puts the filter's corner at 7.5 Hz.
constexpr unsigned dc_shift = 11;
constexpr u32 highest_dc_level = (u32{audio::loudest_sample} + 1) << dc_shift;
constexpr int sound_gain = 4;

/// Bits of the answer to `RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE`.
enum class Wish : u8 { Picture = 1, StateForRunAhead = 4 };

bool wishes(const Callbacks& frontend, Wish wish) {
  const auto bits = frontend.ask<int>(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE);
  return bits ? (*bits & static_cast<int>(wish)) != 0 : wish == Wish::Picture;
}

} // namespace

Core::Core(const romset::RomSet& set, const Callbacks& frontend)
    : frontend_(&frontend), machine_(set.chips), factory_switches_(set.switches),
      profile_(game::find_profile(machine_.roms())), states_(set.chips), save_ram_(set.name) {
  show_options_for(game::switches_of(profile_.get()), frontend);
  update_options();
  system_ram_.copy_from(machine_);
}

void Core::update_options() {
  options_ = read_options(game::switches_of(profile_.get()), factory_switches_, *frontend_);
}

void Core::run_frame() {
  if (frontend_->ask<bool>(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE).value_or(false)) {
    update_options();
  }
  // Every frame, since a loaded state brings the switches that it was saved with.
  machine_.set_switches(options_.switches);
  machine_.set_bus_waits(options_.bus_waits);

  machine_.set_outputs({.picture = wishes(*frontend_, Wish::Picture)});

  panel_.hold(read_pads(*frontend_, options_.switches.cocktail) | options_.toggles);
  machine_.set_controls(panel_.sample());

  system_ram_.write_back(machine_);
  emulate_frame();
  system_ram_.copy_from(machine_);
  send_picture();
  send_sound();
}

void Core::emulate_frame() {
  if (!profile_) {
    machine_.run_frame();
    return;
  }
  play::HighScoreKeeper keeper(save_ram_.record());
  keeper.begin_frame(*profile_, machine_.state());
  machine_.run_frame();
  for (const game::RamWrite write : keeper.end_frame(*profile_, machine_.state(), true)) {
    machine_.poke(write.address, write.value);
  }
  if (keeper.record() != save_ram_.record()) {
    save_ram_.set_record(keeper.record());
  }
}

void Core::send_picture() {
  if (machine_.outputs().picture) {
    video::to_upright_rgb(machine_.picture(), machine_.roms().graphics().palette(), pixels_);
  }
  frontend_->show_picture(pixels_.data(), video::upright_width, video::upright_height,
                          video::upright_width * sizeof(u32));
}

/// The front end does the resampling: a resampler's memory here could not be saved in a state.
void Core::send_sound() {
  stereo_.clear();
  for (const audio::Sample sample : machine_.take_sound()) {
    const int swing = sample - static_cast<int>(dc_level_ >> dc_shift);
    dc_level_ += swing;
    stereo_.insert(stereo_.end(), 2, static_cast<std::int16_t>(sound_gain * swing));
  }
  for (std::span<const std::int16_t> rest = stereo_; !rest.empty();) {
    const std::size_t taken = frontend_->play_sound(rest.data(), rest.size() / 2);
    rest = rest.subspan(taken == 0 ? rest.size() : std::min(2 * taken, rest.size()));
  }
}

std::size_t Core::state_size() {
  return history::RawStates::size() + sizeof(play::ControlPanel::Snapshot) + 2 * sizeof(u32);
}

void Core::save_state(std::span<u8> bytes) {
  system_ram_.write_back(machine_);
  states_.save(machine_.state(), bytes);
  history::Writer out;
  out(panel_.snapshot(), dc_level_, save_ram_.record());
  std::ranges::copy(out.bytes(), bytes.subspan(history::RawStates::size()).begin());
}

void Core::load_state(std::span<const u8> bytes) {
  const board::State state = states_.load(bytes);
  play::ControlPanel::Snapshot panel{};
  u32 dc_level = 0;
  u32 record = 0;
  history::Reader(bytes.subspan(history::RawStates::size_of(bytes)))(panel, dc_level, record);

  machine_.restore(state);
  panel_.restore(panel);
  dc_level_ = std::min(dc_level, highest_dc_level);
  // An old state must not lower the record. But frames that were run ahead must not raise it, and
  // run-ahead's second instance of the core has no other way to learn it.
  if (wishes(*frontend_, Wish::StateForRunAhead)) {
    save_ram_.set_record(record);
  }
  system_ram_.copy_from(machine_);
}

} // namespace waka::libretro
