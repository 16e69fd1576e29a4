// The window, as the command line sees it.
#pragma once

#include "dap/stage.hpp"
#include "host/run/run_options.hpp"

namespace waka::desktop {

/// Plays until the window is closed or the run is over. With no display, it returns false and has
/// opened nothing.
bool play_in_window(const host::RunOptions& options, bool debugger);

/// Whether `window_stage` can be used. Call it before reading input: it may start the process anew.
bool prepare_for_window();

/// The window for an editor's debugger. Null if there is no display.
std::unique_ptr<dap::Stage> window_stage();

} // namespace waka::desktop
