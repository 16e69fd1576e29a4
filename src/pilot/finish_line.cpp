#include "pilot/finish_line.hpp"

#include <utility>

namespace waka::pilot {

bool FinishLine::crossed(const game::Status& status) {
  const bool in_game = status.mode == game::Mode::Game;
  const bool fed = std::exchange(dots_eaten_, status.dots_eaten) != status.dots_eaten;
  idle_frames_ = in_game && fed ? 0 : idle_frames_ + 1;
  if (in_game && status.in_play()) {
    begun_ = true;
    return level_ && status.level >= *level_;
  }
  return begun_ && (!in_game || status.stage == game::Stage::GameOver);
}

} // namespace waka::pilot
