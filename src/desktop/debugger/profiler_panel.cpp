#include "desktop/debugger/profiler_panel.hpp"

#include "desktop/debugger/widgets.hpp"

#include <fmt/core.h>

namespace waka::desktop {

void ProfilerPanel::draw(PanelState& shared) {
  constexpr u64 frames = 60;
  const Tick now = shared.timeline().now();
  const bool fresh = now >= measured_at_ && now - measured_at_ < board::end_of_frame(frames);
  if (shared.debugger().running() ? !fresh : now != measured_at_) {
    spent_ = debug::measure_routines(shared.timeline(), frames);
    measured_at_ = now;
  }
  if (spent_.span == 0) {
    put_wrapped("Nothing has run yet. Press Run, and this shows the time spent in each routine.");
    return;
  }
  put(fmt::format("The last {} T-states, {:.1f}% halted", spent_.span,
                  spent_.percent(spent_.halted)));
  put(fmt::format("{:>6} {:>8} {:>8} {:>6}  routine", "%", "own", "total", "calls"), colour::faint);
  hint("Own is the T-states in the routine itself. Total includes what it calls");
  ImGui::Separator();
  const ScrollArea area("routines");
  visible_rows(spent_.routines.size(), [&](int index) {
    const debug::RoutineTime& routine = spent_.routines[index];
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto share = static_cast<float>(spent_.percent(routine.own) /
                                          spent_.percent(spent_.routines.front().own));
    if (routine.own > 0) {
      ImGui::GetWindowDrawList()->AddRectFilled(
          corner,
          {corner.x + share * ImGui::GetContentRegionAvail().x,
           corner.y + ImGui::GetTextLineHeight()},
          colour::raised);
    }
    if (row(index)) {
      shared.code_wanted = routine.address;
    }
    put_at(0, fmt::format("{:>6.2f} {:>8} {:>8} {:>6}", spent_.percent(routine.own), routine.own,
                          routine.total, routine.calls));
    put_at(33, routine.name(shared.symbols()), colour::label);
  });
}

} // namespace waka::desktop
