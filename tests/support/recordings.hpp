// Recordings of the original program's RAM and registers, made in MAME. They hold no ROM images.
#pragma once

#include "board/chips.hpp"
#include "board/state.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waka::test {

/// A ghost's decision, as it was copied from the CPU.
struct Truth {
  using Place = std::pair<int, int>; ///< Column and row.

  std::string ghost;
  std::string mode;
  std::optional<Place> target;
  Place origin;
  std::string heading;
  std::string chosen;

  bool operator==(const Truth&) const = default;
};

struct RecordedDecision {
  u64 frame;
  board::State exit; ///< As the choice ends. Of the maze, only the origin's neighbours are there.
  Truth truth;
  std::vector<std::string> tags;
};

struct RecordedFrame {
  u64 frame;
  /// Work RAM as the frame ends, and its controls. Video RAM is renewed every 60th frame.
  board::State state;
  std::vector<Truth> decisions;
};

constexpr const char* no_recordings = "WAKA_TEST_DATA has no original/, which is not published";

// Each is read once. It is empty if the test data is missing, and a test then skips with the above.

/// 3,000 decisions from nine games.
const std::vector<RecordedDecision>& recorded_decisions();

/// 6,061 frames from power-on, with one whole game. Element N is frame N + 1.
const std::vector<RecordedFrame>& recorded_timeline();

/// Sets the four bytes at `free` so that the program from `first` to `last` has that CRC-32.
void forge_crc(board::Chips& chips, u16 first, u16 last, u16 free, u32 crc);

/// Chips that the original's profile recognises, though they hold none of its code: NOPs, a RET at
/// the end of each routine that chooses an exit, and four bytes at 2920 and at 2730.
board::Chips stand_in_for_original();

} // namespace waka::test
