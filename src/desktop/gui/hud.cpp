#include "desktop/gui/hud.hpp"

#include "desktop/gui/paint.hpp"
#include "desktop/input/input_names.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace waka::desktop {
namespace {

using play::Action;
using play::Seconds;

constexpr Seconds notice_time{2.5};
constexpr Seconds reading_time_per_letter{0.04};
constexpr Seconds keys_time{30};
constexpr Seconds mouse_time{2};
constexpr std::size_t most_notices = 3;

constexpr float hud_gap = 8;
constexpr float tag_side = 12;
constexpr float tag_top = 7;

ImVec2 tag_size(const ImFont* font, const std::string& text, float wrap = 0) {
  const ImVec2 size = text_size(font, text, wrap);
  return {std::ceil(size.x) + 2 * tag_side, size.y + 2 * tag_top};
}

/// A card that just holds its text.
void paint_tag(const ImFont* font, ImVec2 corner, const std::string& text, ImU32 ink, ImU32 outline,
               float wrap = 0) {
  const ImVec2 size = tag_size(font, text, wrap);
  paint_card(corner, {corner.x + size.x, corner.y + size.y}, outline);
  paint_text(font, {corner.x + tag_side, corner.y + tag_top}, ink, text, wrap);
}

/// As near to `centre` as the window allows.
float left_of_centred(float width, float centre) {
  const float most = ImGui::GetIO().DisplaySize.x - hud_gap - width;
  return std::floor(std::max(hud_gap, std::min(centre - width / 2, most)));
}

std::string stick_keys(const play::Bindings& bindings) {
  std::string keys;
  for (const Action action : {Action::Up, Action::Left, Action::Down, Action::Right}) {
    keys += (keys.empty() ? "" : " ") + shown_name(bindings.first_input(action));
  }
  return keys == "Up Left Down Right" ? "Arrows" : keys;
}

} // namespace

void Hud::post(std::vector<play::Notice> notices, Seconds now) {
  // News replaces older news, but a problem stays until there has been time to read it.
  std::erase_if(posted_,
                [&](const Posted& old) { return !notices.empty() && !old.notice.problem; });
  for (play::Notice& notice : notices) {
    std::erase_if(posted_, [&](const Posted& old) { return old.notice.text == notice.text; });
    const auto letters = static_cast<double>(notice.text.size());
    posted_.push_back({std::move(notice), now + notice_time + letters * reading_time_per_letter});
    if (posted_.size() > most_notices) {
      posted_.erase(posted_.begin());
    }
  }
}

void Hud::show_keys(Seconds now) {
  keys_until_ = now + keys_time;
}

void Hud::mouse_moved(Seconds now) {
  mouse_until_ = now + mouse_time;
}

std::optional<Seconds> Hud::next_change(Seconds now) const {
  std::optional<Seconds> next;
  const auto consider = [&](Seconds time) {
    if (time > now) {
      next = std::min(next.value_or(time), time);
    }
  };
  consider(keys_until_);
  consider(mouse_until_);
  for (const Posted& posted : posted_) {
    consider(posted.until);
  }
  return next;
}

void Hud::draw_notices(const Fonts& fonts, std::optional<float> picture_top, Seconds now) {
  std::erase_if(posted_, [&](const Posted& posted) { return posted.until <= now; });
  const ImVec2 room = ImGui::GetIO().DisplaySize;
  const float wrap = std::min(720.0F, room.x - 4 * hud_gap - 2 * tag_side);
  float top = picture_top ? std::max(6 * hud_gap, std::floor(*picture_top) + hud_gap) : hud_gap;
  for (const auto& [notice, until] : posted_) {
    const ImVec2 size = tag_size(fonts.small, notice.text, wrap);
    paint_tag(fonts.small, {std::floor((room.x - size.x) / 2), top}, notice.text, colour::text,
              notice.problem ? colour::alarm : colour::edge, wrap);
    top += size.y + hud_gap;
  }
}

