#pragma once

#include "base/image.hpp"
#include "play/notices.hpp"
#include "play/storage/set_file.hpp"
#include "session/drivers/high_score.hpp"
#include "session/session.hpp"

namespace waka::play {

/// What is kept in the data folder for the set in play: its switches, high score, slots, replays
/// and screenshots. A file that cannot be written is an `InputError`.
class SetStorage final : public session::Recorder {
public:
  /// Gives the session, which is at power-on, the settings that the set was left with.
  SetStorage(session::Session& session, const std::filesystem::path& data, Notices& notices);
  SetStorage(const SetStorage&) = delete;
  SetStorage& operator=(const SetStorage&) = delete;

  const SetFile& file() const { return file_; }

  void set_switch(const game::DipSwitch& dip, const game::DipSwitch::Choice& choice);
  void set_sprites(unsigned count);

  std::filesystem::path slot(int number) const;
  void save_slot(int number) const;

  void start_recording() { recording_from_ = session_.timeline().now(); }
  bool recording() const { return recording_from_.has_value(); }
  void stop_recording();

  /// Saves a replay of everything since power-on, or since the last state was loaded.
  void save_whole_replay() { save_replay(0); }

  std::filesystem::path replay_folder() const { return data_ / "replays"; }

  void save_screenshot(const base::Image& image) const;

  /// Saves what is not saved yet.
  void close();

  void frame_ended(const board::State& state) override;
  void restarting() override;

private:
  void save_replay(Tick from);
  void save_numbered(const std::filesystem::path& folder, std::string_view extension,
                     const base::Bytes& contents) const;

  session::Session& session_;
  std::filesystem::path data_;
  std::filesystem::path folder_;
  Notices& notices_;
  SetFile file_;
  SetFile board_file_; ///< The same file, unless the set is homebrew.
  session::HighScore high_score_;
  u32 standing_record_;
  unsigned frames_standing_ = 0;
  std::optional<Tick> recording_from_;
};

} // namespace waka::play
