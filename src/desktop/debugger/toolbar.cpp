#include "desktop/debugger/toolbar.hpp"

#include "debug/listing.hpp"
#include "desktop/debugger/widgets.hpp"
#include "game/ghosts/explain.hpp"
#include "game/profile/profiles.hpp"
#include "game/state/start.hpp"

#include <fmt/core.h>

namespace waka::desktop {
namespace {

struct Tool {
  const char* label;
  std::string_view key;
  std::string_view command;
  std::string_view help;
  bool begins_group = false;
  std::string_view by_line{}; ///< The command while the Code panel shows source.

  std::string command_for(const PanelState& shared) const {
    return std::string(!by_line.empty() && shared.steps_by_line() ? by_line : command);
  }
};

constexpr std::string_view run_key = "F5";
constexpr std::string_view cursor_key = "F4";
constexpr std::string_view breakpoint_key = "F9";

constexpr auto tools = std::to_array<Tool>({
    {"Run back", "Shift+F5", "reverse", "Run backwards to the last breakpoint", true},
    {"Frame back", "Shift+F8", "backframe", "Go back to the start of a frame"},
    {"Step back", "F8", "back", "Undo one line or instruction", false, "backline"},
    {"Step", "F11", "step", "One line or instruction, into calls", true, "stepline"},
    {"Over", "F10", "next", "One line or instruction, over calls", false, "nextline"},
    {"Out", "Shift+F11", "finish", "Run until this routine returns"},
    {"Frame", "Shift+F10", "frame", "Run to the end of the frame"},
    {"Interrupt", "Ctrl+I", "interrupt", "Run to the next interrupt's handler"},
    {"Decision", "Ctrl+N", "decision", "Run to a ghost's next choice at a junction"},
    {"Reload", "Ctrl+R", "reload", "Read the ROMs and symbols again, after a rebuild", true},
});

void toggle_running(PanelState& shared) {
  shared.command(shared.debugger().running() ? "pause" : "continue");
}

void draw_run_button(PanelState& shared) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour::accent);
  if (ImGui::Button(shared.debugger().running() ? "Break###run" : "Run###run", {columns(9), 0})) {
    toggle_running(shared);
  }
  ImGui::PopStyleColor();
  hint(fmt::format("Run until a breakpoint, or stop ({})", run_key));
}

void draw_history_slider(PanelState& shared) {
  const u64 first = board::frame_at(shared.timeline().earliest());
  const u64 last = board::frame_at(shared.timeline().latest());
  u64 frame = shared.machine().state().frame();
  const std::string caption = fmt::format("frame {} of {}", frame, last);
  ImGui::SetNextItemWidth(-1);
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, colour::edge);
  if (ImGui::SliderScalar("##history", ImGuiDataType_U64, &frame, &first, &last, "",
                          ImGuiSliderFlags_NoInput)) {
    shared.command(fmt::format("goto {}", frame));
  }
  ImGui::PopStyleColor();
  const ImVec2 corner = ImGui::GetItemRectMin();
  const float spare = ImGui::GetItemRectSize().x - ImGui::CalcTextSize(caption.c_str()).x;
  ImGui::GetWindowDrawList()->AddText(
      {corner.x + spare / 2, corner.y + ImGui::GetStyle().FramePadding.y}, colour::text,
      caption.c_str());
  hint("Drag to move through the history");
}

/// A button that opens a popup. If that is open, the caller must end it.
bool begin_menu(const char* label) {
  if (button_beside(label)) {
    ImGui::OpenPopup(label);
  }
  const float most = ImGui::GetIO().DisplaySize.x - columns(42); // The widest of them fits.
  ImGui::SetNextWindowPos(
      {std::min(ImGui::GetItemRectMin().x, std::max(most, 0.F)), ImGui::GetItemRectMax().y + 2});
  return begin_popup(label);
}

/// Asks for a number, and queues `command` with it.
void ask_number(PanelState& shared, const char* label, std::string_view command, int& value,
                int least, int most) {
  ImGui::SetNextItemWidth(columns(14));
  ImGui::InputInt("##number", &value);
  value = std::clamp(value, least, most);
  ImGui::SameLine();
  if (ImGui::Button(label)) {
    shared.command(fmt::format("{} {}", command, value));
    ImGui::CloseCurrentPopup();
  }
}

