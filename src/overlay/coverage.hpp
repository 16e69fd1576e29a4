// Outlines and letters as anti-aliased masks, by stb_truetype.
#pragma once

#include "overlay/display_list.hpp"

#include <span>
#include <string_view>

namespace waka::overlay {

/// How much of each pixel in a rectangle is covered, from 0 to 255.
struct Coverage {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<u8> values;
};

using Contour = std::vector<Point>;

/// A contour that runs the other way round makes a hole.
Coverage cover_outline(std::span<const Contour> contours);

/// One for each letter.
std::vector<Coverage> cover_text(std::string_view text, Point top_left, float height);

float text_width(std::string_view text, float height);

/// The overlay's font, as a TrueType file.
std::string_view font_data();

} // namespace waka::overlay
