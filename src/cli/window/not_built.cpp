// Stands in for the window in a build that has none.
#include "base/error.hpp"
#include "desktop/launch.hpp"

namespace waka::desktop {

bool play_in_window(const host::RunOptions& /*options*/, bool /*debugger*/) {
  throw InputError("this waka was built with WAKA_DESKTOP=OFF, and has no window; use waka run");
}

} // namespace waka::desktop
