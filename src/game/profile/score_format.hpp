// How a program stores a score.
#pragma once

#include "game/profile/ram.hpp"

#include <algorithm>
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

  /// From one reading of a score to the next, which may have wrapped round either way.
  std::int64_t change(u32 before, u32 after) const;

  /// The same, but 0 for a score that has fallen, as one does while it is half written.
  u32 points_between(u32 before, u32 after) const {
    return static_cast<u32>(std::max<std::int64_t>(change(before, after), 0));
  }

  /// The pokes that store `points`, or the highest score if that is less.
  std::vector<RamWrite> writes(Variable score, u32 points) const;
};

} // namespace waka::game
