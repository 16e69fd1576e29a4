#include "overlay/coverage.hpp"

#include "base/bytes.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <algorithm>

namespace waka::embedded {
extern const std::string_view overlay_font;
} // namespace waka::embedded

namespace waka::overlay {
namespace {

const stbtt_fontinfo& font() {
  static const stbtt_fontinfo info = [] {
    stbtt_fontinfo parsed{};
    stbtt_InitFont(&parsed, base::bytes_of(font_data()).data(), 0);
    return parsed;
  }();
  return info;
}

float advance_of(char letter) {
  int advance = 0;
  stbtt_GetCodepointHMetrics(&font(), static_cast<u8>(letter), &advance, nullptr);
  return static_cast<float>(advance);
}

Coverage blank_coverage(int left, int top, int right, int bottom) {
  const int width = right - left;
  const int height = bottom - top;
  return {left, top, width, height, std::vector<u8>(static_cast<std::size_t>(width) * height)};
}

int floor_of(float value) {
  return static_cast<int>(std::floor(value));
}

} // namespace

std::string_view font_data() {
  return embedded::overlay_font;
}

Coverage cover_outline(std::span<const Contour> contours) {
  const Point first = contours.front().front();
  Rect box{first.x, first.y, first.x, first.y};
  for (const Contour& contour : contours) {
    for (const Point point : contour) {
      box = {std::min(box.left, point.x), std::min(box.top, point.y), std::max(box.right, point.x),
             std::max(box.bottom, point.y)};
    }
  }
  Coverage coverage = blank_coverage(floor_of(box.left), floor_of(box.top), floor_of(box.right) + 2,
                                     floor_of(box.bottom) + 2);

  // The library's coordinates are 16-bit integers, so they are made as fine as will fit.
  const float fineness = 32000.0F / static_cast<float>(std::max(coverage.width, coverage.height));
  const Point corner{std::floor(box.left), std::floor(box.top)};
  std::vector<stbtt_vertex> vertices;
  for (const Contour& contour : contours) {
    for (const Point& point : contour) {
      const Point fine = (point - corner) * fineness;
      vertices.push_back({.x = static_cast<short>(fine.x),
                          .y = static_cast<short>(fine.y),
                          .type = low_byte(&point == contour.data() ? STBTT_vmove : STBTT_vline)});
    }
  }
  stbtt__bitmap bitmap{coverage.width, coverage.height, coverage.width, coverage.values.data()};
  stbtt_Rasterize(&bitmap, 0.35F, vertices.data(), static_cast<int>(vertices.size()), 1 / fineness,
                  1 / fineness, 0, 0, 0, 0, 0, nullptr);
  return coverage;
}

std::vector<Coverage> cover_text(std::string_view text, Point top_left, float height) {
  const float scale = stbtt_ScaleForPixelHeight(&font(), height);
  int ascent = 0;
  stbtt_GetFontVMetrics(&font(), &ascent, nullptr, nullptr);
  const int baseline = floor_of(top_left.y + static_cast<float>(ascent) * scale + 0.5F);
  std::vector<Coverage> letters;
  float pen = top_left.x;
  for (const char letter : text) {
    const int code = static_cast<u8>(letter);
    const float shift = pen - std::floor(pen);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetCodepointBitmapBoxSubpixel(&font(), code, scale, scale, shift, 0, &left, &top, &right,
                                        &bottom);
    Coverage& mask = letters.emplace_back(blank_coverage(floor_of(pen) + left, baseline + top,
                                                         floor_of(pen) + right, baseline + bottom));
    stbtt_MakeCodepointBitmapSubpixel(&font(), mask.values.data(), mask.width, mask.height,
                                      mask.width, scale, scale, shift, 0, code);
    pen += advance_of(letter) * scale;
  }
  return letters;
}

float text_width(std::string_view text, float height) {
  float units = 0;
  for (const char letter : text) {
    units += advance_of(letter);
  }
  return units * stbtt_ScaleForPixelHeight(&font(), height);
}

} // namespace waka::overlay
