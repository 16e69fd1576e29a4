// Memory that the front end reads and writes between frames, at addresses that never move.
#pragma once

#include "base/ram_dump.hpp"
#include "history/timeline.hpp"
#include "romset/romset.hpp"

#include <array>
#include <span>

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

/// The high score, which the front end keeps in its save file. It names that file after the
/// content, so a set and its hacks can share one. docs/retroarch.md has the layout.
class SaveRam {
public:
  explicit SaveRam(const romset::RomSet& set);

  std::span<u8> bytes() { return bytes_; }

  /// 0 if the bytes hold none for this set.
  u32 record() const;
  void set_record(u32 score);

private:
  u32 identity_;
  u32 former_identity_; ///< The same, unless the set is a hack or has borrowed a set's file names.
  std::array<u8, 140> bytes_{};
};

} // namespace waka::libretro
