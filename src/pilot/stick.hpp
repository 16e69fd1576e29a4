#pragma once

#include "board/state.hpp"
#include "game/state/geometry.hpp"

namespace waka::pilot {

/// The switch that moves the player in `direction`. A cocktail table flips its picture for the
/// player on the far side, who has the second stick.
constexpr board::Controls stick_for(game::Direction direction, const board::State& state) {
  namespace control = board::control;
  constexpr std::array near_side{control::right, control::down, control::left, control::up};
  constexpr std::array far_side{control::right2, control::down2, control::left2, control::up2};
  const bool flipped = state.switches.cocktail && state.latched(board::LatchBit::Flip);
  return (flipped ? far_side : near_side)[game::index_of(direction)];
}

} // namespace waka::pilot
