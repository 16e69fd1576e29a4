#pragma once

#include "z80/types.hpp"

#include <array>
#include <bitset>
#include <optional>
#include <string_view>

namespace waka::overlay {

enum class Layer : u8 { Targets, Aiming, Junctions, Paths, State, Scent, Pilot };

struct LayerName {
  Layer layer;
  std::string_view name; ///< As `--layers` spells it.
  std::string_view description;
};

inline constexpr std::array<LayerName, 7> layer_names{{
    {Layer::Targets, "targets", "Each ghost's target tile"},
    {Layer::Aiming, "aiming", "How each target came about"},
    {Layer::Junctions, "junctions", "The exits of each ghost's latest junction"},
    {Layer::Paths, "paths", "Where each ghost will go if its target stays put"},
    {Layer::State, "state", "The side panel, and reversals"},
    {Layer::Scent, "scent", "The player's trail, in a program that lays one"},
    {Layer::Pilot, "pilot", "What the autopilot sees"},
}};

/// All are on, until they are set.
class Layers {
public:
  bool has(Layer layer) const { return !hidden_[static_cast<std::size_t>(layer)]; }
  void set(Layer layer, bool on) { hidden_[static_cast<std::size_t>(layer)] = !on; }

  bool operator==(const Layers&) const = default;

private:
  std::bitset<layer_names.size()> hidden_;
};

/// Few enough to play under: all but `Aiming` and `Junctions`.
Layers playing_layers();

inline constexpr int default_dimming = 40;
inline constexpr int full_dimming = 100;

/// How the layers are shown.
struct Options {
  std::optional<std::size_t> ghost; ///< Only this one's marks are drawn on the field.
  bool panel = true;                ///< Without it there is only the field, whatever the layers.
  int dimming = default_dimming;    ///< By how many per cent the dots are darkened.
};

/// Only those in a list such as `targets,paths`. A wrong name is a `UsageError`.
Layers parse_layers(std::string_view list);

} // namespace waka::overlay
