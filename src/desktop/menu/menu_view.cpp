#include "desktop/menu/menu_view.hpp"

#include "desktop/gui/paint.hpp"

#include <algorithm>
#include <cmath>

namespace waka::desktop {
namespace {

constexpr float widest_menu = 560;
constexpr float menu_margin = 12;
constexpr float menu_padding = 24;
constexpr float title_height = 60;
constexpr float row_height = 34;
constexpr float least_help_height = 56;
constexpr float help_margins = 24;
constexpr float tallest_picture = 228;
constexpr float arrow_width = 20;
constexpr std::size_t most_rows_shown = 16;

struct MenuLayout {
  float left;
  float right;
  float top;
  std::size_t rows_shown;
  float picture_height;
  float help_height;

  float row_top(std::size_t place) const {
    return top + title_height + picture_height + row_height * static_cast<float>(place);
  }
  float help_top() const { return row_top(rows_shown) + 8; }
  float bottom() const { return help_top() + help_height; }
  float inner_width() const { return right - left - 2 * menu_padding; }
};

/// Enough for the page's longest help, so that the menu stays still as the selection moves.
float help_height_for(const Rows& rows, const Fonts& fonts, float width) {
  const Row& longest =
      *std::ranges::max_element(rows, {}, [](const Row& row) { return row.help.size(); });
  const float needed = text_size(fonts.small, longest.help, width).y + help_margins;
  return std::floor(
      std::max(least_help_height, std::min(needed, ImGui::GetIO().DisplaySize.y / 4)));
}

MenuLayout lay_out_menu(const Rows& rows, bool has_picture, const Fonts& fonts) {
  const ImVec2 room = ImGui::GetIO().DisplaySize;
  const float width = std::min(widest_menu, room.x - 2 * menu_margin);
  const float picture = has_picture ? std::floor(std::min(tallest_picture, room.y / 3)) : 0;
  const float help_height = help_height_for(rows, fonts, width - 2 * menu_padding);
  const float spare = room.y - 2 * menu_margin - title_height - picture - help_height;
  const auto fitting = static_cast<std::size_t>(std::max(1.0F, spare / row_height));
  const float left = std::floor((room.x - width) / 2);
  MenuLayout layout{left,    left + width, 0, std::min({rows.size(), fitting, most_rows_shown}),
                    picture, help_height};
  layout.top = std::floor((room.y - layout.bottom()) / 2);
  return layout;
}

void scroll_to_selection(Page& page, std::size_t row_count, std::size_t shown) {
  const std::size_t lowest = page.selected - std::min(page.selected, shown - 1);
  page.first_shown =
      std::min(std::clamp(page.first_shown, lowest, page.selected), row_count - shown);
}

void paint_arrow(ImVec2 centre, float direction, ImU32 ink) {
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.PathLineTo({centre.x - 2.5F * direction, centre.y - 5});
  list.PathLineTo({centre.x + 2.5F * direction, centre.y});
  list.PathLineTo({centre.x - 2.5F * direction, centre.y + 5});
  list.PathStroke(ink, 0, 1.8F);
}

/// Returns where the row's value begins.
float paint_row(const Row& row, bool selected, const MenuLayout& layout, float top,
                const Fonts& fonts) {
  const float middle = top + row_height / 2;
  const auto line_top = [&](const ImFont* font) { return middle - text_size(font, " ").y / 2; };
  if (selected) {
    ImGui::GetForegroundDrawList()->AddRectFilled({layout.left + 12, top + 1},
                                                  {layout.right - 12, top + row_height - 1},
                                                  colour::raised, card_rounding - 2);
  }
  const bool usable = row.activate || row.adjust;
  const ImU32 ink = selected ? colour::accent : colour::text;
  const ImU32 second_ink = selected ? colour::text : colour::faint;
  const std::string label = shortened(fonts.body, row.label, layout.inner_width() - arrow_width);
  paint_text(fonts.body, {layout.left + menu_padding, line_top(fonts.body)},
             usable ? ink : colour::faint, label);

  float edge = layout.right - menu_padding;
  if (row.adjust || row.leads_on) {
    paint_arrow({edge - 4, middle}, 1, second_ink);
    edge -= arrow_width;
  }
  const ImFont* font = row.adjust ? fonts.body : fonts.small;
  const float room =
      layout.inner_width() - text_size(fonts.body, label).x - (row.adjust ? 2.5F : 2) * arrow_width;
  const std::string value = room > 0 ? shortened(font, row.value, room) : "";
  edge -= text_size(font, value).x;
  paint_text(font, {edge, line_top(font)}, row.alarming ? colour::alarm : second_ink, value);
  if (row.adjust) {
    paint_arrow({edge - arrow_width + 4, middle}, -1, second_ink);
  }
  return edge;
}

void paint_frame(Menu& menu, const MenuLayout& layout, const Fonts& fonts) {
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  const Page& page = menu.page();
  const float inside = layout.left + menu_padding;
  if (page.dims_game) {
    list.AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize, colour::shade);
  }
  paint_card({layout.left, layout.top}, {layout.right, layout.bottom()}, colour::edge);
  paint_text(fonts.title, {inside, layout.top + 18}, colour::text,
             shortened(fonts.title, page.title, layout.inner_width()));
  list.AddRectFilled({inside, layout.help_top()},
                     {layout.right - menu_padding, layout.help_top() + 1}, colour::raised);

