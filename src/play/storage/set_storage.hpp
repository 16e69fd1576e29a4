#pragma once

#include "base/image.hpp"
#include "play/notices.hpp"
#include "play/storage/set_file.hpp"
#include "practice/pattern/pattern.hpp"
#include "session/drivers/high_score.hpp"
#include "session/session.hpp"

namespace waka::play {

/// What is kept in the data folder for the set in play: its switches, high score, slots, kept
/// game, replays and screenshots. A file that cannot be written is an `InputError`.
class SetStorage final : public session::Recorder, public session::Driver {
public:
  /// Gives the session, which is at power-on, the settings that the set was left with.
  SetStorage(session::Session& session, std::filesystem::path data, Notices& notices);
  SetStorage(const SetStorage&) = delete;
  SetStorage& operator=(const SetStorage&) = delete;

  const std::filesystem::path& folder() const { return folder_; }
  const SetFile& file() const { return *file_; }

  void set_switch(const game::DipSwitch& dip, const game::DipSwitch::Choice& choice);
  void set_sprites(unsigned count);

  std::filesystem::path slot(int number) const;
  void save_slot(int number) const;

  /// Nothing if it is empty, or cannot be loaded.
  std::optional<base::Image> slot_picture(int number) const;

  /// Saves the game in progress, if it is worth keeping. If the kept game has been resumed and is
  /// over, removes it.
  void keep_game();
  bool has_kept_game() const;
  void resume_kept_game();
  void discard_kept_game();

  void start_recording() { recording_from_ = session_.timeline().now(); }
  bool recording() const { return recording_from_.has_value(); }
  void stop_recording();

  /// Saves a replay of everything since power-on, or since the last state was loaded.
  void save_whole_replay() { save_replay(0); }

  std::filesystem::path replay_folder() const { return data_ / "replays"; }

  void save_screenshot(const base::Image& image) const;

  /// As a replay, and a picture of the same name.
  void save_pattern(const practice::Pattern& pattern) const;

  /// Saves what is not saved yet.
  void close();

  void frame_ended(const board::State& state) override;
  void restarting() override;
  void restarted(session::Session& session) override;

private:
  void open_files();
  std::filesystem::path kept_game() const { return folder_ / "resume.state"; }
  void save_replay(Tick from);
  std::filesystem::path save_numbered(const std::filesystem::path& folder,
                                      std::string_view extension,
                                      const base::Bytes& contents) const;

  session::Session& session_;
  std::filesystem::path data_;
  Notices& notices_;
  std::string set_name_;
  std::filesystem::path folder_;
  std::optional<SetFile> file_;
  std::optional<SetFile> every_build_file_; ///< For a set whose name ends in a checksum.
  session::HighScore high_score_;
  bool resumed_ = false;
  u32 standing_record_ = 0;
  unsigned frames_standing_ = 0;
  std::optional<Tick> recording_from_;
};

} // namespace waka::play
