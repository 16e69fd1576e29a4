#include "overlay/view.hpp"

namespace waka::overlay {

View::View(const Subject& subject, DisplayList& list)
    : Subject(subject), Painter(list), reading(scene()), maze(profile, state) {
  for (std::size_t ghost = 0; ghost < marked.size(); ++ghost) {
    marked[ghost] = shows(ghost) ? notes[ghost] : game::GhostNotes{};
  }
}

Point View::centre_of(game::Tile tile) const {
  return middle_of(tile, flipped());
}

Point View::centre_of(game::Pixel actor) const {
  return point_of(actor, flipped());
}

Point View::way_of(game::Direction direction) const {
  return overlay::way_of(as_shown(direction, flipped()));
}

bool View::is_free(Rect place) const {
  return style::field.contains({place.left, place.top}) &&
         style::field.contains({place.right, place.bottom}) &&
         std::ranges::none_of(taken_, [&](const Rect& other) { return other.overlaps(place); });
}

void View::label(std::initializer_list<Point> places, std::string_view text, Colour ink,
                 Colour paper) {
  const auto place =
      std::ranges::find_if(places, [&](Point centre) { return is_free(pill_rect(centre, text)); });
  if (place != places.end()) {
    reserve(pill_rect(*place, text));
    labels_.push_back({*place, std::string(text), ink, paper});
  }
}

void View::draw_labels() {
  spare_nothing();
  for (const Label& label : labels_) {
    pill(label.centre, label.text, label.ink, label.paper);
  }
}

void View::label_beside(Point thing, float radius, std::string_view text, Colour ink,
                        Colour paper) {
  const Rect size = pill_rect({}, text);
  const Point down{0, radius + size.bottom + 0.5F};
  const Point across{radius + size.right + 0.5F, 0};
  const Point inwards = thing.x < style::field.centre().x ? across : across * -1;
  label({thing - down, thing + down, thing + inwards, thing - inwards, thing - down + inwards,
         thing + down + inwards, thing - down * 2, thing + down * 2},
        text, ink, paper);
}

} // namespace waka::overlay
