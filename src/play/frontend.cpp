#include "play/frontend.hpp"

#include "base/archive_format.hpp"
#include "base/text.hpp"
#include "game/profile/profiles.hpp"
#include "history/envelope.hpp"
#include "host/files.hpp"
#include "host/loader/scan.hpp"
#include "host/run/saved_files.hpp"
#include "host/user_folders.hpp"
#include "overlay/render.hpp"
#include "practice/drawing.hpp"
#include "romset/foreign.hpp"
#include "session/new_game.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::play {

namespace fs = std::filesystem;

namespace {

/// Such a run is not the player's game, and so neither resumes one nor is kept.
bool is_scripted(const host::RunOptions& options) {
  return options.frames || !options.inputs.empty();
}

bool says_what_to_play(const host::RunOptions& options) {
  return is_scripted(options) || options.says_how_long() || options.awaits_result() ||
         !options.load_state.empty() || !options.record.empty() || !options.pokes.empty() ||
         options.start_level;
}

/// Whatever goes on to open the file says why it cannot.
base::Bytes start_if_readable(const fs::path& file) {
  try {
    return host::read_start(file, base::archive_signature_size);
  } catch (const InputError&) {
    return {};
  }
}

} // namespace

Frontend::Frontend(UserFolders folders, const SettingsFile::InputSpeller& spell)
    : folders_(std::move(folders)), settings_file_(folders_.config / "settings.toml", spell),
      settings_(settings_file_.settings()), recent_(folders_.data / "recent.toml"),
      first_start_(recent_.entries().empty()) {
  for (const std::string& problem : settings_file_.problems()) {
    notices_.complain(problem + ". Settings are not saved until that is fixed");
  }
}

void Frontend::start(host::RunOptions options) {
  std::ranges::copy(rom_folders(), std::back_inserter(options.machine.rom_path));
  options.machine.profile_folder = host::profile_folder(folders_.config);
  auto next = std::make_unique<session::Session>(options.machine.load_program());
  if (session_) {
    replacing_();
    notices_.attempt([&] { close(); });
  }
  session_ = std::move(next);
  storage_.emplace(*session_, folders_.data, notices_);
  run_.emplace(*session_, options, host::RunFiles::Place::Window,
               [this](const std::string& warning) { notices_.complain(warning); });
  session_->attach(live_input_.emplace(inputs_.panel(), session_->state()));
  begin_practice(!is_scripted(options));
  set_paused(false);
  offer_ = !says_what_to_play(options) && storage_->has_kept_game();
  if (!options.machine.sprites.empty()) {
    notices_.attempt([&] { storage_->set_sprites(session_->settings().sprites); });
  }
  sound_asked_for_ = options.sound.empty() ? sound_asked_for_ : options.sound_model();
  choose_outputs();
  layers_asked_for_ = options.parsed_layers();
  dimming_asked_for_ =
      options.dimming ? std::optional(static_cast<int>(*options.dimming)) : std::nullopt;
  show_overlay(options.overlay || overlay_shown_);
  if (!says_what_to_play(options)) {
    skip_self_test();
  }
  const romset::RomSet& set = session_->set();
  for (const std::string& warning : set.warnings) {
    notices_.warn(warning);
  }
  const std::string rom =
      set.source.empty() ? "" : host::to_utf8(absolute(host::from_utf8(set.source)));
  const std::string& name = options.machine.patches.empty() ? set.name : options.machine.set;
  notices_.attempt([&] { recent_.add({set.title, rom, rom.empty() ? "" : name}); });
}

void Frontend::close() {
  keep_players_files();
  run_->finish();
}

void Frontend::keep_players_files() {
  if (!is_scripted(run_->options())) {
    notices_.attempt([&] { storage_->keep_game(); });
  }
  storage_->close();
}

void Frontend::resume() {
  notices_.attempt([&] {
    storage_->resume_kept_game();
    set_paused(true);
    awaiting_player_ = true;
    say_loaded("your last game. Move to continue");
  });
}

void Frontend::say_loaded(const std::string& what) {
  if (const fs::path& record = run_->options().record; !record.empty()) {
    notices_.complain("the recording in " + host::to_utf8(record) + " starts again from this load");
  }
  notices_.say("Loaded " + what);
}

