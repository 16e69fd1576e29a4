#include "pilot/steady_hand.hpp"

#include <algorithm>

namespace waka::pilot {
namespace {

/// Less than the fastest player takes to cross a tile, so that he can still take every turning.
constexpr unsigned shortest_hold = 5;
constexpr int close_threat = 2;

} // namespace

void SteadyHand::steady(Move& move) {
  const auto ray = std::ranges::find(move.rays, held_, &Ray::exit);
  const bool can_go_on = ray != move.rays.end() &&
                         (ray->threats.empty() || ray->threats.front().distance > close_threat);
  if (frames_to_hold_ > 0 && can_go_on) {
    move.direction = held_;
  }
  if (move.direction != held_) {
    held_ = move.direction;
    frames_to_hold_ = shortest_hold;
  } else if (frames_to_hold_ > 0) {
    --frames_to_hold_;
  }
}

} // namespace waka::pilot