void Hud::draw_keys(const Fonts& fonts, const play::Bindings& bindings, float centre,
                    Seconds now) const {
  if (now >= keys_until_) {
    return;
  }
  const auto hints = std::to_array<std::pair<std::string, const char*>>(
      {{bindings.first_input(Action::Coin), "Insert a coin"},
       {bindings.first_input(Action::Start1), "Start"},
       {stick_keys(bindings), "Move"},
       {bindings.first_input(Action::Overlay), "Ghosts' targets"},
       {bindings.first_input(Action::Rewind), "Rewind"},
       {bindings.first_input(Action::Menu), "Menu"}});
  constexpr float line_height = 30;
  constexpr float column_width = 216;
  constexpr float key_width = 88;
  const ImVec2 room = ImGui::GetIO().DisplaySize;
  const std::size_t lines =
      room.x >= 2 * (column_width + hud_gap) ? hints.size() / 2 : hints.size();
  const float width = lines < hints.size() ? 2 * column_width : column_width;
  const ImVec2 corner{left_of_centred(width, centre),
                      room.y - 3 * hud_gap - static_cast<float>(lines) * line_height};
  paint_card({corner.x - hud_gap, corner.y - hud_gap},
             {corner.x + width + hud_gap, room.y - 2 * hud_gap}, colour::edge);
  for (std::size_t index = 0; index < hints.size(); ++index) {
    const float left = corner.x + (index < lines ? 0 : column_width - 2 * hud_gap);
    const float top = corner.y + static_cast<float>(index % lines) * line_height + 7;
    const std::string key = shortened(fonts.small, shown_name(hints[index].first), key_width - 12);
    const ImVec2 size = text_size(fonts.small, key);
    const float key_left = std::floor(left + key_width - size.x - 6);
    ImGui::GetForegroundDrawList()->AddRectFilled(
        {key_left - 7, top - 4}, {left + key_width + 1, top + size.y + 4}, colour::raised, 4);
    paint_text(fonts.small, {key_left, top}, colour::accent, key);
    paint_text(fonts.small, {left + key_width + 12, top}, colour::text, hints[index].second);
  }
}

bool Hud::draw_menu_button(const Fonts& fonts, float top, Seconds now) const {
  if (!mouse_in_use(now)) {
    return false;
  }
  const ImVec2 size = tag_size(fonts.small, "Menu");
  const ImVec2 corner{hud_gap, std::floor(top) + hud_gap};
  const bool hovered =
      ImGui::IsMouseHoveringRect({0, top}, {corner.x + size.x, corner.y + size.y}, false);
  paint_tag(fonts.small, corner, "Menu", hovered ? colour::accent : colour::text, colour::edge);
  return hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

void draw_badges(const Fonts& fonts, const std::vector<std::string>& badges, float centre,
                 float raised_by) {
  const ImVec2 room = ImGui::GetIO().DisplaySize;
  const float widest = room.x - 2 * hud_gap;
  const auto fitted = [&](const std::string& badge) {
    return shortened(fonts.small, badge, widest - 2 * tag_side - 1);
  };
  const auto width_of = [&](const std::string& badge) {
    return tag_size(fonts.small, fitted(badge)).x;
  };
  // Those that do not fit in a row go above it.
  float top = room.y - raised_by;
  for (auto badge = badges.begin(); badge != badges.end();) {
    float width = width_of(*badge);
    auto end = badge + 1;
    for (; end != badges.end() && width + hud_gap + width_of(*end) <= widest; ++end) {
      width += hud_gap + width_of(*end);
    }
    top -= hud_gap + tag_size(fonts.small, " ").y;
    for (float left = left_of_centred(width, centre); badge != end; ++badge) {
      paint_tag(fonts.small, {left, top}, fitted(*badge), colour::accent, colour::edge);
      left += width_of(*badge) + hud_gap;
    }
  }
}

} // namespace waka::desktop
