#pragma once

#include "history/replay.hpp"
#include "history/rerun.hpp"

#include <map>
#include <optional>

namespace waka::history {

/// How much of its past a timeline can go back to.
enum class Keep : u8 {
  Everything, ///< 4 MB for the last ten minutes, then 0.2 MB an hour, and 16 bytes an event.
  Log,        ///< The same without the 4 MB, for a recording that is seldom gone back in.
  Recent,     ///< Half a minute, in a fixed amount of memory. It cannot make a replay.
};

/// A machine with a past: snapshots, and a log of everything that was done to it.
///
/// A position is a T-state between two steps, and the state there includes the events of that
/// T-state. After going back, or loading a replay, there is a future too. Running follows it, and
/// any change discards it.
class Timeline {
public:
  explicit Timeline(const board::Machine& start, Keep keep = Keep::Everything);

  /// Starts again from a loaded state, with no past. The outputs stay.
  void start_from(const SavedState& start);

  /// The same with new chips at power-on. The switches, the timing and the sprites stay too.
  void power_on(const board::Chips& chips);

  /// Goes to the start of a replay, and makes the rest of it the future.
  void play(Replay replay);

  const board::Machine& machine() const { return machine_; }
  const board::State& state() const { return machine_.state(); }

  /// Where the history starts. Its chips have no patches.
  const board::Machine& origin() const { return log_.start; }

  /// Whether the game is marked as one in which the player had help. A poke, a register edit, a
  /// patch and the discarding of a future each set the mark. Only `set_assisted` clears it.
  bool assisted() const { return standing_ == Standing::Assisted; }
  Standing standing() const { return standing_; }

  Tick now() const { return state().now(); }
  Tick earliest() const { return snapshots_.begin()->first; }
  Tick latest() const { return log_.end; }
  bool has_future() const { return now() < latest(); }

  // Running, as a `Machine` does.
  void run_frame() { run_until(board::end_of_frame(state().frame())); }
  void run_until(Tick deadline) { advance(deadline, nullptr); }
  bool run_until(Tick deadline, const board::AddressSet& stops) {
    return advance(deadline, &stops);
  }
  board::Step step();
  void set_outputs(board::Outputs outputs) { machine_.set_outputs(outputs); }
  std::span<const audio::Sample> take_sound() { return machine_.take_sound(); }
  std::span<const audio::Turn> take_turns() { return machine_.take_turns(); }

  // Changes. Each discards the future, even if it changes nothing else: to let a replay play, leave
  // the controls alone while `has_future`.
  void set_controls(board::Controls controls);
  void set_switches(board::Switches switches);
  void set_bus_waits(bool on);
  /// Throws an `InputError` unless `count` is 6 or 8.
  void set_sprites(unsigned count);
  void reset();
  void poke(u16 address, u8 value);
  /// For a byte that is of no help to the player, such as a restored high score.
  void poke_unmarked(u16 address, u8 value);
  /// Throws an `InputError` if the register cannot hold the value.
  void set_register(Register which, u16 value);
  /// Changes the chips, but for their wiring.
  void patch(const board::Chips& chips);
  void set_assisted(bool on) { set_standing(on ? Standing::Assisted : Standing::Plain); }
  void set_standing(Standing standing);
  void discard_future();

  /// Goes to the first position at or after `time`, within `earliest` and `latest`. The picture is
  /// what it was there. Sound that was not taken is dropped.
  void seek(Tick time);

  /// A scratch machine at the first position at or after `time`, which may be in the future. With
  /// the picture among `outputs`, its picture is right, whether or not this timeline draws one.
  /// It costs up to `checkpoint_frames` frames of running, and none for now without a picture.
  Rerun revisit(Tick time, board::Outputs outputs = board::no_outputs) const;

  /// The last position before `time` that `revisit` reaches with no running, or else the earliest.
  Tick snapshot_before(Tick time) const {
    const auto later = snapshots_.lower_bound(time);
    return later == snapshots_.begin() ? earliest() : std::prev(later)->first;
  }

  /// A copy of the machine as it is now, with its picture drawn.
  board::Machine portrait() const;

  SavedState saved_state() const;

  /// For run-ahead: the machine, with its picture, after `frames` more calls of `run_frame`.
  board::Machine ahead(u64 frames) const;

  /// The stretch from the position `from` until now.
  Replay replay(Tick from = 0) const;

  /// All that has been done to `origin`, up to now.
  std::span<const Event> past_events() const { return std::span(log_.events).first(next_event_); }

  /// Set once a replay has failed one of its checksums.
  const std::optional<Desync>& desync() const { return desync_; }

  /// For those who keep notes on the past. Remember `revision`; later, notes on steps that ended
  /// by `unchanged_until` that revision are still true. It is `never` if all of them are.
  std::size_t revision() const { return starts_at_revision_ + cuts_.size(); }
  Tick unchanged_until(std::size_t revision) const;

private:
  struct Snapshot {
    board::State state;
    std::shared_ptr<const board::Roms> roms;
    Standing standing;
  };

  void play(Replay replay, Tick checked_at);
  bool advance(Tick deadline, const board::AddressSet* stops);
  void arrive();
  void pass_checkpoint();
  u32 checksum() const;
  void compare(u32 recorded);
  void thin_out();
  void record(Event::Kind kind, u16 target, u16 value);
  void apply(std::span<const Event> events);
  SavedState saved_state_at(Tick time) const;
  const Snapshot& restore(Tick time, board::Machine& machine) const;
  std::size_t events_before(Tick time) const;
  std::size_t checksums_by(Tick time) const;
  std::span<const Event> pending() const { return std::span(log_.events).subspan(next_event_); }

  Keep keep_;
  board::Machine machine_;
  Replay log_;
  std::map<Tick, Snapshot> snapshots_; ///< Each is from before the events of its time.
  std::size_t next_event_ = 0;
  Tick next_checkpoint_ = 0;
  Tick unverified_end_ = never; ///< The end of a loaded replay, until it is reached.
  std::optional<Desync> desync_;
  Standing standing_ = Standing::Plain;
  std::size_t starts_at_revision_ = 0; ///< Nothing of an earlier one is still true.
  std::vector<Tick> cuts_;             ///< Where each future that was discarded since then began.
};

} // namespace waka::history
