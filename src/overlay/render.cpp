#include "overlay/render.hpp"

#include "overlay/coverage.hpp"

#include <algorithm>

namespace waka::overlay {
namespace {

int rounded(float value) {
  return static_cast<int>(std::lround(value));
}

/// The edge of a stroke that lies `offset` to the right of its line.
Contour edge_of(const Contour& line, bool closed, float offset) {
  const std::size_t count = line.size();
  const auto normal = [&](std::size_t from) {
    return (line[(from + 1) % count] - line[from]).unit().turned();
  };
  Contour edge;
  for (std::size_t i = 0; i < count; ++i) {
    const Point before = normal(i > 0 || closed ? (i + count - 1) % count : i);
    const Point after = normal(i + 1 < count || closed ? i : i - 1);
    const Point mean = (before + after) * 0.5F;
    edge.push_back(line[i] + mean * (offset / std::max(mean.length() * mean.length(), 0.2F)));
  }
  return edge;
}

class Canvas {
public:
  Canvas(Rect bounds, float scale)
      : corner_{bounds.left, bounds.top}, scale_(scale), width_(rounded(bounds.width() * scale)),
        height_(rounded(bounds.height() * scale)),
        pixels_(static_cast<std::size_t>(width_) * height_) {}

  base::Image take() {
    return {static_cast<unsigned>(width_), static_cast<unsigned>(height_), std::move(pixels_)};
  }

  void operator()(const base::Image& picture) {
    for (unsigned y = 0; y < picture.height; ++y) {
      for (unsigned x = 0; x < picture.width; ++x) {
        const Point at{static_cast<float>(x), static_cast<float>(y)};
        (*this)(Box{{at.x, at.y, at.x + 1, at.y + 1}, {picture.pixels[y * picture.width + x]}});
      }
    }
  }

  void operator()(const Box& box) {
    const Point from = placed({box.rect.left, box.rect.top});
    const Point to = placed({box.rect.right, box.rect.bottom});
    const int left = rounded(from.x);
    const int right = rounded(to.x);
    const auto opacity = static_cast<u32>(rounded(box.colour.alpha * 255));
    for (int y = rounded(from.y), bottom = rounded(to.y); y < bottom; ++y) {
      for (int x = left; x < right; ++x) {
        blend(x, y, box.colour.rgb, opacity);
      }
    }
  }

  void operator()(const Fill& fill) {
    paint(cover_outline(std::array{placed(fill.points)}), fill.colour);
  }

  void operator()(const Stroke& stroke) {
    const Contour line = placed(stroke.points);
    const float half = stroke.width * scale_ / 2;
    std::vector edges{edge_of(line, stroke.closed, half), edge_of(line, stroke.closed, -half)};
    std::ranges::reverse(edges[1]);
    if (!stroke.closed) {
      edges[0].insert(edges[0].end(), edges[1].begin(), edges[1].end());
      edges.pop_back();
    }
    paint(cover_outline(edges), stroke.colour);
  }

  void operator()(const Text& text) {
    for (const Coverage& letter :
         cover_text(text.text, placed(text.top_left), text.height * scale_)) {
      paint(letter, text.colour);
    }
  }

private:
  Point placed(Point point) const { return (point - corner_) * scale_; }

  Contour placed(Contour points) const {
    std::ranges::transform(points, points.begin(), [this](Point point) { return placed(point); });
    return points;
  }

  void paint(const Coverage& mask, Colour colour) {
    const auto opacity = static_cast<u32>(rounded(colour.alpha * 255));
    const u8* covered = mask.values.data();
    for (int y = mask.top; y < mask.top + mask.height; ++y) {
      for (int x = mask.left; x < mask.left + mask.width; ++x) {
        blend(x, y, colour.rgb, *covered++ * opacity / 255);
      }
    }
  }

  void blend(int x, int y, u32 rgb, u32 opacity) {
    if (opacity == 0 || x < 0 || x >= width_ || y < 0 || y >= height_) {
      return;
    }
    u32& pixel = pixels_[static_cast<std::size_t>(y) * width_ + x];
    const auto mixed = [&](unsigned shift) {
      const u32 sum = low_byte(rgb >> shift) * opacity + low_byte(pixel >> shift) * (255 - opacity);
      return (sum + 127) / 255 << shift;
    };
    pixel = mixed(16) | mixed(8) | mixed(0);
  }

  Point corner_;
  float scale_;
  int width_;
  int height_;
  std::vector<u32> pixels_;
};

} // namespace

base::Image render(const DisplayList& list, const base::Image& picture, float scale) {
  Canvas canvas(list.bounds, scale);
  canvas(picture);
  for (const auto& item : list.items) {
    std::visit(canvas, item);
  }
  return canvas.take();
}

} // namespace waka::overlay
