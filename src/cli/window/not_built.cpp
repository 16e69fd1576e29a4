// Stands in for the window in a build that has none.
#include "base/error.hpp"
#include "desktop/launch.hpp"

namespace waka::desktop {

bool play_in_window(const host::RunOptions& /*options*/, bool /*debugger*/) {
  throw InputError("this waka was built with WAKA_DESKTOP=OFF, and has no window; use waka run");
}

bool prepare_for_window() {
  return false;
}

std::unique_ptr<dap::Stage> window_stage() {
  return nullptr;
}

} // namespace waka::desktop
