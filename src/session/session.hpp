#pragma once

#include "base/error.hpp"
#include "game/ghosts/journal.hpp"
#include "game/ghosts/observer.hpp"
#include "game/profile/profiles.hpp"
#include "history/files.hpp"
#include "romset/romset.hpp"
#include "session/drivers/autopilot.hpp"
#include "session/drivers/cheats.hpp"
#include "session/drivers/level_start.hpp"
#include "session/hooks.hpp"
#include "session/stop.hpp"

#include <deque>
#include <utility>

namespace waka::session {

/// A set, and what the user knows about it.
struct Program {
  romset::RomSet set;
  game::UserProfiles profiles{};
  symbols::Table symbols{}; ///< Besides the profile's.

  /// The names of those that are on when a session begins.
  std::vector<std::string> cheats{};
};

/// What is chosen for the board from outside it.
struct BoardSettings {
  board::Switches switches;
  bool bus_waits = true;
  unsigned sprites = 6;

  bool operator==(const BoardSettings&) const = default;
};

/// The one way to run a set. Whatever it refuses, with an `InputError`, leaves it as it was.
class Session {
public:
  /// At power-on, with the factory's switches.
  explicit Session(Program program, board::Outputs outputs = {},
                   history::Keep keep = history::Keep::Everything);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const Program& program() const { return program_; }
  const romset::RomSet& set() const { return program_.set; }
  const board::Machine& machine() const { return timeline_.machine(); }
  const board::State& state() const { return timeline_.state(); }

  /// For looking at the past, and for edits. Run, seek and load through the session.
  history::Timeline& timeline() { return timeline_; }
  const history::Timeline& timeline() const { return timeline_; }

  // What is known about the program.

  /// Null for an unknown program. It is looked up when first asked for, and outlasts patches.
  const std::shared_ptr<const game::Profile>& profile() const;

  /// The profile's, and the program's own.
  const symbols::Table& symbols() const;
  void set_symbols(symbols::Table symbols);
  void add_symbols(const symbols::Table& symbols);

  /// Changes whenever the set, the profile or the symbols may have.
  unsigned program_revision() const { return program_revision_; }

  /// Up to date. Refused for a program with no profile.
  const game::Journal& journal();

  // Running.

  /// Runs to the end of the step that reaches `limit`, unless there is a reason to stop sooner.
  Stop advance(Tick limit, Stopper* stopper = nullptr);

  /// Advances to the end of the frame as a player would: what has been gone back from is discarded,
  /// unless a replay is playing.
  Stop play_frame();

  /// What the last call of `advance` played, in its last frame.
  base::Sound sound() const { return {samples_, turns_}; }

  /// Goes to a time in the history. What it skips of a replay's future, the recorders still get.
  void seek(Tick time);

  /// Goes to the start of the frame `frames` before this one.
  void rewind(u64 frames);

  /// Sets `Stop::End` this many frames from now.
  void end_after(u64 frames);

  /// In a sentence. It is empty for a limit, a stopper and the end, which the caller set.
  std::string explain(Stop stop) const;

  /// Each must last until it is detached, or until the session is no longer used.
  void attach(Driver& driver) { drivers_.push_back(&driver); }
  void detach(Driver& driver) { std::erase(drivers_, &driver); }
  void attach(Recorder& recorder);
  void detach(Recorder& recorder) { std::erase(recorders_, &recorder); }

  void set_outputs(board::Outputs outputs);

  BoardSettings settings() const;

  /// Before anything has run, they become those of power-on. Later the change is in the history.
  void configure(const BoardSettings& wanted);

  // Playing by itself.

  /// The pilot starts a game if none is on, and takes over where a replay ends. Returns a warning
  /// if the profile gives it nothing to steer by.
  std::optional<std::string> engage(const PilotOptions& options);
  void disengage() { autopilot_.reset(); }

  /// Gives the pilot a few milliseconds to plan the next frame, and returns whether it wants more.
  /// Without this, `advance` takes as long as the pilot needs.
  bool think();

  /// Lets a pilot that plans ahead play what it has, and finish there. False for any other.
  bool wind_up_pilot();

  /// Null if there is none. One that has finished stays until the next frame begins.
  const pilot::Pilot* pilot() const { return autopilot_ ? &autopilot_->pilot() : nullptr; }

  /// Null too after going back, when what the pilot last saw is still to come.
  const pilot::Pilot* pilot_at_stick() const { return timeline_.has_future() ? nullptr : pilot(); }

  /// Inserts a coin, and makes the game that starts begin at `level`, from 1 to 256.
  void start_at_level(unsigned level);
  bool awaits_level() const { return level_start_ && !level_start_->poked(); }

  /// Resets the board, does the same with no other driver, and runs until play begins.
  void restart_at_level(unsigned level);

  // Assistance.

  Cheats& cheats() { return cheats_; }
  const Cheats& cheats() const { return cheats_; }

  /// Whether the game in progress can set no record. A pilot, a replay, going back, an edit, a
  /// driver that `assists`, the rack test or a later start level has had a part in it.
  bool assisted() const;

