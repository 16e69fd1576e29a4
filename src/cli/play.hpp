#pragma once

#include "cli/run.hpp"
#include "desktop/launch.hpp"

namespace waka::cli {

/// How to open a window on what `options` describe. They must outlive it.
desktop::Launch launch_for(RunOptions& options);

} // namespace waka::cli
