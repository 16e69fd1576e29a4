#include "overlay/overlay.hpp"

#include "overlay/view.hpp"

namespace waka::overlay {
namespace {

constexpr float actor_radius = 7;

std::vector<Rect> actor_squares(const View& view) {
  const auto square = [&](const game::Actor& actor) {
    return Rect::around(view.centre_of(actor.position), actor_radius);
  };
  std::vector squares{square(view.reading.player)};
  for (const game::Ghost& ghost : view.reading.ghosts()) {
    squares.push_back(square(ghost));
  }
  return squares;
}

/// Darkens the picture, so that lines show on it, in bands that leave out the actors.
void dim_picture(View& view, std::vector<Rect> holes) {
  const Rect whole = style::picture;
  std::vector edges{whole.top, whole.bottom};
  for (const Rect& hole : holes) {
    edges.push_back(std::clamp(hole.top, whole.top, whole.bottom));
    edges.push_back(std::clamp(hole.bottom, whole.top, whole.bottom));
  }
  std::ranges::sort(edges);
  holes.push_back({whole.right, whole.top, whole.right + 1, whole.bottom});
  std::ranges::sort(holes, {}, &Rect::left);
  for (std::size_t band = 1; band < edges.size(); ++band) {
    Rect rest{whole.left, edges[band - 1], whole.right + 1, edges[band]};
    for (const Rect& hole : holes) {
      if (rest.height() > 0 && hole.overlaps(rest)) {
        if (hole.left > rest.left) {
          view.box({rest.left, rest.top, hole.left, rest.bottom}, style::black.faded(0.55F));
        }
        rest.left = hole.right;
      }
    }
  }
}

void draw_margin(View& view) {
  using style::field;
  using style::picture;
  view.box({field.left, field.top, field.right, picture.top}, style::margin);
  view.box({field.left, picture.bottom, field.right, field.bottom}, style::margin);
  view.box({field.left, picture.top, picture.left, picture.bottom}, style::margin);
  view.box({picture.right, picture.top, field.right, picture.bottom}, style::margin);
  view.outline(rounded_rect(picture.grown(0.6F), 1), 0.5F, style::rule);
}

void draw_field(View& view) {
  const std::vector<Rect> actors = actor_squares(view);
  dim_picture(view, actors);
  for (const Rect& actor : actors) {
    view.reserve(actor.grown(-1.5F));
  }
  for (const auto& [layer, part] :
       {std::pair{Layer::Scent, &draw_scent}, std::pair{Layer::Pilot, &draw_rays},
        std::pair{Layer::Paths, &draw_paths}, std::pair{Layer::Aiming, &draw_aiming},
        std::pair{Layer::Targets, &draw_targets}, std::pair{Layer::Junctions, &draw_junctions},
        std::pair{Layer::State, &draw_reversals}}) {
    if (view.layers.has(layer)) {
      part(view);
    }
  }
}

} // namespace

Rect bounds_of(Layers layers) {
  Rect bounds = style::field;
  bounds.right = layers.has(Layer::State) ? style::panel.right : style::field.right;
  return bounds;
}

DisplayList draw(const Subject& subject) {
  DisplayList list{bounds_of(subject.layers), {}};
  View view(subject, list);
  draw_margin(view);
  if (view.reading.in_play()) {
    draw_field(view);
  }
  if (subject.layers.has(Layer::State)) {
    draw_panel(view);
  }
  return list;
}

std::optional<DisplayList> draw(session::Session& session, Layers layers) {
  if (game::why_no_ghosts(session.profile().get())) {
    return std::nullopt;
  }
  const pilot::Pilot* pilot = session.pilot();
  const auto notes = pilot ? std::optional(notes_of(*pilot)) : std::nullopt;
  return draw({*session.profile(), session.state(), session.journal().notes(), layers,
               notes ? &*notes : nullptr});
}

} // namespace waka::overlay
