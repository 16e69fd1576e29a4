#pragma once

#include "debug/profiler.hpp"
#include "desktop/debugger/panel_state.hpp"

namespace waka::desktop {

/// T-states by routine over the last second. While running, it is measured once a second.
class ProfilerPanel {
public:
  void draw(PanelState& shared);

private:
  debug::TimeSpent spent_;
  Tick measured_at_ = history::never;
};

} // namespace waka::desktop
