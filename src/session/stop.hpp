#pragma once

#include "z80/types.hpp"

namespace waka::session {

/// Why `Session::advance` returned. A session can run on after any of them.
enum class Stop : u8 {
  Limit,
  Stopper,
  End, ///< The frames of `end_after` have run. It comes again as each later frame ends.
  ReplayEnded,
  Desync,        ///< The replay has failed one of its checksums.
  PilotFinished, ///< At game over, or on the level that it was to reach.
  PilotStalled,  ///< It has eaten nothing for two minutes.
  NoGameBegan,   ///< It has tried for two minutes to start a game.
};

} // namespace waka::session
