#pragma once

#include "base/image.hpp"
#include "overlay/display_list.hpp"

namespace waka::overlay {

inline constexpr unsigned default_scale = 3;

/// The upright picture, enlarged `scale` times, with the list drawn over and around it.
base::Image render(const DisplayList& list, const base::Image& picture, float scale);

} // namespace waka::overlay
