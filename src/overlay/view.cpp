#include "overlay/view.hpp"

namespace waka::overlay {
namespace {

constexpr float reversal_frames = 60;

} // namespace

View::View(const Subject& subject, DisplayList& list)
    : Subject(subject), Painter(list), reading(game::read_game(profile, state)),
      maze(profile, state) {}

Point View::oriented(Point point) const {
  return state.latched(board::LatchBit::Flip) ? style::picture.centre() * 2 - point : point;
}

Point View::centre_of(game::Tile tile) const {
  return centre_of(game::Pixel{tile.column * game::tile_size + 3, tile.row * game::tile_size + 4});
}

Point View::centre_of(game::Pixel actor) const {
  return oriented({static_cast<float>(actor.x + 1), static_cast<float>(actor.y)});
}

Point View::way_of(game::Direction direction) const {
  return (centre_of(game::ahead({}, direction)) - centre_of(game::Tile{})).unit();
}

float View::age_of(const game::GhostEvent& event) const {
  return static_cast<float>(state.now() - event.time) / board::t_states_per_frame;
}

float View::reversal_glow(std::size_t ghost) const {
  const auto& reversal = notes[ghost].reversal;
  return reversal ? std::max(1 - age_of(*reversal) / reversal_frames, 0.0F) : 0;
}

bool View::is_free(Rect place) const {
  return style::field.contains({place.left, place.top}) &&
         style::field.contains({place.right, place.bottom}) &&
         std::ranges::none_of(taken_, [&](const Rect& other) { return other.overlaps(place); });
}

void View::label(std::initializer_list<Point> places, std::string_view text, Colour ink,
                 Colour paper) {
  const Point place = *std::find_if(places.begin(), places.end() - 1,
                                    [&](Point centre) { return is_free(pill_rect(centre, text)); });
  reserve(pill_rect(place, text));
  pill(place, text, ink, paper);
}

void View::label_beside(Point thing, float radius, std::string_view text, Colour ink,
                        Colour paper) {
  const Rect size = pill_rect({}, text);
  const Point down{0, radius + size.bottom + 0.5F};
  const Point across{radius + size.right + 0.5F, 0};
  const Point inwards = thing.x < style::field.centre().x ? across : across * -1;
  label({thing - down, thing + down, thing + inwards, thing - inwards, thing - down + inwards,
         thing + down + inwards, thing + inwards},
        text, ink, paper);
}

} // namespace waka::overlay
