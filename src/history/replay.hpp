#pragma once

#include "history/event.hpp"
#include "history/version.hpp"

#include <vector>

namespace waka::history {

/// A checkpoint is the end of every frame whose number is a multiple of this.
inline constexpr u64 checkpoint_frames = 32;
inline constexpr Tick checkpoint_period = board::end_of_frame(checkpoint_frames);

/// How many checkpoints a machine has passed since power-on.
constexpr u64 checkpoints_by(Tick time) {
  return time / checkpoint_period;
}

/// A moment of a machine's life.
struct SavedState {
  board::Machine machine;          ///< On the set's own chips.
  std::vector<Event> amendments{}; ///< The patches and the standing that are in force.

  void set_standing(Standing standing) {
    std::erase_if(amendments,
                  [](const Event& event) { return event.kind == Event::Kind::Standing; });
    if (standing != Standing::Plain) {
      amendments.push_back(
          {machine.state().now(), Event::Kind::Standing, 0, static_cast<u16>(standing)});
    }
  }
};

/// A stretch of it.
struct Replay {
  board::Machine start;       ///< On the set's own chips. Its amendments are the first events.
  std::vector<Event> events;  ///< In order of time.
  std::vector<u32> checksums; ///< Of the state at each checkpoint, before the events of its time.
  Tick end = 0;
  u32 end_checksum = 0; ///< Of the state at `end`, after every event.

  /// The version that began the recording. Checksums are of its layout, however often it is saved.
  Version checksum_layout = Version::Newest;
};

/// Where a replay first differed from what was recorded.
struct Desync {
  u64 frame;           ///< The state differed at the end of this frame,
  u64 last_good_frame; ///< and was last seen to agree at the end of this one.

  bool operator==(const Desync&) const = default;
};

} // namespace waka::history
