#include "desktop/debugger/cpu_panel.hpp"

#include "debug/listing.hpp"
#include "debug/registers.hpp"
#include "desktop/debugger/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::desktop {
namespace {

constexpr float register_width = 11.5F;
constexpr std::string_view while_running = "Shown while paused";

constexpr std::array<std::array<std::string_view, 3>, 6> register_grid{{
    {"af", "af'", "pc"},
    {"bc", "bc'", "sp"},
    {"de", "de'", "ix"},
    {"hl", "hl'", "iy"},
    {"i", "r", "wz"},
    {"im", "iff1", "iff2"},
}};

void draw_flags(PanelState& shared) {
  for (const std::string_view name : {"sf", "zf", "yf", "hf", "xf", "pf", "nf", "cf"}) {
    const bool set = debug::find_register(name)->read(shared.registers()) != 0;
    ImGui::PushStyleColor(ImGuiCol_Button, set ? colour::accent : colour::raised);
    ImGui::PushStyleColor(ImGuiCol_Text, set ? colour::panel : colour::faint);
    const std::string letter(1, static_cast<char>(name.front() - 'a' + 'A'));
    if (ImGui::Button(letter.c_str(), {columns(3.3F), 0})) {
      shared.command(fmt::format("set {} {:d}", name, !set));
    }
    ImGui::PopStyleColor(2);
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

void draw_bus_cycles(PanelState& shared, const board::Step& step) {
  put(debug::describe_step(shared.machine(), shared.symbols(), step));
  ImGui::SameLine();
  put(fmt::format("{} T", step.end - step.start), colour::faint);
  for (const board::BusCycle& cycle : step.cycles()) {
    put(fmt::format("T+{}", cycle.start - step.start), colour::faint);
    put_at(6, debug::name_of(cycle.kind));
    put_at(13, fmt::format("{:04X}  {:02X}", cycle.address, cycle.data));
    hint(debug::place_name(shared.symbols(), cycle.address));
    if (cycle.waits > 0) {
      put_at(23, fmt::format("{} wait", cycle.waits), colour::accent);
    }
  }
}

void draw_calls(PanelState& shared, std::span<const debug::Call> calls) {
  if (calls.empty()) {
    put("At the top level", colour::faint);
  }
  int id = 0;
  for (const debug::Call& call : calls) {
    if (row(++id)) {
      shared.code_wanted = call.from;
    }
    hint(fmt::format("{} {}{}", call.interrupt ? "Interrupting" : "Called from",
                     debug::describe_address(shared.symbols(), call.from),
                     call.guessed ? "\nGuessed from a word on the stack" : ""));
    put_at(0, debug::describe_routine(shared.symbols(), call.routine),
           call.guessed ? colour::faint : colour::text);
  }
}

} // namespace

void CpuPanel::draw(PanelState& shared) {
  if (time_ != shared.timeline().now()) {
    previous_ = time_ ? current_ : shared.registers();
    time_ = shared.timeline().now();
  }
  current_ = shared.registers();
  for (const auto& names : register_grid) {
    ImGui::AlignTextToFramePadding();
    ImGui::Dummy({});
    float column = 0;
    for (const std::string_view name : names) {
      draw_register(shared, name, column);
      column += register_width;
    }
  }
  draw_flags(shared);
  if (const std::string_view note = debug::pending_note(shared.machine().state()); !note.empty()) {
    put(note, colour::label);
  }

  const PanelState::Hindsight* hindsight = shared.hindsight();
  heading("Bus cycles of the last step");
  {
    const float line = ImGui::GetTextLineHeightWithSpacing();
    const ScrollArea area(
        "bus", std::clamp(ImGui::GetContentRegionAvail().y - 5 * line, 2 * line, 7 * line));
    if (hindsight && hindsight->last_step) {
      draw_bus_cycles(shared, *hindsight->last_step);
    } else {
      put(hindsight ? "None yet" : while_running, colour::faint);
    }
  }
  heading("Call stack");
  const ScrollArea area("calls", std::max(ImGui::GetContentRegionAvail().y,
                                          2 * ImGui::GetTextLineHeightWithSpacing()));
  if (hindsight) {
    draw_calls(shared, hindsight->calls);
  } else {
    put(while_running, colour::faint);
  }
}

void CpuPanel::draw_register(PanelState& shared, std::string_view name, float column) const {
  const debug::RegisterField& field = *debug::find_register(name);
  const u16 value = field.read(current_);
  const auto digits = static_cast<int>(fmt::format("{:X}", field.largest).size());
  put_at(column, fmt::format("{:>4}", name), colour::faint);
  ImGui::SameLine();
  ImGui::PushID(&field);
  if (const auto typed = hex_field(
          value, digits, value == field.read(previous_) ? colour::text : colour::accent)) {
    shared.command(fmt::format("set {} ${:X}", name, *typed));
  }
  ImGui::PopID();
}

} // namespace waka::desktop
