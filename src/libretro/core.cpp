#include "libretro/core.hpp"

#include "history/bytes.hpp"
#include "libretro/retropad.hpp"

#include <algorithm>
#include <bit>

namespace waka::libretro {
namespace {

/// In a state, the top byte of the record's field is the mark of an assisted game.
constexpr u32 assisted_flag = 1U << 24U;
constexpr u32 record_mask = assisted_flag - 1;

float next_float(history::Reader& in) {
  return std::bit_cast<float>(in.next<u32>());
}

/// Bits of the answer to `RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE`.
enum class Wish : u8 { Picture = 1, StateForRunAhead = 4 };

bool wishes(const Callbacks& frontend, Wish wish) {
  const auto bits = frontend.ask<int>(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE);
  return bits ? (*bits & static_cast<int>(wish)) != 0 : wish == Wish::Picture;
}

} // namespace

Core::Core(const romset::RomSet& set, const Callbacks& frontend)
    : frontend_(&frontend), session_({set}, {}, history::Keep::Recent),
      hidden_sprites_(
          session_, "set Sprites to 8 in the core's options",
          [&frontend](const std::string& text) { frontend.report(RETRO_LOG_WARN, text); }),
      states_(set.chips), save_ram_(set) {
  session_.attach(pads_);
  session_.attach(high_score_);
  session_.attach(hidden_sprites_);
  show_options_for(session::SwitchTable(session_).switches(), frontend);
  update_options();
  system_ram_.copy_from(session_.machine());
}

void Core::update_options() {
  options_ = read_options(session::SwitchTable(session_), session_.set().switches, *frontend_);
}

void Core::run_frame() {
  if (frontend_->ask<bool>(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE).value_or(false)) {
    update_options();
  }
  // Every frame, since a loaded state brings the settings that it was saved with.
  session_.configure(options_.board);
  session_.set_outputs({.picture = wishes(*frontend_, Wish::Picture),
                        .turns = options_.sound == base::SoundModel::Cabinet});
  sound_stage_.set_model(options_.sound);

  panel_.hold(read_pads(*frontend_, options_.board.switches.cocktail) | options_.toggles);
  pads_.held = panel_.sample();
  high_score_.set_record(save_ram_.record());
  system_ram_.write_back(session_.timeline());

  session_.play_frame();

  system_ram_.copy_from(session_.machine());
  if (high_score_.record() != save_ram_.record()) {
    save_ram_.set_record(high_score_.record());
  }
  send_picture();
  send_sound();
}

void Core::send_picture() {
  const board::Machine& machine = session_.machine();
  if (machine.outputs().picture) {
    video::to_upright_rgb(machine.picture(), machine.roms().graphics().palette(), pixels_);
  }
  frontend_->show_picture(pixels_.data(), video::upright_width, video::upright_height,
                          video::upright_width * sizeof(u32));
}

/// The front end does the resampling: a resampler's memory here could not be saved in a state.
void Core::send_sound() {
  stereo_.clear();
  for (const float level : sound_stage_.process(session_.sound())) {
    stereo_.insert(stereo_.end(), 2,
                   static_cast<std::int16_t>(std::clamp(level, -32767.0F, 32767.0F)));
  }
  for (std::span<const std::int16_t> rest = stereo_; !rest.empty();) {
    const std::size_t taken = frontend_->play_sound(rest.data(), rest.size() / 2);
    rest = rest.subspan(taken == 0 ? rest.size() : std::min(2 * taken, rest.size()));
  }
}

std::size_t Core::state_size() {
  return history::RawStates::size() + sizeof(session::ControlPanel::Snapshot) + 4 * sizeof(u32);
}

void Core::save_state(std::span<u8> bytes) {
  system_ram_.write_back(session_.timeline());
  states_.save(session_.state(), bytes);
  history::Writer out;
  const auto [offset, capacitor, sum] = sound_stage_.memory();
  const u32 record = (save_ram_.record() & record_mask) | (session_.assisted() ? assisted_flag : 0);
  out(panel_.snapshot(), std::bit_cast<u32>(offset), record, std::bit_cast<u32>(capacitor),
      std::bit_cast<u32>(sum));
  std::ranges::copy(out.bytes(), bytes.subspan(history::RawStates::size()).begin());
}

void Core::load_state(std::span<const u8> bytes) {
  history::RawStates states = states_;
  const history::SavedState saved = session_.decode_for_set([&](const board::Machine& own) {
    board::Machine machine = session_.machine();
    if (own.shared_roms() != machine.shared_roms()) {
      machine.set_roms(own.shared_roms());
      states = history::RawStates(own.roms().chips());
    }
    machine.restore(states.load(bytes));
    return history::SavedState{machine};
  });
  session::ControlPanel::Snapshot panel{};
  u32 offset = 0;
  u32 record = 0;
  history::Reader in(bytes.subspan(history::RawStates::size_of(bytes)));
  in(panel, offset, record);
  // Version 1 had only the offset, in fixed point.
  const auto sound =
      history::RawStates::version_of(bytes) == history::Version::First
          ? base::SoundStage::Memory{1 + static_cast<float>(offset) / 2048}
          : base::SoundStage::Memory{std::bit_cast<float>(offset), next_float(in), next_float(in)};

  const bool for_run_ahead = wishes(*frontend_, Wish::StateForRunAhead);
  const bool rewound = !for_run_ahead && note_load(saved.machine.state().now());
  states_ = states;
  session_.load_state(saved);
  session_.timeline().set_assisted(rewound || (record & assisted_flag) != 0);
  panel_.restore(panel);
  sound_stage_.restore(sound);
  // An old state must not lower the record. But frames that were run ahead must not raise it, and
  // run-ahead's second instance of the core has no other way to learn it.
  if (for_run_ahead) {
    save_ram_.set_record(record & record_mask);
  }
  system_ram_.copy_from(session_.machine());
}

/// Returns whether the load is part of a rewind. A front end does not say so, but it then loads an
/// earlier state after every frame, and at the end of its buffer the same one.
bool Core::note_load(Tick time) {
  const std::optional<Tick> last = std::exchange(last_loaded_, time);
  const bool at_once = last && session_.state().frame() <= board::frame_at(*last) + 1;
  rewinding_ = at_once && (time < *last || (time == *last && rewinding_));
  return rewinding_;
}

} // namespace waka::libretro
