// Small pieces that the debugger's panels are made of.
#pragma once

#include "desktop/gui/theme.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waka::desktop {

namespace colour {
inline constexpr ImU32 label = IM_COL32(120, 210, 255, 255);
inline constexpr ImU32 comment = IM_COL32(130, 220, 150, 255);
inline constexpr ImU32 data = IM_COL32(200, 180, 255, 255);
inline constexpr ImU32 patched = IM_COL32(255, 150, 90, 255);
inline constexpr ImU32 here = IM_COL32(92, 76, 24, 255);
} // namespace colour

/// From 0xRRGGBB.
constexpr ImU32 from_rgb(unsigned rgb) {
  return IM_COL32(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF, 255);
}

/// The width of so many characters.
float columns(float count);

void put(std::string_view text, ImU32 ink = colour::text);
void put_wrapped(std::string_view text, ImU32 ink = colour::faint);

/// On the same line, `column` characters from the left.
void put_at(float column, std::string_view text, ImU32 ink = colour::text);

/// Whether something this wide would fit after the last item, on its line.
bool fits_beside(float width);

float button_width(const char* label);

/// After the last item and a gap, or on the next line if there is no room.
bool button_beside(const char* label, float gap = -1);

void heading(std::string_view title);

/// Shows `text` while the last item is hovered.
void hint(std::string_view text);

/// In the margin of the row that begins at `corner`.
void draw_breakpoint_dot(ImVec2 corner, bool enabled);

/// An empty row as wide as the window, which `put_at` can fill. Returns whether it was clicked.
bool row(int id, bool selected = false);

/// The rows, of at most `width` characters, that a line takes. It is broken at spaces if it can be.
std::vector<std::string_view> wrap_line(std::string_view line, std::size_t width);

/// Returns a value when Enter is pressed. It must be given an ID of its own.
std::optional<unsigned> hex_field(unsigned value, int digits, ImU32 ink = colour::text);

/// Shows `value`, and returns what it was changed to when Enter is pressed. `placeholder` is its ID
/// too.
std::optional<std::string> text_field(const char* placeholder, std::string_view value, float width);

/// `ImGui::BeginPopup`, for one that Esc closes.
bool begin_popup(const char* id);

/// A field for a line of text.
class Prompt {
public:
  /// Returns the text when Enter is pressed, and empties the field.
  std::optional<std::string>
  draw(const char* placeholder, ImGuiInputTextCallback on_arrow = nullptr, void* context = nullptr);

  float margin = 0; ///< What it leaves free on its right.

private:
  std::array<char, 400> text_{};
};

/// A region that scrolls, for as long as this object lasts. A negative height leaves that much.
class ScrollArea {
public:
  explicit ScrollArea(const char* id, float height = 0, ImGuiWindowFlags flags = 0) {
    ImGui::BeginChild(id, {0, height}, false, flags);
  }
  ScrollArea(const ScrollArea&) = delete;
  ScrollArea& operator=(const ScrollArea&) = delete;
  ~ScrollArea() { ImGui::EndChild(); }
};

/// Calls `draw` with the index of each of `count` rows of one height that can be seen.
void visible_rows(std::size_t count, const auto& draw) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      draw(index);
    }
  }
}

} // namespace waka::desktop
