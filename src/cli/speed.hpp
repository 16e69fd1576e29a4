// The measurements of `waka bench`. Each repeats its work for a fraction of a second.
#pragma once

#include "board/machine.hpp"
#include "game/profile/profile.hpp"

#include <vector>

namespace waka::cli {

/// A machine at its start, and the controls for each frame that it is to run.
struct Workload {
  board::Machine machine;
  std::vector<board::Controls> controls;
};

double frames_per_second(const Workload& workload, board::Outputs outputs);

/// With no outputs, but stopping to observe every decision of the ghosts.
double observed_frames_per_second(const Workload& workload, const game::Profile& profile);

/// Seconds to take a snapshot and restore an older one, as rewinding and searching do.
double snapshot_seconds(const Workload& workload);

/// The frames per second of two machines together, each on a thread of its own.
double frames_per_second_on_two_threads(const Workload& workload, board::Outputs outputs);

} // namespace waka::cli
