// A drawing, in the pixels of the upright game picture. Its top left is (0, 0), and its size 224 x
// 288; the rest of the drawing lies around it.
#pragma once

#include "z80/types.hpp"

#include <cmath>
#include <string>
#include <variant>
#include <vector>

namespace waka::overlay {

struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }

  float length() const { return std::hypot(x, y); }
  Point unit() const { return length() > 0 ? *this * (1 / length()) : Point{}; }

  /// A quarter turn clockwise.
  Point turned() const { return {-y, x}; }

  bool operator==(const Point&) const = default;
};

struct Rect {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;

  static Rect around(Point centre, float radius) {
    return Rect{centre.x, centre.y, centre.x, centre.y}.grown(radius);
  }

  float width() const { return right - left; }
  float height() const { return bottom - top; }
  Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  Rect grown(float by) const { return {left - by, top - by, right + by, bottom + by}; }

  bool contains(Point point) const {
    return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
  }

  bool overlaps(const Rect& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }

  bool operator==(const Rect&) const = default;
};

struct Colour {
  u32 rgb = 0; ///< 0xRRGGBB
  float alpha = 1;

  constexpr Colour faded(float factor) const { return {rgb, alpha * factor}; }

  /// Towards black, and as opaque as before.
  constexpr Colour darkened(float factor) const {
    const auto part = [&](unsigned shift) {
      return static_cast<u32>(static_cast<float>(low_byte(rgb >> shift)) * factor) << shift;
    };
    return {part(16) | part(8) | part(0), alpha};
  }

  bool operator==(const Colour&) const = default;
};

/// Its edges are not smoothed, so boxes meet without a seam.
struct Box {
  Rect rect;
  Colour colour;

  bool operator==(const Box&) const = default;
};

/// A convex polygon, clockwise.
struct Fill {
  std::vector<Point> points;
  Colour colour;

  bool operator==(const Fill&) const = default;
};

/// A line with mitred corners and square-cut ends.
struct Stroke {
  std::vector<Point> points;
  bool closed = false;
  float width = 1;
  Colour colour;

  bool operator==(const Stroke&) const = default;
};

/// One line of ASCII in `font_data`, without kerning.
struct Text {
  Point top_left;
  float height = 0; ///< From ascender to descender, as Dear ImGui measures a font.
  std::string text;
  Colour colour;

  bool operator==(const Text&) const = default;
};

struct DisplayList {
  Rect bounds; ///< Start from black, draw the game's picture, then the items, and clip to this.
  std::vector<std::variant<Box, Fill, Stroke, Text>> items;

  bool operator==(const DisplayList&) const = default;
};

} // namespace waka::overlay
