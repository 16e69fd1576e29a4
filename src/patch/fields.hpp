#pragma once

#include "base/bytes.hpp"
#include "base/error.hpp"

namespace waka::patch {

/// No set's chips come near this, so a patch that makes more is for something else.
inline constexpr std::size_t largest_target = 1 << 20;

/// Takes a patch apart from its start.
class PatchReader {
public:
  explicit PatchReader(std::span<const u8> bytes) : rest_(bytes) {}

  std::span<const u8> rest() const { return rest_; }

  std::span<const u8> take(u64 count) {
    if (count > rest_.size()) {
      throw InputError("is cut short; get a whole copy");
    }
    const auto taken = rest_.first(static_cast<std::size_t>(count));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }

  u32 big_endian(std::size_t size) {
    u32 value = 0;
    for (const u8 byte : take(size)) {
      value = value << 8U | byte;
    }
    return value;
  }

  u32 little_endian() {
    const auto bytes = take(4);
    return u32{make_word(bytes[3], bytes[2])} << 16U | make_word(bytes[1], bytes[0]);
  }

private:
  std::span<const u8> rest_;
};

inline void append(base::Bytes& out, std::span<const u8> bytes) {
  out.insert(out.end(), bytes.begin(), bytes.end());
}

inline void append_little_endian(base::Bytes& out, u64 value, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    out.push_back(static_cast<u8>(value >> (8 * i)));
  }
}

} // namespace waka::patch
