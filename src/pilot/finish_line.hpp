#pragma once

#include "game/state/reading.hpp"

#include <optional>

namespace waka::pilot {

/// Says when one game has been played: at game over, or as play begins on a given level.
class FinishLine {
public:
  explicit FinishLine(std::optional<unsigned> level = {}) : level_(level) {}

  /// Give it the status after every frame.
  bool crossed(const game::Status& status);

  /// Whether two minutes have passed without a dot being eaten: on a kill screen, say, or because
  /// no game will begin.
  bool stalled() const { return idle_frames_ >= patience; }

  /// Whether play has been seen.
  bool begun() const { return begun_; }

private:
  static constexpr u64 patience = 7200;

  std::optional<unsigned> level_;
  bool begun_ = false;
  unsigned dots_eaten_ = 0;
  u64 idle_frames_ = 0;
};

} // namespace waka::pilot
