#include "overlay/layers.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::overlay {

Layers playing_layers() {
  Layers layers;
  layers.set(Layer::Aiming, false);
  layers.set(Layer::Junctions, false);
  return layers;
}

Layers parse_layers(std::string_view list) {
  Layers layers;
  std::vector<std::string> names;
  for (const LayerName& known : layer_names) {
    layers.set(known.layer, false);
    names.emplace_back(known.name);
  }
  for (const std::string_view word : base::words(list, ", ")) {
    const auto found = std::ranges::find(names, base::to_lower(word));
    if (found == names.end()) {
      throw UsageError(fmt::format("there is no layer '{}'; use {}", base::printable(word),
                                   base::join_choices(names)));
    }
    layers.set(layer_names[found - names.begin()].layer, true);
  }
  return layers;
}

} // namespace waka::overlay
