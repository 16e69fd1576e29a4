#pragma once

#include "base/image.hpp"
#include "debug/program.hpp"
#include "overlay/overlay.hpp"
#include "pilot/finish_line.hpp"
#include "play/game_session.hpp"
#include "play/high_score_keeper.hpp"
#include "play/notices.hpp"
#include "play/storage/set_file.hpp"

namespace waka::play {

/// One set in play, with all that is kept for it. A file that cannot be read or written is an
/// `InputError`, and the game goes on as it was.
class Cabinet {
public:
  /// `data` is the user's data folder.
  Cabinet(std::unique_ptr<GameSession> session, const std::filesystem::path& data,
          Notices& notices);

  const romset::RomSet& set() const { return session_->set(); }
  history::Timeline& timeline() const { return session_->timeline(); }
  const board::State& state() const { return timeline().state(); }
  const SetFile& memory() const { return memory_; }

  /// Null for an unknown program.
  const std::shared_ptr<const game::Profile>& profile() const { return profile_; }

  /// Returns the frame's sound. Moving the stick takes over from a replay or an autopilot.
  std::span<const audio::Sample> run_frame(board::Controls live);

  /// What `run_frame` does before and after running, for those who run the timeline themselves.
  void begin_frame(board::Controls live);
  void end_frame();
  std::span<const audio::Sample> take_sound() { return session_->take_sound(); }

  history::SetLabel label() const;

  /// The profile and the symbols, which are read afresh.
  debug::Program program() const;

  /// Takes up ROMs that have been rebuilt.
  void reload();

  void rewind(u64 frames) const { timeline().rewind(frames); }
  bool over() const { return session_->over(); }

  /// With `run_ahead`, as it will be after that many more frames if the controls stay as they are.
  base::Image picture(u64 run_ahead = 0) const;

  /// Why each ghost turns. Nothing for a program whose ghosts are not known.
  std::optional<overlay::DisplayList> annotations(overlay::Layers layers);

  /// The autopilot plays one game, and starts it if need be. An `InputError` for a program with no
  /// profile.
  void engage(const Flight& flight);
  void disengage() { autopilot_.reset(); }
  std::optional<pilot::Method> autopilot() const;

  void set_switch(const game::DipSwitch& dip, const game::DipSwitch::Choice& choice);

  /// Service mode and the rack test are switches that stay as they are left.
  void toggle(board::Controls which) { toggles_ ^= which; }
  bool is_on(board::Controls which) const { return (toggles_ & which) != 0; }

  void save_state(const std::filesystem::path& file) const;
  void load_state(const std::filesystem::path& file);

  void play_replay(const std::filesystem::path& file);
  bool replaying() const { return replaying_; }

  void start_recording() { recording_from_ = timeline().now(); }
  bool recording() const { return recording_from_.has_value(); }
  void stop_recording();

  /// Saves a replay of everything since power-on, or since the last state was loaded.
  void save_whole_replay() { save_replay(0); }

  void save_screenshot(const base::Image& image) const;

  std::filesystem::path replay_folder() const { return data_ / "replays"; }

  /// Call this after starting the timeline afresh, perhaps with other ROMs.
  void restarted();

  /// Saves what is not saved yet, and finishes the session.
  void close();

private:
  void save_replay(Tick from);
  void check_replay();
  void keep_high_score();

  std::unique_ptr<GameSession> session_;
  std::filesystem::path data_;
  Notices* notices_;
  std::shared_ptr<const game::Profile> profile_;
  std::optional<game::Journal> journal_;
  std::optional<pilot::Pilot> autopilot_;
  pilot::FinishLine finish_line_;
  SetFile memory_;
  HighScoreKeeper high_score_;
  unsigned frames_since_record_ = 0;
  bool assisted_ = false; ///< A replay or an autopilot has had a hand in this game.
  board::Controls toggles_;
  bool replaying_;
  bool replay_is_ours_ = false; ///< If not, the session answers for it.
  std::optional<Tick> recording_from_;
};

} // namespace waka::play