  /// Since the last reset or load. A program that reads them only as it starts, as the original
  /// does, still plays by the old ones.
  bool switches_moved() const;

  /// Refuses rewind, states, replays, pilots, cheats and a choice of level, and gives each game
  /// that begins from now on the standing `Clean`.
  void set_clean_mode(bool on);
  bool clean_mode() const { return clean_mode_; }

  /// For the kinds of help that a front end gives, such as "the overlay".
  void refuse_if_clean(std::string_view help) const;

  /// Whether a player who quits now would lose a game. Where no profile says when one ends, it is
  /// so from the first touch of the controls until a reset.
  bool worth_keeping() const;

  /// For a player's saved game. It is `save_state`, but is also marked as assisted if it is of a
  /// replay, or of a moment that was gone back to.
  base::Bytes save_game() const { return history::encode_state(saved_game(), label()); }
  history::SavedState saved_game() const;

  // States, replays and ROMs.

  history::SetLabel label() const;
  base::Bytes save_state() const;
  history::SavedState read_state(std::span<const u8> file) const;
  void load_state(std::span<const u8> file) { load_state(read_state(file)); }

  /// Goes to a state of these ROMs, with no past.
  void load_state(const history::SavedState& saved);

  /// Gives `decode` a machine with the chips that a file may have been saved for. They are those in
  /// use or, if it refuses them, the other way in which a release has read this set.
  auto decode_for_set(const auto& decode) const {
    try {
      return decode(timeline_.origin());
    } catch (const InputError&) {
      if (!set().former_chips) {
        throw;
      }
      const bool in_former = timeline_.origin().roms().chips() == *set().former_chips;
      return decode(board::Machine(in_former ? set().chips : *set().former_chips));
    }
  }

  /// From the position `from` until now.
  base::Bytes save_replay(Tick from = 0) const;

  /// Goes to its start. `name` is for the report of a desync.
  void load_replay(std::span<const u8> file, std::string name);
  const std::string& replay_name() const { return replay_name_; }

  /// Until its end is reached, or its future is discarded.
  bool replaying() const { return replaying_ && timeline_.has_future(); }

  /// Powers on with other ROMs. The board's settings stay.
  void reload(Program program);

  /// Changes the running chips. It is an event in the history, and the set stays as it is.
  void patch(const board::Chips& chips) { timeline_.patch(chips); }

private:
  /// A position that stops the run each time it is reached.
  struct Mark {
    Tick time;
    Stop stop;

    bool is_pilots() const { return stop != Stop::ReplayEnded; }
  };

  void mark(Tick time, Stop stop);
  void program_changed();
  void announce_restart();
  void restarted();

  // frame_loop.cpp
  void follow_timeline();
  void drop_sound();
  void choose_outputs(board::Outputs wanted);
  bool run_slice(Tick limit, Stopper* stopper);
  bool run_watched(Tick until, Stopper* stopper, bool fresh);
  const board::AddressSet* stops_for(const Stopper* stopper, bool fresh);
  board::Step take_step(Tick until, bool tracing);
  void observe(Tick from, bool fresh);
  bool starting_alone() const { return level_start_ && level_start_->alone(); }
  void begin_frame();
  std::optional<board::Controls> gather_controls();
  void end_frame();

  // assistance.cpp
  bool starting_up() const { return state().in_reset() || timeline_.now() == 0; }
  bool game_may_be_on() const;
  bool being_helped() const;
  void mark_assistance();

  Program program_;
  history::Timeline timeline_;
  board::Outputs outputs_;
  unsigned program_revision_ = 0;
  std::shared_ptr<const board::Roms> profiled_roms_;
  mutable std::optional<std::shared_ptr<const game::Profile>> profile_;
  mutable std::optional<symbols::Table> symbols_;
  std::optional<game::Journal> journal_;

  Cheats cheats_;
  std::vector<Driver*> drivers_{&cheats_};
  std::optional<LevelStart> level_start_;
  std::optional<Autopilot> autopilot_;
  bool pilot_held_ = false; ///< Whether it had the stick in the last frame.
  std::vector<Recorder*> recorders_;
  Recorder::Needs needs_;

  std::string replay_name_;
  bool replaying_ = false;
  bool watched_ = false; ///< Whether a replay began the game in progress.
  bool played_ = false;  ///< Whether anyone but a pilot or a replay has had the controls.
  board::Switches switches_at_start_{};
  bool clean_mode_ = false;
  bool awaits_clean_game_ = false;
  bool desync_reported_ = false;
  Tick end_ = history::never;
  std::vector<Mark> marks_;
  std::deque<Stop> due_; ///< Reasons to stop at this position that have not been given yet.

  std::size_t timeline_revision_ = 0;
  Tick frontier_ = 0;                      ///< The recorders have had everything up to here.
  u64 begun_frame_ = 0;                    ///< The frame for which the drivers were last asked.
  std::optional<game::Observer> observer_; ///< Only while it has seen all of this frame.
  board::AddressSet joint_stops_;
  std::vector<audio::Sample> samples_;
  std::vector<audio::Turn> turns_;
};

} // namespace waka::session
