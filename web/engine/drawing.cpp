// The picture and the overlay, in forms that a canvas takes quickly.
//
// Each item of the overlay is a run of numbers: its kind, its colour and its opacity, and then
//   0, a box:     left, top, right, bottom
//   1, a fill:    a count of points, and the x and y of each
//   2, a stroke:  its width, whether it is closed, and points as for a fill
//   3, a text:    its height, left and top. Its words are the next of the texts.
#include "engine/views.hpp"
#include "overlay/overlay.hpp"
#include "overlay/style.hpp"

namespace waka::web {
namespace {

struct ItemWriter {
  void add(std::initializer_list<float> more) { numbers.insert(numbers.end(), more); }

  void begin(float kind, overlay::Colour colour) {
    add({kind, static_cast<float>(colour.rgb), colour.alpha});
  }

  void add_points(std::span<const overlay::Point> points) {
    add({static_cast<float>(points.size())});
    for (const overlay::Point point : points) {
      add({point.x, point.y});
    }
  }

  void operator()(const overlay::Box& box) {
    if (box.colour == overlay::style::margin) {
      return; // The page behind the canvas is that colour.
    }
    begin(0, box.colour);
    add({box.rect.left, box.rect.top, box.rect.right, box.rect.bottom});
  }

  void operator()(const overlay::Fill& fill) {
    begin(1, fill.colour);
    add_points(fill.points);
  }

  void operator()(const overlay::Stroke& stroke) {
    begin(2, stroke.colour);
    add({stroke.width, stroke.closed ? 1.0F : 0.0F});
    add_points(stroke.points);
  }

  void operator()(const overlay::Text& text) {
    begin(3, text.colour);
    add({text.height, text.top_left.x, text.top_left.y});
    texts.call<void>("push", text.text);
  }

  std::vector<float>& numbers;
  val texts = val::array();
};

} // namespace

val picture_view(Cabinet& cabinet) {
  return view_of(cabinet.picture.update(cabinet.session().machine()));
}

val drawing_view(Cabinet& cabinet, const val& options) {
  overlay::Layers layers;
  const val names = options["layers"];
  for (const overlay::LayerName& each : overlay::layer_names) {
    layers.set(each.layer, names.call<bool>("includes", std::string(each.name)));
  }
  const val alone = options["alone"];
  const auto list = overlay::draw(
      cabinet.session(), layers,
      {.ghost = alone.isNumber() ? std::optional(alone.as<std::size_t>()) : std::nullopt,
       .panel = false});
  if (!list) {
    return val::undefined();
  }
  cabinet.numbers.clear();
  ItemWriter writer{cabinet.numbers};
  for (const auto& item : list->items) {
    std::visit(writer, item);
  }
  return object({{"texts", writer.texts}, {"numbers", view_of<float>(cabinet.numbers)}});
}

} // namespace waka::web
