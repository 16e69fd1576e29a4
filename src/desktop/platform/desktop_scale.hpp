#pragma once

#include <optional>

namespace waka::desktop {

/// How much larger than at 96 DPI an X11 desktop wants programs to draw. SDL does not ask it.
/// Nothing on other systems, or if the desktop does not say.
std::optional<float> desktop_scale();

} // namespace waka::desktop
