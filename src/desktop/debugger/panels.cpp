#include "desktop/debugger/panels.hpp"

#include "desktop/debugger/output_panels.hpp"
#include "desktop/debugger/palette_panel.hpp"

#include <algorithm>
#include <cmath>

namespace waka::desktop {
namespace {

constexpr float pane_gap = 6;
constexpr float least_pane = 0.1F;

void tab(const char* label, const auto& draw, bool bring_to_front = false) {
  if (ImGui::BeginTabItem(label, nullptr, bring_to_front ? ImGuiTabItemFlags_SetSelected : 0)) {
    draw();
    ImGui::EndTabItem();
  }
}

void pane(const char* id, ImVec2 low, ImVec2 high, const auto& draw) {
  ImGui::SetCursorPos(low);
  if (ImGui::BeginChild(id, {high.x - low.x, high.y - low.y}, true)) {
    draw();
  }
  ImGui::EndChild();
}

void tabbed_pane(const char* id, ImVec2 low, ImVec2 high, const auto& draw_tabs) {
  pane(id, low, high, [&] {
    if (ImGui::BeginTabBar(id)) {
      draw_tabs();
      ImGui::EndTabBar();
    }
  });
}

/// The gap between two panes. Returns how far it has just been dragged.
ImVec2 splitter(const char* id, ImVec2 corner, ImVec2 size) {
  ImGui::SetCursorPos(corner);
  ImGui::InvisibleButton(id, {std::max(size.x, 1.F), std::max(size.y, 1.F)});
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(size.x < size.y ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  }
  return ImGui::IsItemActive() ? ImGui::GetIO().MouseDelta : ImVec2();
}

} // namespace

PaneEdges usual_edges(ImVec2 room) {
  constexpr PaneEdges roomy{0.455F, 0.385F, 0.785F, 0.68F};
  const ImVec2 least_roomy{1268, 600};
  const auto kept = [](float edge, float least_room, float actual_room, float limit) {
    return std::clamp(1 - (1 - edge) * least_room / std::max(actual_room, 1.F), limit, edge);
  };
  return {kept(roomy.left, least_roomy.x, room.x, 0.2F),
          kept(roomy.lower_left, least_roomy.x, room.x, 0.3F),
          kept(roomy.right, least_roomy.x, room.x, 0.6F),
          kept(roomy.middle, least_roomy.y, room.y, 0.6F)};
}

void Panels::draw(PanelState& shared, const DrawContext& context) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {5, 3});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {pane_gap, pane_gap});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {6, 3});
  ImGui::PushStyleColor(ImGuiCol_Border, colour::raised);
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("Debugger", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse);
  toolbar_.draw(shared);
  ImGui::Spacing();
  draw_panes(shared, context);
  draw_status(shared);
  ImGui::End();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(3);
}

void Panels::draw_panes(PanelState& shared, const DrawContext& context) {
  const ImVec2 low = ImGui::GetCursorPos();
  const ImVec2 room{ImGui::GetContentRegionAvail().x,
                    ImGui::GetContentRegionAvail().y - ImGui::GetTextLineHeightWithSpacing() - 2};
  const ImVec2 high{low.x + room.x, low.y + room.y};
  PaneEdges edges = dragged_.value_or(usual_edges(room));
  const float left = std::floor(low.x + room.x * edges.left);
  const float lower_left = std::floor(low.x + room.x * edges.lower_left);
  const float right = std::floor(low.x + room.x * edges.right);
  const float middle = std::floor(low.y + room.y * edges.middle);
  const float lower = middle + pane_gap;

  if (shared.debugger().what_if().outcome()) {
    tabbed_pane("screens", low, {left, middle}, [&] {
      tab("Picture", [&] { draw_screen(shared, context); });
      tab("What if", [&] { what_if_.draw(shared, context.renderer); }, what_if_.has_news(shared));
    });
  } else {
    pane("screen", low, {left, middle}, [&] { draw_screen(shared, context); });
  }
  tabbed_pane("program", {left + pane_gap, low.y}, {right, middle},
              [&] { draw_program_tabs(shared, context.renderer); });
  tabbed_pane("cpu", {right + pane_gap, low.y}, {high.x, middle},
              [&] { tab("Z80", [&] { cpu_.draw(shared); }); });
  tabbed_pane("log", {low.x, lower}, {lower_left, high.y}, [&] {
    tab("Decisions", [&] { decisions_.draw(shared); });
    tab("Console", [&] { console_.draw(shared); });
  });
  tabbed_pane("data", {lower_left + pane_gap, lower}, {right, high.y}, [&] {
    tab("Memory", [&] { memory_.draw(shared); }, shared.memory_wanted.has_value());
    tab("Patches", [&] { patches_.draw(shared); });
    tab("Sound", [&] { draw_voices(shared); });
    tab("Search", [&] { search_.draw(shared); }, shared.just_did("search"));
    tab("Plot", [&] { plots_.draw(shared); }, shared.just_did("plot"));
  });
  tabbed_pane("marks", {right + pane_gap, lower}, high, [&] {
    tab(
        "Breakpoints", [&] { marks_.draw(shared); },
        shared.just_did("break") || shared.just_did("watch"));
    tab("References", [&] { references_.draw(shared); }, shared.just_did("xref"));
  });

  const auto drag = [&](float& edge, float by, float least, float most) {
    if (by != 0) {
      edge = std::max(least + least_pane, std::min(edge + by, most - least_pane));
      dragged_ = edges;
    }
  };
  drag(edges.left, splitter("left", {left, low.y}, {pane_gap, middle - low.y}).x / room.x, 0,
       edges.right);
  drag(edges.lower_left,
       splitter("lower left", {lower_left, lower}, {pane_gap, high.y - lower}).x / room.x, 0,
       edges.right);
  drag(edges.right, splitter("right", {right, low.y}, {pane_gap, room.y}).x / room.x,
       std::max(edges.left, edges.lower_left), 1);
  drag(edges.middle, splitter("middle", {low.x, middle}, {room.x, pane_gap}).y / room.y, 0, 1);
  ImGui::SetCursorPos({low.x, high.y + pane_gap});
}

void Panels::draw_program_tabs(PanelState& shared, SDL_Renderer* renderer) {
  const auto figure = std::exchange(shared.figure_wanted, std::nullopt);
  if (figure) {
    graphics_.select({figure->sprite.has_value(), figure->code}, figure->colour);
  }
  tab("Code", [&] { code_.draw(shared); }, shared.code_wanted.has_value());
  tab("Tiles", [&] { graphics_.draw_tiles(shared, renderer); }, figure && !figure->sprite);
  tab("Sprites", [&] { graphics_.draw_sprites(shared, renderer); }, figure && figure->sprite);
  tab("Palette", [&] { draw_palette(shared); });
  tab("Tile map", [&] { graphics_.draw_tile_map(shared, renderer); });
  tab("Profiler", [&] { profiler_.draw(shared); });
}

} // namespace waka::desktop
