// Saved states and replays, as docs/formats.md specifies them. Reading builds a new machine, so a
// file that is refused, with an `InputError`, leaves the running one as it was.
#pragma once

#include "base/bytes.hpp"
#include "history/replay.hpp"

#include <string>

namespace waka::history {

/// What a file says about the set that it was made with, besides a checksum of its chips.
struct SetLabel {
  std::string name;

  /// The bundled game changes between releases, so its files carry its chips, and open with those
  /// whenever the bundled game is what is running. No other set's chips are ever written.
  bool bundled = false;
};

base::Bytes encode_state(const SavedState& state, const SetLabel& set);
base::Bytes encode_replay(const Replay& replay, const SetLabel& set);

// `running` and `set` are the game that is loaded now, with no patches. The result goes to
// `Timeline::start_from` or `Timeline::play`. Its `shared_roms` differ only if it is from another
// release's bundled game.
SavedState decode_state(std::span<const u8> file, const board::Machine& running,
                        const SetLabel& set);
Replay decode_replay(std::span<const u8> file, const board::Machine& running, const SetLabel& set);

} // namespace waka::history
