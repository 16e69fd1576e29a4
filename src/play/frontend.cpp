#include "play/frontend.hpp"

#include "base/text.hpp"
#include "game/profile/profiles.hpp"
#include "host/files.hpp"
#include "host/user_folders.hpp"
#include "overlay/render.hpp"
#include "romset/load.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::play {

namespace fs = std::filesystem;

Frontend::Frontend(UserFolders folders, const SettingsFile::InputSpeller& spell)
    : folders_(std::move(folders)), settings_file_(folders_.config / "settings.toml", spell),
      settings_(settings_file_.settings()), recent_(folders_.data / "recent.toml"),
      first_start_(recent_.entries().empty()) {
  for (const std::string& problem : settings_file_.problems()) {
    notices_.complain(problem + ". Settings are not saved until that is mended");
  }
}

void Frontend::start(std::unique_ptr<GameSession> session) {
  if (cabinet_) {
    replacing_();
    notices_.attempt([&] { cabinet_->close(); });
  }
  const Opening opening = session->opening();
  const romset::RomSet& set = cabinet_.emplace(std::move(session), folders_.data, notices_).set();
  paused_ = false;
  layers_asked_for_ = opening.layers;
  show_overlay(opening.overlay || overlay_shown_);
  if (opening.autopilot) {
    cabinet_->engage(*opening.autopilot);
  }
  for (const std::string& warning : set.warnings) {
    notices_.warn(warning);
  }
  const std::string rom = set.source.empty() ? "" : host::to_utf8(absolute(set.source));
  notices_.attempt([&] { recent_.add({set.title, rom, rom.empty() ? "" : set.name}); });
}

bool Frontend::open_set(const std::string& rom, const std::string& set) {
  return notices_.attempt([&] {
    start(plain_session(romset::load({rom, set, romset::search_folders(rom_folders())}),
                        folders_.config / "profiles"));
  });
}

bool Frontend::open_file(const fs::path& file) {
  const std::string extension = base::to_lower(host::to_utf8(file.extension()));
  if (extension != ".state" && extension != ".replay") {
    return open_set(host::to_utf8(file));
  }
  return notices_.attempt([&] {
    if (extension == ".state") {
      cabinet_->load_state(file);
    } else {
      cabinet_->play_replay(file);
      paused_ = false;
    }
    notices_.say("Loaded " + host::to_utf8(file.filename()));
  });
}

void Frontend::perform(Action action) {
  notices_.attempt([&] { perform_or_throw(action); });
}

void Frontend::perform_or_throw(Action action) {
  switch (action) {
  case Action::Pause: set_paused(!paused_); break;
  case Action::FrameAdvance:
    paused_ = true;
    run_frame();
    break;
  case Action::SaveState:
    cabinet_->save_state(cabinet_->memory().slot(slot_));
    notices_.say(fmt::format("Saved slot {}", slot_));
    break;
  case Action::LoadState: load_slot(); break;
  case Action::NextSlot:
    move_slot(1);
    notices_.say(fmt::format("Slot {}", slot_));
    break;
  case Action::Record:
    cabinet_->recording() ? cabinet_->stop_recording() : cabinet_->start_recording();
    break;
  case Action::Overlay: show_overlay(!overlay_shown_); break;
  case Action::Autopilot: change_autopilot(1); break;
  case Action::Screenshot: cabinet_->save_screenshot(screenshot()); break;
  case Action::FullScreen:
    change_settings([](Settings& settings) { settings.full_screen = !settings.full_screen; });
    break;
  case Action::Reset:
    cabinet_->timeline().reset();
    notices_.say("Reset");
    break;
  case Action::Service: cabinet_->toggle(board::control::test); break;
  case Action::RackTest: cabinet_->toggle(board::control::rack); break;
  case Action::Quit: quitting_ = true; break;
  default: break;
  }
}

void Frontend::load_slot() {
  const fs::path file = cabinet_->memory().slot(slot_);
  if (std::error_code unreadable; !exists(file, unreadable)) {
    notices_.say(fmt::format("Slot {} is empty", slot_));
    return;
  }
  cabinet_->load_state(file);
  notices_.say(fmt::format("Loaded slot {}", slot_));
}

std::span<const audio::Sample> Frontend::run_frame() {
  const bool was_replaying = cabinet_->replaying();
  const board::Controls live = sample_controls();
  const auto sound = cabinet_->run_frame(live);
  if (was_replaying && !cabinet_->replaying() && live == 0) {
    notices_.say("End of the replay. Play goes on from here");
  }
  return sound;
}

void Frontend::show_overlay(bool on) {
  const auto lack = game::why_no_ghosts(cabinet_->profile().get());
  if (on && lack) {
    notices_.complain(std::string(*lack));
  }
  overlay_shown_ = on && !lack;
}

void Frontend::toggle_layer(overlay::Layer layer) {
  overlay::Layers changed = layers();
  changed.set(layer, !changed.has(layer));
  layers_asked_for_.reset();
  change_settings([&](Settings& settings) { settings.layers = changed; });
}

std::optional<overlay::DisplayList> Frontend::annotations() {
  return overlay_shown_ ? cabinet_->annotations(layers()) : std::nullopt;
}

void Frontend::change_autopilot(int step) {
  using pilot::methods;
  const auto current = std::ranges::find(methods, cabinet_->autopilot()) - methods.begin();
  const std::size_t next = stepped(current, step, methods.size() + 1);
  if (next == methods.size()) {
    cabinet_->disengage();
  } else {
    notices_.attempt([&] { cabinet_->engage({methods.at(next)}); });
  }
}

base::Image Frontend::screenshot() {
  constexpr float overlay_scale = 3;
  const auto list = annotations();
  return list ? overlay::render(*list, cabinet_->picture(), overlay_scale) : cabinet_->picture();
}

void Frontend::set_paused(bool paused) {
  paused_ = paused;
  inputs_.panel().forget_taps();
}

void Frontend::change_settings(const std::function<void(Settings&)>& change) {
  change(settings_);
  notices_.attempt([&] { settings_file_.save(settings_); });
}

std::vector<fs::path> Frontend::rom_folders() const {
  const auto home = host::environment("HOME");
  std::vector<fs::path> folders;
  for (const std::string& folder : settings_.rom_path) {
    const bool in_home = home && folder.starts_with("~/");
    folders.push_back(host::from_utf8(in_home ? *home + folder.substr(1) : folder));
  }
  return folders;
}

} // namespace waka::play
