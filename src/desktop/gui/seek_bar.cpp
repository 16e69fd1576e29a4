#include "desktop/gui/seek_bar.hpp"

#include "board/state.hpp"
#include "desktop/gui/paint.hpp"
#include "practice/timing.hpp"

#include <algorithm>

namespace waka::desktop {

std::optional<Tick> seek_bar(const Fonts& fonts, Tick first, Tick now, Tick last) {
  constexpr float margin = 12;
  const ImGuiIO& io = ImGui::GetIO();
  const ImVec2 room = io.DisplaySize;
  const float middle = room.y - seek_bar_height / 2;
  const std::string done = practice::clock_text((now - first) / board::t_states_per_frame);
  const std::string whole = practice::clock_text((last - first) / board::t_states_per_frame);
  const ImVec2 label = text_size(fonts.small, std::string(whole.size(), '0'));
  const float left = 2 * margin + label.x;
  const float right = room.x - left;
  const auto length = static_cast<double>(last - first);
  const float knob =
      left + (right - left) * static_cast<float>(static_cast<double>(now - first) / length);

  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled({0, room.y - seek_bar_height}, room, IM_COL32(0, 0, 0, 225));
  paint_text(fonts.small, {margin, middle - label.y / 2}, colour::text, done);
  paint_text(fonts.small, {right + margin, middle - label.y / 2}, colour::faint, whole);
  list.AddRectFilled({left, middle - 2}, {right, middle + 2}, colour::edge, 2);
  list.AddRectFilled({left, middle - 2}, {knob, middle + 2}, colour::accent, 2);
  list.AddCircleFilled({knob, middle}, 6, colour::accent);

  const bool dragged = ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
                       io.MouseClickedPos[ImGuiMouseButton_Left].y >= room.y - seek_bar_height;
  if (!dragged || right <= left) {
    return std::nullopt;
  }
  const float part = std::clamp((io.MousePos.x - left) / (right - left), 0.0F, 1.0F);
  return first + static_cast<Tick>(part * length);
}

} // namespace waka::desktop
