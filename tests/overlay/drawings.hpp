// Looking into display lists.
#pragma once

#include "overlay/overlay.hpp"

namespace waka::overlay {

template <class Item> std::vector<Item> items_of(const DisplayList& list) {
  std::vector<Item> found;
  for (const auto& item : list.items) {
    if (const auto* wanted = std::get_if<Item>(&item)) {
      found.push_back(*wanted);
    }
  }
  return found;
}

inline std::string words_in(const DisplayList& list) {
  std::string words = "|";
  for (const Text& text : items_of<Text>(list)) {
    words += text.text + "|";
  }
  return words;
}

inline Point middle_of(const Stroke& stroke) {
  Point sum;
  for (const Point point : stroke.points) {
    sum = sum + point;
  }
  return sum * (1 / static_cast<float>(stroke.points.size()));
}

inline Subject subject_now(const history::Timeline& timeline, game::Journal& journal,
                           Layers layers = {}, const Options& options = {}) {
  journal.follow(timeline);
  return {journal.profile(),
          timeline.state(),
          journal.notes(),
          layers,
          nullptr,
          journal.capture() ? &*journal.capture() : nullptr,
          options};
}

inline DisplayList draw_now(const history::Timeline& timeline, game::Journal& journal,
                            Layers layers = {}, const Options& options = {}) {
  return draw(subject_now(timeline, journal, layers, options));
}

} // namespace waka::overlay
