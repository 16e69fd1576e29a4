#include "overlay/overlay.hpp"

#include "overlay/view.hpp"

namespace waka::overlay {
namespace {

constexpr float reversal_frames = 60;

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
  dim_dots(view);
  spare_actors(view);
  draw_capture(view);
  for (const auto& [layer, part] :
       {std::pair{Layer::Scent, &draw_scent}, std::pair{Layer::Pilot, &draw_rays},
        std::pair{Layer::Paths, &draw_paths}, std::pair{Layer::Aiming, &draw_aiming},
        std::pair{Layer::Targets, &draw_targets}, std::pair{Layer::Junctions, &draw_junctions},
        std::pair{Layer::State, &draw_reversals}}) {
    if (view.layers.has(layer)) {
      part(view);
    }
  }
  view.draw_labels();
}

bool has_panel(Layers layers, const Options& options) {
  return options.panel && layers.has(Layer::State);
}

} // namespace

float Subject::age_of(const game::GhostEvent& event) const {
  return static_cast<float>((capture ? capture->time : state.now()) - event.time) /
         board::t_states_per_frame;
}

float Subject::reversal_glow(std::size_t ghost) const {
  const auto& reversal = notes[ghost].reversal;
  return reversal ? std::max(1 - age_of(*reversal) / reversal_frames, 0.0F) : 0;
}

std::optional<Subject> subject_of(session::Session& session) {
  if (game::why_no_ghosts(session.profile().get())) {
    return std::nullopt;
  }
  const game::Journal& journal = session.journal();
  return Subject{.profile = *session.profile(),
                 .state = session.state(),
                 .notes = journal.notes(),
                 .capture = journal.capture() ? &*journal.capture() : nullptr};
}

Rect bounds_of(Layers layers, const Options& options) {
  Rect bounds = style::field;
  bounds.right = has_panel(layers, options) ? style::panel.right : style::field.right;
  return bounds;
}

DisplayList draw(const Subject& subject) {
  DisplayList list{bounds_of(subject.layers, subject.options), {}};
  View view(subject, list);
  draw_margin(view);
  if (view.in_play()) {
    draw_field(view);
  }
  if (has_panel(subject.layers, subject.options)) {
    draw_panel(view);
  }
  return list;
}

std::optional<DisplayList> draw(session::Session& session, Layers layers, const Options& options) {
  std::optional<Subject> subject = subject_of(session);
  if (!subject) {
    return std::nullopt;
  }
  const pilot::Pilot* pilot = session.pilot_at_stick();
  const auto notes = pilot ? std::optional(notes_of(*pilot, subject->flipped())) : std::nullopt;
  subject->layers = layers;
  subject->pilot = notes ? &*notes : nullptr;
  subject->options = options;
  return draw(*subject);
}

} // namespace waka::overlay
