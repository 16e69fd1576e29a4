// What an agent is shown.
#pragma once

#include "board/machine.hpp"
#include "episode/progress.hpp"

#include <string>

namespace waka::episode {

enum class Observation : u8 { Rgb, Grey, Ram, Features };

/// By `Observation`.
inline constexpr std::array<std::string_view, 4> observation_names{"rgb", "grey", "ram",
                                                                   "features"};

/// A wrong name is an `InputError` that lists the right ones.
Observation observation_named(std::string_view name);

/// In bytes, outermost first.
std::vector<std::size_t> shape_of(Observation observation, bool targets);

/// The planes of `Observation::Features`, in order. Each has a byte for every tile of the screen.
std::vector<std::string> plane_names(bool targets);

/// The upright screen, row after row, at three bytes a pixel.
void write_rgb(const board::Machine& machine, std::span<u8> bytes);

/// `targets` is null if those planes are not wanted.
void write_features(const game::Profile& profile, const board::State& state, const Targets* targets,
                    std::span<u8> bytes);

} // namespace waka::episode
