#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// The plots, over one axis of time. A click goes to that frame, and the wheel zooms.
class PlotPanel {
public:
  void draw(PanelState& shared);

private:
  struct Span {
    u64 first;
    u64 count;
  };

  void draw_plot(PanelState& shared, const debug::Plot& plot, Span span, float height);

  std::optional<Span> zoomed_; ///< None for the whole history.
  Prompt add_;
};

} // namespace waka::desktop
