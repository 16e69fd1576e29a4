#pragma once

#include "host/run/run_files.hpp"
#include "overlay/overlay.hpp"
#include "play/input/input_router.hpp"
#include "play/storage/recent_sets.hpp"
#include "play/storage/record_files.hpp"
#include "play/storage/set_storage.hpp"
#include "play/storage/settings.hpp"
#include "practice/coach.hpp"
#include "session/drivers/live_input.hpp"

namespace waka::play {

/// The index `step` places on, going round.
inline std::size_t stepped(std::size_t index, int step, std::size_t count) {
  return (index + count + static_cast<std::size_t>(step)) % count;
}

struct UserFolders {
  std::filesystem::path config;
  std::filesystem::path data;
};

/// All that a player can do, apart from how it is shown. Keys and menus both come here.
class Frontend {
public:
  static constexpr int slot_count = 9;

  Frontend(UserFolders folders, const SettingsFile::InputSpeller& spell);

  /// Saves and finishes what was in play, unless the new set cannot be loaded. The settings add
  /// their folders to the options. Call this before anything that needs the `session`.
  void start(host::RunOptions options);

  /// Saves what is not saved yet, and writes the run's outputs.
  void close();
  void keep_players_files();

  /// True once after `start`, if a game was kept and the options do not say what to play.
  bool take_offer() { return std::exchange(offer_, false); }

  /// Loads the kept game, and pauses it until a control is touched.
  void resume();

  /// Is called just before the session is replaced by another.
  void on_replacing(std::function<void()> warn) { replacing_ = std::move(warn); }

  /// Each of these returns whether it worked, and says why if it did not.
  bool open_set(const std::string& rom, const std::string& set = {});
  /// A state, a replay, a patch for the set in play, or anything that holds a set.
  bool open_file(const std::filesystem::path& file);
  /// `index` is its place among the `machine_options`' patches.
  bool remove_patch(std::size_t index);

  /// Does nothing for those that are held, or that need a window.
  void perform(Action action);

  /// Whether the key for rewind is down, and may be used.
  bool rewinding() const { return inputs_.holds(Action::Rewind) && !session_->clean_mode(); }

  /// How many frames to run in the time of one: more in fast-forward, and at times none in slow
  /// motion.
  unsigned frames_due();

  /// Gives a search, a pilot's or for a pattern, most of a frame's time. Until this returns false,
  /// the game stands still.
  bool think();

  /// Runs a frame with what the player holds at this moment.
  void run_frame();

  /// For whoever else runs the session: ends the run, or tells the player.
  void react_to(session::Stop stop);

  /// With `run_ahead`, as it will be after that many more frames if the controls stay as they are.
  base::Image picture(u64 run_ahead = 0) const;

  const Settings& settings() const { return settings_; }
  void change_settings(const std::function<void(Settings&)>& change);

  /// The settings' `rom_path`, with `~` spelled out.
  std::vector<std::filesystem::path> rom_folders() const;

  session::Session& session() { return *session_; }
  const host::MachineOptions& machine_options() const { return run_->options().machine; }
  const host::RunFiles& run_files() const { return *run_; }
  SetStorage& storage() { return *storage_; }
  const session::LiveInput& live_input() const { return *live_input_; }
  const UserFolders& folders() const { return folders_; }
  InputRouter& inputs() { return inputs_; }
  Notices& notices() { return notices_; }
  const RecentSets& recent_sets() const { return recent_; }

  /// Says why not, if the program's ghosts are not known.
  void show_overlay(bool on);
  bool overlay_shown() const { return overlay_shown_; }

  /// Those of the settings, unless the command line named others.
  overlay::Layers layers() const { return layers_asked_for_.value_or(settings_.layers); }
  void toggle_layer(overlay::Layer layer);

  /// Likewise, in per cent.
  int dimming() const { return dimming_asked_for_.value_or(settings_.dimming); }
  void change_dimming(int by);

  /// Likewise.
  base::SoundModel sound_model() const { return sound_asked_for_.value_or(settings_.sound_model); }
  void toggle_sound_model();

  /// The overlay, the trainer's marks and the strip. Nothing while all are off.
  std::optional<overlay::DisplayList> annotations();

  // Practice: frontend_practice.cpp. Each says why if it does not work.
  practice::Coach& coach() { return *coach_; }
  const practice::Scorer& scorer() const { return *scorer_; }
  RecordFiles& record_files();
  void pick_level(unsigned level);
  void find_pattern(unsigned level);
  void train_on_history();
  void set_clean_mode(bool on);

  std::optional<pilot::Method> autopilot() const;

  /// Goes round: none, and then each method.
  void change_autopilot(int step);

  bool first_start() const { return first_start_; }
  bool paused() const { return paused_; }

  /// Whether the pause ends at the first touch of a control.
  bool awaits_player() const { return awaiting_player_; }
  void set_paused(bool paused);
  bool quitting() const { return quitting_; }
  int slot() const { return slot_; }
  void move_slot(int step) { slot_ = static_cast<int>(stepped(slot_ - 1, step, slot_count)) + 1; }

private:
  void perform_or_throw(Action action);
  bool restart_with(std::vector<std::filesystem::path> patches);
  void begin_practice(bool keeps_records);
  void practise(Action action);
  void report_training();
  void load_slot();
  void skip_self_test();
  void say_loaded(const std::string& what);
  void choose_outputs();
  base::Image screenshot();

  UserFolders folders_;
  Notices notices_;
  SettingsFile settings_file_;
  Settings settings_;
  RecentSets recent_;
  InputRouter inputs_;
  std::unique_ptr<session::Session> session_;
  std::optional<SetStorage> storage_;
  std::optional<host::RunFiles> run_;
  std::optional<session::LiveInput> live_input_;
  std::optional<practice::Coach> coach_;
  std::optional<practice::Scorer> scorer_;
  std::optional<RecordFiles> record_files_;
  u64 searches_ = 0; ///< The seed of the next.
  std::function<void()> replacing_ = [] {};
  bool first_start_;
  bool overlay_shown_ = false;
  std::optional<overlay::Layers> layers_asked_for_;
  std::optional<int> dimming_asked_for_;
  std::optional<base::SoundModel> sound_asked_for_;
  bool paused_ = false;
  bool awaiting_player_ = false;
  bool offer_ = false;
  bool quitting_ = false;
  int slot_ = 1;
};

} // namespace waka::play