bool Frontend::open_set(const std::string& rom, const std::string& set) {
  return notices_.attempt([&] { start({.machine = {.rom = rom, .set = set}}); });
}

bool Frontend::open_file(const fs::path& file) {
  const std::string name = base::to_lower(host::to_utf8(file.filename()));
  const base::Bytes start = start_if_readable(file);
  const auto kind = history::kind_of(start, base::starts_like_archive(start) ? "" : name);
  if (!kind && romset::is_patch(name, start)) {
    std::vector<fs::path> patches = machine_options().patches;
    patches.push_back(file);
    return restart_with(std::move(patches));
  }
  if (!kind) {
    return open_set(host::to_utf8(file));
  }
  return notices_.attempt([&] {
    if (kind == history::FileKind::State) {
      host::load_state(*session_, file);
    } else {
      host::load_replay(*session_, file);
      paused_ = false;
    }
    say_loaded(host::to_utf8(file.filename()));
  });
}

bool Frontend::remove_patch(std::size_t index) {
  std::vector<fs::path> patches = machine_options().patches;
  patches.erase(patches.begin() + static_cast<std::ptrdiff_t>(index));
  return restart_with(std::move(patches));
}

bool Frontend::restart_with(std::vector<fs::path> patches) {
  host::MachineOptions machine = machine_options();
  for (const fs::path& folder : rom_folders()) {
    std::erase(machine.rom_path, folder); // `start` adds them.
  }
  machine.cheats.clear();
  for (const game::Cheat& cheat : session::Cheats::offered(*session_)) {
    if (session_->cheats().is_on(cheat.name)) {
      machine.cheats.push_back(cheat.name);
    }
  }
  machine.patches = std::move(patches);
  return notices_.attempt([&] {
    session_->refuse_if_clean("patches");
    start({.machine = machine});
    notices_.say(machine.patches.empty()
                     ? "Running with no patch"
                     : "Patched with " + host::to_utf8(machine.patches.back().filename()));
  });
}

void Frontend::perform(Action action) {
  notices_.attempt([&] { perform_or_throw(action); });
}

void Frontend::perform_or_throw(Action action) {
  if (awaiting_player_ && info(action).control != 0) {
    set_paused(false);
  }
  // No frame reads the stick while this pilot plans, and that can take minutes.
  if (autopilot() == pilot::Method::Perfect &&
      (info(action).control & board::control::stick) != 0) {
    session_->disengage();
  }
  switch (action) {
  case Action::Pause: set_paused(!paused_); break;
  case Action::Rewind: session_->refuse_if_clean("rewind"); break;
  case Action::FrameAdvance:
    session_->refuse_if_clean("frame steps");
    paused_ = true;
    run_frame();
    break;
  case Action::SaveState:
    storage_->save_slot(slot_);
    notices_.say(fmt::format("Saved slot {}", slot_));
    break;
  case Action::LoadState: load_slot(); break;
  case Action::NextSlot:
    move_slot(1);
    notices_.say(fmt::format("Slot {}", slot_));
    break;
  case Action::Record:
    storage_->recording() ? storage_->stop_recording() : storage_->start_recording();
    break;
  case Action::Overlay: show_overlay(!overlay_shown_); break;
  case Action::Autopilot: change_autopilot(1); break;
  case Action::Screenshot: storage_->save_screenshot(screenshot()); break;
  case Action::FullScreen:
    change_settings([](Settings& settings) { settings.full_screen = !settings.full_screen; });
    break;
  case Action::Reset:
    session_->timeline().reset();
    notices_.say("Reset");
    skip_self_test();
    break;
  case Action::Service: live_input_->toggle(board::control::test); break;
  case Action::RackTest: live_input_->toggle(board::control::rack); break;
  case Action::Quit: quitting_ = true; break;
  default: practise(action); break;
  }
}

void Frontend::load_slot() {
  const fs::path file = storage_->slot(slot_);
  if (std::error_code unreadable; !exists(file, unreadable)) {
    notices_.say(fmt::format("Slot {} is empty", slot_));
    return;
  }
  host::load_state(*session_, file);
  say_loaded(fmt::format("slot {}", slot_));
}

void Frontend::skip_self_test() {
  if (settings_.skip_self_test && !is_scripted(run_->options())) {
    session::skip_self_test(*session_);
  }
}

