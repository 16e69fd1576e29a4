#include "desktop/picture/overlay_view.hpp"

#include "desktop/gui/font_texture.hpp"
#include "overlay/coverage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace waka::desktop {
namespace {

constexpr std::array<ImWchar, 3> ascii{' ', '~', 0};

ImU32 packed(overlay::Colour colour) {
  return IM_COL32(low_byte(colour.rgb >> 16), low_byte(colour.rgb >> 8), low_byte(colour.rgb),
                  std::lround(255 * std::clamp(colour.alpha, 0.0F, 1.0F)));
}

void add_overlay_font(ImFontAtlas& atlas, float pixels) {
  const std::string_view file = overlay::font_data();
  void* copy = IM_ALLOC(file.size()); // The atlas frees it.
  std::memcpy(copy, file.data(), file.size());
  ImFontConfig config;
  config.OversampleH = 1;
  atlas.AddFontFromMemoryTTF(copy, static_cast<int>(file.size()), std::max(pixels, 1.0F), &config,
                             ascii.data());
}

} // namespace

void OverlayView::draw(ImDrawList& list, const overlay::DisplayList& drawing, play::Area picture) {
  const float zoom = static_cast<float>(picture.height) / video::upright_height;
  if (zoom != zoom_) {
    fonts_.clear();
  }
  zoom_ = zoom;
  unit_ = ImGui::GetIO().DisplayFramebufferScale.x;
  origin_ = {static_cast<float>(picture.x), static_cast<float>(picture.y)};

  const overlay::Rect& bounds = drawing.bounds;
  list.PushClipRect(snapped({bounds.left, bounds.top}), snapped({bounds.right, bounds.bottom}),
                    true);
  for (const auto& item : drawing.items) {
    std::visit([&](const auto& shape) { add(list, shape); }, item);
  }
  list.PopClipRect();
}

void OverlayView::add(ImDrawList& list, const overlay::Box& box) const {
  list.AddRectFilled(snapped({box.rect.left, box.rect.top}),
                     snapped({box.rect.right, box.rect.bottom}), packed(box.colour));
}

void OverlayView::add(ImDrawList& list, const overlay::Fill& fill) const {
  for (const overlay::Point point : fill.points) {
    list.PathLineTo(placed(point));
  }
  list.PathFillConvex(packed(fill.colour));
}

void OverlayView::add(ImDrawList& list, const overlay::Stroke& stroke) const {
  for (const overlay::Point point : stroke.points) {
    list.PathLineTo(placed(point));
  }
  list.PathStroke(packed(stroke.colour), stroke.closed ? ImDrawFlags_Closed : ImDrawFlags_None,
                  stroke.width * zoom_ / unit_);
}

/// Letter by letter, each on whole pixels, which keeps them sharp.
void OverlayView::add(ImDrawList& list, const overlay::Text& text) {
  const auto [entry, is_new] = fonts_.try_emplace(text.height);
  Font& font = entry->second;
  if (is_new) {
    add_overlay_font(font.atlas, text.height * zoom_);
    font.texture = upload_fonts(renderer_, font.atlas);
  }
  list.PushTextureID(font.texture.get());
  overlay::Point pen = text.top_left;
  for (const unsigned char letter : text.text) {
    const ImFontGlyph& glyph = *font.atlas.Fonts[0]->FindGlyph(letter);
    const ImVec2 at = snapped(pen);
    list.AddImage(font.texture.get(), {at.x + glyph.X0 / unit_, at.y + glyph.Y0 / unit_},
                  {at.x + glyph.X1 / unit_, at.y + glyph.Y1 / unit_}, {glyph.U0, glyph.V0},
                  {glyph.U1, glyph.V1}, packed(text.colour));
    pen.x += glyph.AdvanceX / zoom_;
  }
  list.PopTextureID();
}

ImVec2 OverlayView::placed(overlay::Point point) const {
  const overlay::Point pixel = origin_ + point * zoom_;
  return {pixel.x / unit_, pixel.y / unit_};
}

ImVec2 OverlayView::snapped(overlay::Point point) const {
  const overlay::Point pixel = origin_ + point * zoom_;
  return {std::round(pixel.x) / unit_, std::round(pixel.y) / unit_};
}

} // namespace waka::desktop
