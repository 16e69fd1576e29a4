#include "play/storage/set_storage.hpp"

#include "host/files.hpp"
#include "host/folder_lock.hpp"
#include "host/media/png.hpp"
#include "play/storage/set_folder.hpp"

#include <fmt/core.h>

#include <set>

namespace waka::play {
namespace {

namespace fs = std::filesystem;

/// A record is saved once it has stood for five seconds, so that no dot waits for the disk.
constexpr unsigned frames_before_saving = 300;

/// A homebrew set's name changes with each build, but the sprites that it needs do not.
fs::path folder_for_every_build(const fs::path& data, const std::string& set) {
  const std::string lasting = romset::lasting_name(set);
  return data / "sets" / host::from_utf8(lasting == set ? set : lasting + "-every-build");
}

} // namespace

SetStorage::SetStorage(session::Session& session, const fs::path& data, Notices& notices)
    : session_(session), data_(data), folder_(open_set_folder(session, data, notices)),
      notices_(notices),
      file_(folder_, game::switches_of(session.profile().get()), session.settings()),
      board_file_(folder_for_every_build(data, session.set().name),
                  game::switches_of(session.profile().get()), session.settings()),
      high_score_(file_.high_score()), standing_record_(file_.high_score()) {
  std::set problems(file_.problems().begin(), file_.problems().end());
  problems.insert(board_file_.problems().begin(), board_file_.problems().end());
  for (const std::string& problem : problems) {
    notices.complain(problem + ". Nothing is saved to that file until it is mended");
  }
  session.configure(
      {.switches = file_.settings().switches, .sprites = board_file_.settings().sprites});
  session.attach(high_score_);
  session.attach(*this);
}

void SetStorage::frame_ended(const board::State& /*state*/) {
  const u32 record = high_score_.record();
  frames_standing_ = std::exchange(standing_record_, record) == record ? frames_standing_ + 1 : 0;
  if (frames_standing_ == frames_before_saving) {
    notices_.attempt([&] { file_.keep_high_score(record); });
  }
}

void SetStorage::restarting() {
  stop_recording();
}

void SetStorage::set_switch(const game::DipSwitch& dip, const game::DipSwitch::Choice& choice) {
  session::BoardSettings settings = session_.settings();
  dip.write(settings.switches, choice);
  session_.configure(settings);
  file_.keep_switch(dip, choice);
}

void SetStorage::set_sprites(unsigned count) {
  session::BoardSettings settings = session_.settings();
  settings.sprites = count;
  session_.configure(settings);
  board_file_.keep_sprites(count);
}

fs::path SetStorage::slot(int number) const {
  return folder_ / fmt::format("slot{}.state", number);
}

void SetStorage::save_slot(int number) const {
  host::create_folder(folder_);
  host::write_file(slot(number), session_.save_game());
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

void SetStorage::save_numbered(const fs::path& folder, std::string_view extension,
                               const base::Bytes& contents) const {
  const host::FolderLock lock(folder);
  const fs::path file = host::unused_path(folder, session_.set().name, extension);
  host::write_file(file, contents);
  notices_.say("Saved " + host::to_utf8(file));
}

void SetStorage::close() {
  notices_.attempt([&] { file_.keep_high_score(high_score_.record()); });
  notices_.attempt([&] { stop_recording(); });
}

} // namespace waka::play
