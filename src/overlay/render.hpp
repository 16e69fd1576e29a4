#pragma once

#include "host/image.hpp"
#include "overlay/display_list.hpp"

namespace waka::overlay {

/// The upright picture, enlarged `scale` times, with the list drawn over and around it.
host::Image render(const DisplayList& list, const host::Image& picture, float scale);

} // namespace waka::overlay
