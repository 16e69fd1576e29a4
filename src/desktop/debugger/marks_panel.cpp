#include "desktop/debugger/marks_panel.hpp"

#include "debug/console/console.hpp"

#include <fmt/core.h>

namespace waka::desktop {
namespace {

void remove_button(PanelState& shared, const std::string& command) {
  if (ImGui::Button(fmt::format("x##{}", command).c_str())) {
    shared.command(command);
  }
  hint("Remove");
  ImGui::SameLine();
}

void draw_breakpoint(PanelState& shared, const debug::Breakpoint& breakpoint) {
  remove_button(shared, fmt::format("delete {}", breakpoint.number));
  bool enabled = breakpoint.enabled;
  if (ImGui::Checkbox(fmt::format("##{}", breakpoint.number).c_str(), &enabled)) {
    shared.command(fmt::format("{} {}", enabled ? "enable" : "disable", breakpoint.number));
  }
  ImGui::SameLine();
  put_wrapped(fmt::format("{} {}", breakpoint.number, breakpoint.title()),
              breakpoint.rule ? colour::text : colour::alarm);
  hint(breakpoint.problem);
}

} // namespace

void MarksPanel::draw(PanelState& shared) {
  for (const debug::Breakpoint& breakpoint : shared.workspace().breakpoints()) {
    draw_breakpoint(shared, breakpoint);
  }
  if (const auto where = breakpoint_.draw("Add, e.g. write lives")) {
    shared.command("break " + *where);
  }
  hint("An address, a label or FILE:LINE; or read, write or change, and an address. Add a "
       "condition with if: write lives if value < 2");
  heading("Watches");
  std::size_t number = 0;
  for (const std::string& watch : shared.workspace().watches()) {
    remove_button(shared, fmt::format("unwatch {}", ++number));
    put(watch, colour::label);
    ImGui::SameLine();
    put_wrapped("= " + debug::watch_value(shared.workspace(), watch), colour::text);
    hint(debug::decimal_addresses(watch));
  }
  if (const auto expression = watch_.draw("Add, e.g. [level] + 1")) {
    shared.command("watch " + *expression);
  }
  const auto& frozen = shared.inspector().freezer().frozen();
  if (!frozen.empty()) {
    heading("Frozen");
  }
  for (const auto& [address, hold] : frozen) {
    remove_button(shared, fmt::format("unfreeze ${:04X}", address));
    put_wrapped(
        fmt::format("{} = {}", debug::describe_address(shared.symbols(), address), hold.value),
        colour::label);
  }
}

} // namespace waka::desktop
