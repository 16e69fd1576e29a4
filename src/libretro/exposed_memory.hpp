// Memory that the front end reads and writes between frames, at addresses that never move.
#pragma once

#include "base/ram_dump.hpp"
#include "history/timeline.hpp"

#include <array>
#include <span>
#include <string_view>

namespace waka::libretro {

/// A copy of 4000-4FFF, for cheats and achievements.
class SystemRam {
public:
  static constexpr u16 start = 0x4000;

  std::span<u8> bytes() { return bytes_; }

  void copy_from(const board::Machine& machine);

  /// Pokes whatever the front end has changed since `copy_from`.
  void write_back(history::Timeline& timeline);

private:
  base::Ram bytes_{};
  base::Ram as_copied_{};
};

/// The high score, which the front end keeps in its save file: "WHS1", the CRC-32 of the set's
/// name, and the score, both little-endian.
class SaveRam {
public:
  explicit SaveRam(std::string_view set_name);

  std::span<u8> bytes() { return bytes_; }

  /// 0 if the bytes are not this set's.
  u32 record() const;
  void set_record(u32 score);

private:
  u32 identity_;
  std::array<u8, 12> bytes_{};
};

} // namespace waka::libretro
