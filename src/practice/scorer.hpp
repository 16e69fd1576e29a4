#pragma once

#include "practice/records.hpp"
#include "session/level_log.hpp"

namespace waka::practice {

/// Watches for games and levels that could be records: those that a person played, with no pilot or
/// replay at the stick.
class Scorer final : public session::Driver, public session::Recorder {
public:
  /// A record without its date and name, and the time at which its replay should begin.
  using Listener = std::function<void(const Record&, Tick)>;

  /// It attaches itself.
  Scorer(session::Session& session, Listener listener);
  Scorer(const Scorer&) = delete;
  Scorer& operator=(const Scorer&) = delete;

  const session::LevelLog& levels() const { return levels_; }

  /// Of the game in progress, or else of the next. It is a help to load a game that is under way,
  /// or to move a switch with no reset.
  League league() const;

  void poll(session::Session& session) override;
  void frame_ended(const board::State& state) override;
  void restarting() override;

private:
  struct Player {
    unsigned level = 0;
    Tick level_began = 0;
  };

  struct Game {
    Tick began = 0;
    bool helped = false;
    bool counts = true; ///< No pilot or replay has played in it, and no reset has cut it short.
    std::array<Player, 2> players{};
  };

  void level_cleared(const game::LevelTally& tally);
  void game_ended(const Game& game);
  Record blank(Record::Kind kind) const;

  session::Session* session_;
  Listener listener_;
  session::LevelLog levels_;
  std::optional<Game> game_;
  bool just_loaded_ = false;
};

} // namespace waka::practice
