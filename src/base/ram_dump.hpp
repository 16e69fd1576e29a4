#pragma once

#include "board/machine.hpp"

#include <algorithm>

namespace waka::base {

/// 4000-4FFF, as the Z80 would read it.
using Ram = std::array<u8, 0x1000>;

inline Ram ram_of(const board::Machine& machine) {
  const board::State& state = machine.state();
  Ram ram{};
  u8* next = std::ranges::copy(state.tile_ram, ram.data()).out;
  next = std::ranges::copy(state.colour_ram, next).out;
  next = std::fill_n(next, 0x400, machine.peek(0x4800)); // No chip answers here.
  std::ranges::copy(state.work_ram, next);
  return ram;
}

} // namespace waka::base
