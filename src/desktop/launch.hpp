// The window, as the command line sees it.
#pragma once

#include "host/run/run_options.hpp"

namespace waka::desktop {

/// Plays until the window is closed or the run is over. With no display, it returns false and has
/// opened nothing.
bool play_in_window(const host::RunOptions& options, bool debugger);

} // namespace waka::desktop
