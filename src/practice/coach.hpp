#pragma once

#include "practice/pattern/search.hpp"
#include "practice/pattern/trainer.hpp"

namespace waka::practice {

/// In per cent.
inline constexpr std::array speeds{25U, 33U, 50U, 75U, 100U};

/// The ways to go over a part of the game again. What it cannot do is an `InputError`.
class Coach final : public session::Driver, public session::Recorder {
public:
  /// It attaches itself.
  explicit Coach(session::Session& session);
  Coach(const Coach&) = delete;
  Coach& operator=(const Coach&) = delete;

  /// Begins a new game there, and marks its start.
  void pick_level(unsigned level);

  /// A game that is tried again from here is assisted.
  void mark();

  /// Goes to the mark. In training it goes to just before a slip, or else to the pattern's start.
  void retry();

  /// Returns to the game that the last state, replay or retry replaced.
  void undo_load();
  bool can_undo_load() const { return before_load_.has_value(); }

  /// Goes to a time in the replay that is playing, short of its end.
  void seek_in_replay(Tick time);

  /// Goes `steps` along `speeds`. A game that is played slowly is assisted.
  void change_speed(int steps);
  unsigned speed() const { return speeds.at(speed_index_); }

  /// How many frames to run in the time of one. After a retry in training it waits a moment.
  unsigned frames_due();
  bool waits() const { return frames_to_wait_ > 0; }

  /// The session's clean mode, which also ends slow motion and training.
  void set_clean_mode(bool on);

  void find_pattern(unsigned level, u64 seed, std::shared_ptr<pilot::Workers> workers);

  /// Null unless a search is under way. Training begins when it ends.
  const PatternSearch* search() const { return search_.get(); }

  /// Gives the search a few milliseconds, and returns whether it wants more.
  bool think();

  /// Trains on the life that is in play, in a replay or in the player's own past.
  void train_on_history();
  void train(Pattern pattern);

  /// Also ends a search.
  void stop_training();
  const Trainer* trainer() const { return trainer_ ? &*trainer_ : nullptr; }

  /// True once, after the frame that gave the trainer its verdict.
  bool take_verdict() { return std::exchange(verdict_is_new_, false); }

  bool assists() const override { return speed() < speeds.back(); }
  void poll(session::Session& session) override;
  void restarted(session::Session& session) override;
  void frame_ended(const board::State& state) override;
  void restarting() override;

private:
  session::Session* session_;
  std::string set_name_;
  std::optional<history::SavedState> mark_;
  std::optional<history::SavedState> before_load_;
  std::size_t speed_index_ = speeds.size() - 1;
  unsigned part_of_frame_ = 0; ///< In per cent.
  unsigned frames_to_wait_ = 0;
  std::unique_ptr<PatternSearch> search_;
  std::optional<Trainer> trainer_;
  bool verdict_is_new_ = false;
};

} // namespace waka::practice
