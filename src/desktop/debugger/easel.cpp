#include "desktop/debugger/easel.hpp"

#include "desktop/debugger/widgets.hpp"

#include <fmt/core.h>

#include <cmath>

namespace waka::desktop {

bool swatch(u32 rgb, float width, const std::string& description, bool marked) {
  const bool clicked =
      ImGui::InvisibleButton(description.c_str(), {columns(width), ImGui::GetFrameHeight()});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  list.AddRectFilled(low, high, from_rgb(rgb));
  list.AddRect(low, high, marked ? colour::accent : colour::raised);
  if (marked) {
    list.AddRect({low.x + 1, low.y + 1}, {high.x - 1, high.y - 1}, colour::accent);
    list.AddRect({low.x + 2, low.y + 2}, {high.x - 2, high.y - 2}, colour::panel);
  }
  hint(fmt::format("{}\n#{:06X}", description, rgb));
  return clicked;
}

void Easel::draw(PanelState& shared, debug::Figure figure, unsigned colour_code, float side) {
  const debug::Patcher& patcher = shared.debugger().patcher();
  const video::Graphics& graphics = shared.machine().roms().graphics();
  const auto size = static_cast<float>(figure.size());
  const float pixel_side = std::max(2.F, std::floor(side / size));
  ImGui::BeginGroup();
  ImGui::InvisibleButton("easel", {pixel_side * size, pixel_side * size});
  const ImVec2 corner = ImGui::GetItemRectMin();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, ImGui::GetItemRectMax(), colour::raised);
  for (unsigned y = 0; y < figure.size(); ++y) {
    for (unsigned x = 0; x < figure.size(); ++x) {
      const bool in_stroke = std::ranges::find(stroke_, Pixel(x, y)) != stroke_.end();
      const unsigned pen = in_stroke ? pen_ : figure.pen_at(patcher.chips(), x, y);
      const ImVec2 low{corner.x + pixel_side * static_cast<float>(x),
                       corner.y + pixel_side * static_cast<float>(y)};
      list.AddRectFilled(low, {low.x + pixel_side - 1, low.y + pixel_side - 1},
                         from_rgb(graphics.palette()[graphics.ink(colour_code, pen)]));
      if (pen != figure.pen_at(patcher.originals(), x, y)) {
        list.AddRectFilled(low, {low.x + 4, low.y + 4}, colour::panel);
        list.AddRectFilled(low, {low.x + 3, low.y + 3}, colour::accent);
      }
    }
  }
  follow_mouse(shared, figure, pixel_side);
  choose_pen(graphics, colour_code);
  ImGui::EndGroup();
}

void Easel::follow_mouse(PanelState& shared, debug::Figure figure, float pixel_side) {
  const ImVec2 corner = ImGui::GetItemRectMin();
  const auto pixel_at = [&](ImVec2 mouse) -> std::optional<Pixel> {
    const float x = (mouse.x - corner.x) / pixel_side;
    const float y = (mouse.y - corner.y) / pixel_side;
    const bool inside = std::min(x, y) >= 0 && std::max(x, y) < static_cast<float>(figure.size());
    return inside ? std::optional(Pixel(static_cast<unsigned>(x), static_cast<unsigned>(y)))
                  : std::nullopt;
  };
  const ImVec2 mouse = ImGui::GetMousePos();
  if (const auto pixel = pixel_at(mouse); pixel && ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    pen_ = figure.pen_at(shared.debugger().patcher().chips(), pixel->first, pixel->second);
  }
  if (ImGui::IsItemActive()) {
    // A quick drag passes over pixels between two frames.
    const ImVec2 moved = ImGui::IsItemActivated() ? ImVec2() : ImGui::GetIO().MouseDelta;
    for (unsigned step = 0; step <= 2 * figure.size(); ++step) {
      const float back = 1 - static_cast<float>(step) / static_cast<float>(2 * figure.size());
      const auto pixel = pixel_at({mouse.x - back * moved.x, mouse.y - back * moved.y});
      if (pixel && std::ranges::find(stroke_, *pixel) == stroke_.end()) {
        stroke_.push_back(*pixel);
      }
    }
  } else if (!stroke_.empty()) {
    std::string command =
        fmt::format("paint {} ${:02X} {}", figure.is_sprite ? "sprite" : "tile", figure.code, pen_);
    for (const auto& [x, y] : std::exchange(stroke_, {})) {
      command += fmt::format(" {},{}", x, y);
    }
    shared.command(std::move(command));
  }
}

void Easel::choose_pen(const video::Graphics& graphics, unsigned colour_code) {
  for (unsigned pen = 0; pen < debug::pen_count; ++pen) {
    if (pen > 0) {
      ImGui::SameLine();
    }
    if (swatch(graphics.palette()[graphics.ink(colour_code, pen)], 4,
               fmt::format("Paint with pen {}. A right click picks a pixel's pen", pen),
               pen == pen_)) {
      pen_ = pen;
    }
  }
}

} // namespace waka::desktop
