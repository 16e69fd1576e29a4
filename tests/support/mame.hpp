// MAME as a second opinion: it runs our chips under the names of a set with the same wiring.
#pragma once

#include "base/bytes.hpp"
#include "base/image.hpp"
#include "base/ram_dump.hpp"
#include "board/chips.hpp"
#include "board/inputs.hpp"
#include "board/machine.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace waka::test {

/// 4000-4FFF, as the Z80 reads it.
using base::Ram;

using base::ram_of;

struct MameJob {
  unsigned frames = 1;
  board::Switches switches;

  /// What is held during frame N is at N - 1; after the end, nothing is. MAME first looks at its
  /// controls as frame 2 begins.
  std::vector<board::Controls> controls;

  /// Pictures are kept for frames that are a multiple of this, at 252 KB each. 0 keeps none.
  unsigned picture_interval = 1;

  bool sound = false;

  /// MAME draws the whole picture as the frame ends. For a program that writes to the screen while
  /// the beam is on it, this has `first_difference` do the same, in place of following the beam.
  bool redraw = false;

  /// The set that MAME takes the chips for. If empty, one with their wiring.
  std::string set;

  /// If not empty, MAME loads this archive in place of files made from the chips.
  base::Bytes zip;
};

/// The end of a frame.
struct MameFrame {
  Ram ram{};
  std::optional<base::Image> picture; ///< Upright.
};

struct MameResult {
  static constexpr unsigned sample_rate = 48'000;

  std::vector<MameFrame> frames; ///< Frame N is at N - 1.
  std::vector<std::int16_t> sound;
};

/// The chips as the files of `pacman`, `pacplus`, `mspacmab` or `mspacman`.
std::map<std::string, base::Bytes> mame_files(const board::Chips& chips, const std::string& set);

/// `mame` comes from `find_program("mame")`. Throws if MAME fails. A start takes seconds.
MameResult run_mame(const std::filesystem::path& mame, const board::Chips& chips,
                    const MameJob& job);

/// Runs a machine that is at power-on through the same job, with bus waits off, and describes the
/// first byte or pixel that differs. Empty if none does.
std::string first_difference(board::Machine& machine, const MameJob& job, const MameResult& result);

} // namespace waka::test
