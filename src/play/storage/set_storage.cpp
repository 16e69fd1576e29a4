#include "play/storage/set_storage.hpp"

#include "host/files.hpp"
#include "host/folder_lock.hpp"
#include "host/media/png.hpp"
#include "host/run/saved_files.hpp"
#include "play/storage/set_folder.hpp"
#include "practice/pattern/picture.hpp"

#include <fmt/core.h>

namespace waka::play {
namespace {

namespace fs = std::filesystem;

/// A record is saved once it has stood for five seconds, so that no dot waits for the disk.
constexpr unsigned frames_before_saving = 300;

} // namespace

SetStorage::SetStorage(session::Session& session, fs::path data, Notices& notices)
    : session_(session), data_(std::move(data)), notices_(notices) {
  open_files();
  session.configure(
      {.switches = file_->settings().switches,
       .sprites = (every_build_file_ ? every_build_file_ : file_)->settings().sprites});
  session.attach(high_score_);
  session.attach(static_cast<Recorder&>(*this));
  session.attach(static_cast<Driver&>(*this));
}

void SetStorage::open_files() {
  const auto open = [&, switches = session::SwitchTable(session_)](const fs::path& folder) {
    SetFile file(folder, switches, session_.settings());
    for (const std::string& problem : file.problems()) {
      notices_.complain(problem + ". Nothing is saved to that file until it is fixed");
    }
    return file;
  };
  set_name_ = session_.set().name;
  folder_ = open_set_folder(session_, data_, notices_);
  file_ = open(folder_);
  // A homebrew set's name changes with each build, but the sprites that it needs do not.
  every_build_file_.reset();
  if (const std::string lasting = romset::lasting_name(set_name_); lasting != set_name_) {
    every_build_file_ = open(data_ / "sets" / host::from_utf8(lasting + "-every-build"));
  }
  standing_record_ = file_->high_score();
  high_score_.set_record(standing_record_);
  resumed_ = false;
}

/// The debugger's `reload` can bring edited chips, which are another set.
void SetStorage::restarted(session::Session& session) {
  if (session.set().name != set_name_) {
    close();
    open_files();
  }
}

void SetStorage::frame_ended(const board::State& /*state*/) {
  const u32 record = high_score_.record();
  frames_standing_ = std::exchange(standing_record_, record) == record ? frames_standing_ + 1 : 0;
  if (frames_standing_ == frames_before_saving) {
    notices_.attempt([&] { file_->keep_high_score(record); });
  }
}

void SetStorage::restarting() {
  if (recording()) {
    stop_recording();
    notices_.warn("Recording has stopped, since a replay cannot include the loading of a state");
  }
}

void SetStorage::set_switch(const game::DipSwitch& dip, const game::DipSwitch::Choice& choice) {
  session::BoardSettings settings = session_.settings();
  dip.write(settings.switches, choice);
  session_.configure(settings);
  file_->keep_switch(dip, choice);
}

void SetStorage::set_sprites(unsigned count) {
  session::BoardSettings settings = session_.settings();
  settings.sprites = count;
  session_.configure(settings);
  (every_build_file_ ? every_build_file_ : file_)->keep_sprites(count);
}

fs::path SetStorage::slot(int number) const {
  return folder_ / fmt::format("slot{}.state", number);
}

void SetStorage::save_slot(int number) const {
  session_.refuse_if_clean("states");
  host::create_folder(folder_);
  host::write_file(slot(number), session_.save_game());
}

std::optional<base::Image> SetStorage::slot_picture(int number) const {
  try {
    const base::Bytes file = host::read_file(slot(number));
    return base::upright_image(session_.read_state(file).machine);
  } catch (const InputError&) {
    return std::nullopt; // Loading it says why.
  }
}

void SetStorage::keep_game() {
  if (session_.worth_keeping()) {
    host::create_folder(folder_);
    host::write_file(kept_game(), session_.save_game());
  } else if (resumed_) {
    discard_kept_game();
  }
}

bool SetStorage::has_kept_game() const {
  std::error_code unreadable;
  return exists(kept_game(), unreadable);
}

void SetStorage::resume_kept_game() {
  host::load_state(session_, kept_game());
  resumed_ = true;
}

void SetStorage::discard_kept_game() {
  resumed_ = false;
  if (std::error_code failed; !remove(kept_game(), failed) && failed) {
    throw InputError(
        fmt::format("cannot remove {}: {}", host::to_utf8(kept_game()), failed.message()));
  }
}

void SetStorage::stop_recording() {
  if (recording_from_) {
    save_replay(*recording_from_);
    recording_from_.reset();
  }
}

void SetStorage::save_replay(Tick from) {
  save_numbered(replay_folder(), ".replay", session_.save_replay(from));
}

void SetStorage::save_screenshot(const base::Image& image) const {
  save_numbered(data_ / "screenshots", ".png", host::encode_png(image));
}

void SetStorage::save_pattern(const practice::Pattern& pattern) const {
  const fs::path replay =
      save_numbered(data_ / "patterns", ".replay",
                    history::encode_replay(pattern.played().replay(), session_.label()));
  const fs::path picture =
      host::unused_path(replay.parent_path(), host::to_utf8(replay.stem()), ".png");
  host::write_file(picture, host::encode_png(picture_of(pattern)));
  notices_.say("Saved " + host::to_utf8(picture));
}

fs::path SetStorage::save_numbered(const fs::path& folder, std::string_view extension,
                                   const base::Bytes& contents) const {
  const host::FolderLock lock(folder);
  fs::path file = host::unused_path(folder, session_.set().name, extension);
  host::write_file(file, contents);
  notices_.say("Saved " + host::to_utf8(file));
  return file;
}

void SetStorage::close() {
  notices_.attempt([&] { file_->keep_high_score(high_score_.record()); });
  notices_.attempt([&] { stop_recording(); });
}

} // namespace waka::play
