#include "game/profile/score_format.hpp"

namespace waka::game {
namespace {

/// How many values each byte has.
u32 radix_of(const ScoreFormat& format) {
  return format.binary ? 0x100 : 100;
}

/// Place 0 is the least significant.
Variable byte_in_place(const ScoreFormat& format, Variable score, unsigned place) {
  return score + (format.big_endian ? format.bytes - 1 - place : place);
}

} // namespace

u32 ScoreFormat::highest() const {
  u64 count = 1;
  for (unsigned place = 0; place < bytes; ++place) {
    count *= radix_of(*this);
  }
  return static_cast<u32>(count - 1);
}

u32 ScoreFormat::read(Variable score, const board::State& state) const {
  u32 total = 0;
  for (unsigned place = bytes; place-- > 0;) {
    const u32 byte = byte_in_place(*this, score, place).byte(state);
    total = total * radix_of(*this) + (binary ? byte : (byte >> 4U) * 10 + (byte & 0xFU));
  }
  return total;
}

std::optional<u32> ScoreFormat::read_valid(Variable score, const board::State& state) const {
  if (!score) {
    return std::nullopt;
  }
  for (unsigned i = 0; !binary && i < bytes; ++i) {
    if (const u8 digits = (score + i).byte(state); digits > 0x99 || (digits & 0xF) > 9) {
      return std::nullopt;
    }
  }
  return read(score, state);
}

std::int64_t ScoreFormat::change(u32 before, u32 after) const {
  const std::int64_t wrap = std::int64_t{highest()} + 1;
  const std::int64_t gain = (after % wrap + wrap - before % wrap) % wrap;
  return gain < wrap / 2 ? gain : gain - wrap;
}

std::vector<RamWrite> ScoreFormat::writes(Variable score, u32 points) const {
  std::vector<RamWrite> all;
  u32 rest = std::min(points, highest());
  for (unsigned place = 0; score && place < bytes; ++place, rest /= radix_of(*this)) {
    all.push_back({byte_in_place(*this, score, place).address,
                   low_byte(binary ? rest : rest / 10 % 10 << 4 | rest % 10)});
  }
  return all;
}

} // namespace waka::game
