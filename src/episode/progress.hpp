// Where an episode has got to. A copy is a snapshot of it.
#pragma once

#include "base/bytes.hpp"
#include "base/dice.hpp"
#include "game/profile/profile.hpp"

#include <memory>

namespace waka::episode {

/// In the order of ALE's actions for these games. Saved progress holds these numbers.
enum class Action : u8 { None, Up, Right, Left, Down };

inline constexpr std::array<board::Controls, 5> sticks{0, board::control::up, board::control::right,
                                                       board::control::left, board::control::down};

/// The action of every frame, at a byte for each run of up to 32.
struct ActionLog {
  static constexpr unsigned one_more = 8;

  base::Bytes runs;

  static Action action_of(u8 run) { return static_cast<Action>(run % one_more); }
  static unsigned length_of(u8 run) { return run / one_more + 1; }

  Action last() const { return runs.empty() ? Action::None : action_of(runs.back()); }
  void add(Action action);
};

using Targets = std::array<std::optional<game::Tile>, game::max_ghosts>;

struct Progress {
  u32 identity = 0; ///< Of the chips.
  std::shared_ptr<const board::State> start;
  ActionLog log;         ///< From `start` to `now`.
  board::State previous; ///< A frame before `now`. Running it again gives the picture.
  board::State now;
  base::Dice dice;
  Targets targets{};

  u64 steps = 0;
  u64 frames = 0; ///< Since the reset ended.
  u32 score = 0;
  u32 lives = 0;
  u32 level = 0;
  bool terminated = false;
  bool truncated = false;

  bool over() const { return terminated || truncated; }
};

/// As docs/formats.md specifies it.
base::Bytes encode_progress(const Progress& progress);

/// Throws an `InputError` for bytes that are damaged, or from a later release.
Progress decode_progress(std::span<const u8> bytes);

} // namespace waka::episode
