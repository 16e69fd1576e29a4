#pragma once

#include "game/state/level_tally.hpp"
#include "session/session.hpp"

namespace waka::session {

/// Keeps a tally of each level that is played, for both players, and follows the game back when it
/// is rewound.
class LevelLog : public Recorder {
public:
  struct Cleared {
    game::LevelTally tally;
    u64 frame; ///< Its last.
  };

  using Listener = std::function<void(const game::LevelTally&)>;

  /// A level ends when it is cleared, or when the game is over.
  explicit LevelLog(const Session& session, Listener on_ended = {})
      : session_(&session), on_ended_(std::move(on_ended)) {}

  /// Of the level that is in play, or has just been cleared, where the session is now.
  std::optional<game::LevelTally> present() const;

  /// Since the last state, replay or set was loaded.
  std::span<const Cleared> cleared() const { return cleared_; }

  /// A player's score in the present or the last game, counted on where it wraps or stops. Nothing
  /// if he has not been seen in play.
  std::optional<u64> points(unsigned player) const;

  void frame_ended(const board::State& state) override;
  void restarting() override;

private:
  /// How things stood as a frame ended. Until the next of these, only the clock runs.
  struct Entry {
    u64 frame = 0;
    std::array<std::optional<game::LevelTally>, 2> players;
    std::optional<unsigned> turn;                     ///< Nobody's, outside a game.
    std::array<std::optional<u64>, 2> earlier_points; ///< Before the levels in `players`.

    bool game_over = false;

    Entry at(u64 later_frame) const;
    void retire(unsigned player);
    bool operator==(const Entry&) const = default;
  };

  Entry entry_at(u64 frame) const;

  const Session* session_;
  Listener on_ended_;
  std::deque<Entry> entries_;
  std::vector<Cleared> cleared_;
};

} // namespace waka::session
