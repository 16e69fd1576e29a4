#pragma once

#include "game/state/high_score_keeper.hpp"
#include "session/hooks.hpp"

namespace waka::session {

/// Carries a record from one power-on to the next. An assisted game sets none.
class HighScore final : public Driver {
public:
  explicit HighScore(u32 record = 0) : keeper_(record) {}

  u32 record() const { return keeper_.record(); }

  /// Call this between frames.
  void set_record(u32 record) { keeper_ = game::HighScoreKeeper(record); }

  std::optional<board::Controls> begin_frame(Session& session) override;
  void end_frame(Session& session) override;
  void restarted(Session& session) override;

private:
  game::HighScoreKeeper keeper_;
  u64 begun_frame_ = 0;
};

} // namespace waka::session
