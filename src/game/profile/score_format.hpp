// How a program stores a score.
#pragma once

#include "game/profile/ram.hpp"

#include <optional>
#include <vector>

namespace waka::game {

struct ScoreFormat {
  static constexpr unsigned most_bytes = 4;

  bool binary = false; ///< Otherwise BCD, with two digits in each byte.
  unsigned bytes = 3;
  bool big_endian = false;

  /// The score after which it wraps round to 0.
  u32 highest() const;

  /// `score` is its first byte in memory.
  u32 read(Variable score, const board::State& state) const;

  /// Nothing if the profile lacks the variable, or if a BCD digit is not decimal.
  std::optional<u32> read_valid(Variable score, const board::State& state) const;

  /// The pokes that store `points`, or the highest score if that is less.
  std::vector<RamWrite> writes(Variable score, u32 points) const;
};

} // namespace waka::game
