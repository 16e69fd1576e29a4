#include "desktop/debugger/marks_panel.hpp"

#include "debug/console/console.hpp"

#include <fmt/core.h>

namespace waka::desktop {
namespace {

void remove_button(Desk& desk, const std::string& command) {
  if (ImGui::Button(fmt::format("x##{}", command).c_str())) {
    desk.command(command);
  }
  hint("Remove");
  ImGui::SameLine();
}

void draw_breakpoint(Desk& desk, const debug::Breakpoint& breakpoint) {
  remove_button(desk, fmt::format("delete {}", breakpoint.number));
  bool enabled = breakpoint.enabled;
  if (ImGui::Checkbox(fmt::format("##{}", breakpoint.number).c_str(), &enabled)) {
    desk.command(fmt::format("{} {}", enabled ? "enable" : "disable", breakpoint.number));
  }
  ImGui::SameLine();
  put_wrapped(fmt::format("{} {}", breakpoint.number, breakpoint.text),
              breakpoint.rule ? colour::text : colour::alarm);
  hint(breakpoint.problem);
}

} // namespace

void MarksPanel::draw(Desk& desk) {
  for (const debug::Breakpoint& breakpoint : desk.workspace().breakpoints()) {
    draw_breakpoint(desk, breakpoint);
  }
  if (const auto where = breakpoint_.draw("Add, as: write lives if value < 2")) {
    desk.command("break " + *where);
  }
  heading("Watches");
  std::size_t number = 0;
  for (const std::string& watch : desk.workspace().watches()) {
    remove_button(desk, fmt::format("unwatch {}", ++number));
    put(watch, colour::label);
    ImGui::SameLine();
    put("= " + debug::watch_value(desk.workspace(), watch));
  }
  if (const auto expression = watch_.draw("Add, as: [level] + 1")) {
    desk.command("watch " + *expression);
  }
}

} // namespace waka::desktop