  std::string help = menu.rows()[page.selected].help;
  if (menu.capturing()) {
    help = "Press a key or a button. Esc cancels.";
  } else if (help.empty()) {
    help = "Arrows move, Enter chooses, Esc goes back.";
  }
  // A path can be of any length.
  const auto too_tall = [&] {
    return text_size(fonts.small, help, layout.inner_width()).y > layout.help_height - 8;
  };
  for (int lines = 8; lines > 0 && too_tall(); --lines) {
    help = shortened(fonts.small, help, 0.85F * static_cast<float>(lines) * layout.inner_width());
  }
  const float height = text_size(fonts.small, help, layout.inner_width()).y;
  paint_text(fonts.small,
             {inside, layout.help_top() + std::floor((layout.help_height - height) / 2)},
             menu.capturing() ? colour::accent : colour::faint, help, layout.inner_width());

  if (const std::size_t count = menu.rows().size(); count > layout.rows_shown) {
    const float track = layout.row_top(layout.rows_shown) - layout.row_top(0);
    const auto share = [](std::size_t part, std::size_t whole) {
      return static_cast<float>(part) / static_cast<float>(whole);
    };
    const float thumb = std::max(24.0F, track * share(layout.rows_shown, count));
    const float top =
        layout.row_top(0) + (track - thumb) * share(page.first_shown, count - layout.rows_shown);
    list.AddRectFilled({layout.right - 8, top}, {layout.right - 4, top + thumb}, colour::edge, 2);
  }
}

void paint_picture(const MenuLayout& layout, ImTextureID picture, const Fonts& fonts) {
  const float height = layout.picture_height - menu_margin;
  const ImVec2 corner{std::floor((layout.left + layout.right - height * 3 / 4) / 2),
                      layout.top + title_height};
  const ImVec2 opposite{corner.x + height * 3 / 4, corner.y + height};
  if (picture != nullptr) {
    ImGui::GetForegroundDrawList()->AddImage(picture, corner, opposite);
  } else {
    const ImVec2 size = text_size(fonts.small, "Empty");
    paint_text(fonts.small,
               {std::floor((corner.x + opposite.x - size.x) / 2),
                std::floor((corner.y + opposite.y - size.y) / 2)},
               colour::faint, "Empty");
  }
  ImGui::GetForegroundDrawList()->AddRect(corner, opposite, colour::edge);
}

/// `value_left` is where the value of the selected row begins.
void follow_mouse(Menu& menu, const MenuLayout& layout, float value_left) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto within = [&](float top, float bottom) {
    return ImGui::IsMouseHoveringRect({layout.left, top}, {layout.right, bottom}, false);
  };
  Page& page = menu.page();
  const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  const bool on_rows = within(layout.row_top(0), layout.row_top(layout.rows_shown));
  if (io.MouseWheel != 0) {
    const auto scrolled = [&](std::size_t row) {
      const float moved = static_cast<float>(row) - 3 * io.MouseWheel;
      return std::min(static_cast<std::size_t>(std::max(moved, 0.0F)), menu.rows().size() - 1);
    };
    page.first_shown = scrolled(page.first_shown);
    page.selected = scrolled(page.selected);
  } else if (on_rows && (clicked || io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) {
    page.selected = page.first_shown +
                    static_cast<std::size_t>((io.MousePos.y - layout.row_top(0)) / row_height);
  }

  if (clicked && on_rows) {
    const bool adjusts = menu.rows()[page.selected].adjust != nullptr;
    const bool on_left_arrow = std::abs(io.MousePos.x - value_left + arrow_width) < arrow_width;
    if (adjusts && io.MousePos.x > value_left - 2 * arrow_width) {
      menu.adjust(on_left_arrow ? -1 : 1);
    } else {
      menu.activate();
    }
  } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) ||
             (clicked && !within(layout.top, layout.bottom()))) {
    menu.back();
  }
}

} // namespace

void show_menu(Menu& menu, const Fonts& fonts, ImTextureID picture) {
  Page& page = menu.page();
  const MenuLayout layout = lay_out_menu(menu.rows(), page.picture != nullptr, fonts);
  scroll_to_selection(page, menu.rows().size(), layout.rows_shown);
  paint_frame(menu, layout, fonts);
  if (page.picture) {
    paint_picture(layout, menu.picture() ? picture : nullptr, fonts);
  }

  float value_left = 0;
  for (std::size_t place = 0; place < layout.rows_shown; ++place) {
    const std::size_t index = page.first_shown + place;
    const bool selected = index == page.selected;
    const float left =
        paint_row(menu.rows()[index], selected, layout, layout.row_top(place), fonts);
    value_left = selected ? left : value_left;
  }
  if (!menu.capturing()) {
    follow_mouse(menu, layout, value_left);
  }
}

} // namespace waka::desktop