void Frontend::run_frame() {
  if (think()) {
    return;
  }
  const session::Stop stop = session_->play_frame();
  react_to(stop);
  report_training();
  if (stop == session::Stop::Desync) {
    notices_.complain(session_->explain(stop));
    session_->load_state(session_->saved_game()); // The rest of it is of no use.
  }
}

void Frontend::react_to(session::Stop stop) {
  if (run_->ends_at(stop)) {
    quitting_ = true;
  } else if (stop == session::Stop::PilotFinished) {
    notices_.say(session_->explain(stop));
  } else if (stop == session::Stop::ReplayEnded) {
    notices_.say(session_->explain(stop) + ". Play goes on from here");
  }
}

base::Image Frontend::picture(u64 run_ahead) const {
  return run_ahead > 0 ? base::upright_image(session_->timeline().ahead(run_ahead))
                       : base::upright_image(session_->machine());
}

void Frontend::show_overlay(bool on) {
  const auto lack = game::why_no_ghosts(session_->profile().get());
  if (on && lack) {
    notices_.complain(std::string(*lack));
  }
  overlay_shown_ =
      on && !lack && notices_.attempt([&] { session_->refuse_if_clean("the overlay"); });
}

void Frontend::toggle_layer(overlay::Layer layer) {
  overlay::Layers changed = layers();
  changed.set(layer, !changed.has(layer));
  layers_asked_for_.reset();
  change_settings([&](Settings& settings) { settings.layers = changed; });
}

void Frontend::change_dimming(int by) {
  const int changed = std::clamp(dimming() + by, dimming_range.least, dimming_range.most);
  dimming_asked_for_.reset();
  change_settings([&](Settings& settings) { settings.dimming = changed; });
}

void Frontend::toggle_sound_model() {
  using enum base::SoundModel;
  const base::SoundModel other = sound_model() == Digital ? Cabinet : Digital;
  sound_asked_for_.reset();
  change_settings([&](Settings& settings) { settings.sound_model = other; });
  choose_outputs();
}

void Frontend::choose_outputs() {
  session_->set_outputs({.turns = sound_model() == base::SoundModel::Cabinet});
}

std::optional<overlay::DisplayList> Frontend::annotations() {
  auto list =
      overlay_shown_ ? overlay::draw(*session_, layers(), {.dimming = dimming()}) : std::nullopt;
  if (!list && (settings_.strip || coach_->trainer())) {
    list = {.bounds = {0, 0, video::upright_width, video::upright_height}};
  }
  if (list && coach_->trainer()) {
    draw_training(*list, *coach_->trainer());
  }
  if (list && settings_.strip) {
    draw_strip(*list, strip_of(*session_, *scorer_, record_files().records()));
  }
  return list;
}

std::optional<pilot::Method> Frontend::autopilot() const {
  return session_->pilot() ? std::optional(session_->pilot()->method()) : std::nullopt;
}

void Frontend::change_autopilot(int step) {
  constexpr auto methods = pilot::live_methods;
  const auto current = std::ranges::find(methods, autopilot()) - methods.begin();
  const std::size_t next = stepped(current, step, methods.size() + 1);
  if (next == methods.size()) {
    session_->disengage();
  } else {
    notices_.attempt([&] {
      if (const auto lack = session_->engage({methods.at(next)})) {
        notices_.warn(*lack);
      }
    });
  }
}

base::Image Frontend::screenshot() {
  const auto list = annotations();
  return list ? overlay::render(*list, picture(), overlay::default_scale) : picture();
}

void Frontend::set_paused(bool paused) {
  paused_ = paused;
  awaiting_player_ = false;
  inputs_.panel().forget_taps();
}

void Frontend::change_settings(const std::function<void(Settings&)>& change) {
  change(settings_);
  notices_.attempt([&] { settings_file_.save(settings_); });
}

std::vector<fs::path> Frontend::rom_folders() const {
  const auto home = host::home_folder();
  std::vector<fs::path> folders;
  for (const std::string& folder : settings_.rom_path) {
    const bool in_home = home && folder.starts_with("~/");
    folders.push_back(host::from_utf8(in_home ? *home + folder.substr(1) : folder));
  }
  return folders;
}

} // namespace waka::play
