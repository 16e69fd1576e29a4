#include "play/cabinet.hpp"

#include "game/profile/profiles.hpp"
#include "host/files.hpp"
#include "host/folder_lock.hpp"
#include "host/media/png.hpp"
#include "host/saved_files.hpp"
#include "pilot/notes.hpp"
#include "play/input/control_panel.hpp"

#include <fmt/core.h>

namespace waka::play {
namespace {

namespace fs = std::filesystem;

/// A record is saved once it has stood for five seconds, so that no dot waits for the disk.
constexpr unsigned frames_before_saving = 300;

} // namespace

Cabinet::Cabinet(std::unique_ptr<GameSession> session, const fs::path& data, Notices& notices)
    : session_(std::move(session)), data_(data), notices_(&notices),
      profile_(session_->find_profile()),
      memory_(data / "sets" / host::from_utf8(set().name), game::switches_of(profile_.get()),
              set().switches),
      high_score_(memory_.high_score()), toggles_(state().controls & toggle_switches),
      replaying_(timeline().has_future()) {
  for (const std::string& problem : memory_.problems()) {
    notices.complain(problem + ". Nothing is saved to that file until it is mended");
  }
  session_->adopt(memory_.switches());
}

std::span<const audio::Sample> Cabinet::run_frame(board::Controls live) {
  begin_frame(live);
  const auto sound = session_->run_frame();
  end_frame();
  return sound;
}

void Cabinet::begin_frame(board::Controls live) {
  const bool taking_over = (live & board::control::stick) != 0;
  replaying_ = replaying_ && timeline().has_future() && !taking_over;
  if (taking_over) {
    disengage();
  }
  assisted_ = assisted_ || replaying_ || autopilot_;
  if (replaying_) {
    return;
  }
  timeline().discard_future();
  const board::Controls steered = autopilot_ ? autopilot_->steer(timeline().machine()) : 0;
  session_->begin_frame(live | steered | toggles_);
  if (profile_) {
    high_score_.begin_frame(*profile_, state());
  }
}

void Cabinet::end_frame() {
  if (replay_is_ours_) {
    check_replay();
  }
  session_->end_frame();
  if (replaying_) {
    replaying_ = timeline().has_future();
  } else if (profile_) {
    keep_high_score();
    const game::Status status = game::read_status(*profile_, state());
    assisted_ = assisted_ && status.mode == game::Mode::Game;
    if (autopilot_ && finish_line_.crossed(status)) {
      disengage();
      notices_->say("The autopilot has finished");
    }
  }
}

void Cabinet::check_replay() {
  if (const auto desync = timeline().desync()) {
    notices_->complain(fmt::format("the replay is out of step at frame {}, and has been stopped. "
                                   "Play it with the release of waka that recorded it",
                                   desync->frame));
    timeline().start_from(timeline().portrait());
  }
}

void Cabinet::keep_high_score() {
  const u32 record = high_score_.record();
  for (const auto& [address, value] : high_score_.end_frame(*profile_, state(), !assisted_)) {
    timeline().poke(address, value);
  }
  frames_since_record_ = high_score_.record() == record ? frames_since_record_ + 1 : 0;
  if (frames_since_record_ == frames_before_saving) {
    notices_->attempt([&] { memory_.keep_high_score(record); });
  }
}

base::Image Cabinet::picture(u64 run_ahead) const {
  const auto picture_of = [](const board::Machine& machine) {
    return base::upright_image(machine);
  };
  return run_ahead > 0 ? picture_of(timeline().ahead(run_ahead)) : picture_of(timeline().machine());
}

std::optional<overlay::DisplayList> Cabinet::annotations(overlay::Layers layers) {
  if (game::why_no_ghosts(profile_.get())) {
    return std::nullopt;
  }
  if (!journal_) {
    journal_.emplace(profile_);
  }
  journal_->follow(timeline());
  const auto notes = autopilot_ ? std::optional(pilot::notes_of(*autopilot_)) : std::nullopt;
  return overlay::draw({*profile_, state(), journal_->notes(), layers, notes ? &*notes : nullptr});
}

void Cabinet::engage(const Flight& flight) {
  if (!profile_) {
    throw InputError("there is no profile for this program, so an autopilot cannot see its maze");
  }
  autopilot_.emplace(flight.method, profile_, flight.seed);
  finish_line_ = pilot::FinishLine(flight.until_level);
}

std::optional<pilot::Method> Cabinet::autopilot() const {
  return autopilot_ ? std::optional(autopilot_->method()) : std::nullopt;
}

void Cabinet::set_switch(const game::DipSwitch& dip, const game::DipSwitch::Choice& choice) {
  board::Switches switches = state().switches;
  dip.write(switches, choice);
  timeline().set_switches(switches);
  memory_.keep_switch(dip, choice);
}

history::SetLabel Cabinet::label() const {
  return {set().name, set().chips == romset::bundled_game().chips};
}

debug::Program Cabinet::program() const {
  return debug::describe_program(session_->find_profile(), set().source, session_->symbol_files(),
                                 [this](const std::string& text) { notices_->complain(text); });
}

void Cabinet::reload() {
  stop_recording();
  session_->reload();
  restarted();
}

void Cabinet::save_state(const fs::path& file) const {
  host::create_folder(file.parent_path());
  host::save_state(file, timeline().portrait(), label());
}

void Cabinet::load_state(const fs::path& file) {
  const board::Machine loaded = host::load_state(file, timeline().machine(), label());
  stop_recording();
  timeline().start_from(loaded);
  restarted();
}

void Cabinet::play_replay(const fs::path& file) {
  history::Replay replay = host::load_replay(file, timeline().machine(), label());
  stop_recording();
  timeline().play(std::move(replay));
  restarted();
}

/// A file from another release of the bundled game brings other ROMs with it.
void Cabinet::restarted() {
  profile_ = session_->find_profile();
  journal_.reset();
  disengage();
  toggles_ = state().controls & toggle_switches;
  replaying_ = replay_is_ours_ = timeline().has_future();
}

void Cabinet::stop_recording() {
  if (recording_from_) {
    save_replay(*recording_from_);
    recording_from_.reset();
  }
}

void Cabinet::save_replay(Tick from) {
  const host::FolderLock lock(replay_folder());
  const fs::path file = host::unused_path(replay_folder(), set().name, ".replay");
  host::save_replay(file, timeline().replay(from), label());
  notices_->say("Saved " + host::to_utf8(file));
}

void Cabinet::save_screenshot(const base::Image& image) const {
  const fs::path folder = data_ / "screenshots";
  const host::FolderLock lock(folder);
  const fs::path file = host::unused_path(folder, set().name, ".png");
  host::write_file(file, host::encode_png(image));
  notices_->say("Saved " + host::to_utf8(file));
}

void Cabinet::close() {
  notices_->attempt([&] { memory_.keep_high_score(high_score_.record()); });
  notices_->attempt([&] { stop_recording(); });
  session_->finish();
}

} // namespace waka::play
