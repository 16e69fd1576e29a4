#pragma once

#include "desktop/gui/theme.hpp"
#include "z80/types.hpp"

#include <optional>

namespace waka::desktop {

inline constexpr float seek_bar_height = 26;

/// Draws it along the bottom of the window. Returns the time that it has been clicked or dragged
/// to.
std::optional<Tick> seek_bar(const Fonts& fonts, Tick first, Tick now, Tick last);

} // namespace waka::desktop
