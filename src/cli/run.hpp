#pragma once

#include "host/run/run_options.hpp"

namespace waka::cli {

/// Runs at full speed, and writes the outputs. `driver` has a hand in it too, unless it is null.
void run_headless(const host::RunOptions& options, session::Driver* driver = nullptr);

} // namespace waka::cli