void list_triggers(PanelState& shared) {
  struct Offer {
    const char* label;
    std::string_view where;
    bool needs_ghosts = true;
  };
  static constexpr auto offers = std::to_array<Offer>({
      {"A ghost's choice at a junction", "on junction"},
      {"A change of mode", "on mode"},
      {"A reversal", "on reversal"},
      {"The facing-up bug", "on up-bug"},
      {"A watchdog reset", "watchdog", false},
  });
  const game::Profile* profile = shared.workspace().profile().get();
  const auto offer = [&](const std::string& label, std::string_view where, bool possible) {
    const auto& all = shared.workspace().breakpoints();
    const auto set = std::ranges::find(all, where, &debug::Breakpoint::text);
    if (ImGui::MenuItem(label.c_str(), nullptr, set != all.end(), possible)) {
      shared.command(set == all.end() ? fmt::format("break {}", where)
                                      : fmt::format("delete {}", set->number));
    }
  };
  const bool has_ghosts = !game::why_no_ghosts(profile);
  for (const Offer& each : offers) {
    offer(each.label, each.where, has_ghosts || !each.needs_ghosts);
  }
  if (has_ghosts) {
    ImGui::Separator();
    for (std::size_t ghost = 0; ghost < profile->ghosts.size(); ++ghost) {
      offer("A choice by " + game::title_of(*profile, ghost),
            "on junction " + profile->ghosts[ghost].name, true);
    }
  }
}

} // namespace

void Toolbar::draw(PanelState& shared) {
  draw_run_button(shared);
  for (const Tool& tool : tools) {
    if (button_beside(tool.label, tool.begins_group ? columns(2) : -1)) {
      shared.command(tool.command_for(shared));
    }
    hint(fmt::format("{} ({})", tool.help, tool.key));
  }
  draw_menus(shared);
  if (fits_beside(columns(26))) {
    ImGui::SameLine(0, columns(2));
  }
  draw_history_slider(shared);
}

void Toolbar::draw_menus(PanelState& shared) {
  if (begin_menu("Scanline...")) {
    ask_number(shared, "Run to this scanline", "line", line_, 0, video::lines_per_frame - 1);
    ImGui::EndPopup();
  }
  if (begin_menu("Level...")) {
    ask_number(shared, "Start at this level", "level", level_, 1, game::last_level);
    if (ImGui::MenuItem("Start at level 256, the kill screen")) {
      shared.command(fmt::format("level {}", game::last_level));
    }
    ImGui::EndPopup();
  }
  if (begin_menu("Break on...")) {
    list_triggers(shared);
    ImGui::EndPopup();
  }
}

bool Toolbar::press(PanelState& shared, std::string_view key) {
  if (const auto tool = std::ranges::find(tools, key, &Tool::key); tool != tools.end()) {
    shared.command(tool->command_for(shared));
  } else if (key == run_key) {
    toggle_running(shared);
  } else if (key == cursor_key) {
    shared.run_to_cursor();
  } else if (key == breakpoint_key) {
    shared.toggle_breakpoint(shared.cursor);
  } else {
    return false;
  }
  return true;
}

void draw_status(PanelState& shared) {
  const board::State& state = shared.machine().state();
  const debug::Debugger& debugger = shared.debugger();
  const char* activity = debugger.running() ? "Running" : "Paused";
  put(debugger.searching() ? "Searching" : activity, colour::accent);
  put_at(11, debug::describe_time(state.now()), colour::faint);
  const PanelState::Line& status = shared.status();
  const bool problem = status.kind == PanelState::Line::Kind::Problem;
  if (debugger.running() && !problem) {
    return; // It is about the last stop.
  }
  ImGui::SameLine(0, columns(3));
  put(status.text, problem ? colour::alarm : colour::text);
  hint(status.text); // It may be wider than the window.
}

} // namespace waka::desktop
