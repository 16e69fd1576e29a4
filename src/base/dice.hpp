#pragma once

#include "z80/types.hpp"

namespace waka::base {

/// SplitMix64, which gives the same numbers on every host, and good ones for neighbouring seeds.
struct Dice {
  u64 state = 0;

  u64 roll() {
    state += 0x9E3779B97F4A7C15;
    u64 mixed = (state ^ state >> 30U) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31U;
  }

  u64 below(u64 limit) { return roll() % limit; }

  bool chance(double probability) {
    return static_cast<double>(roll() >> 11U) * 0x1p-53 < probability;
  }
};

} // namespace waka::base
