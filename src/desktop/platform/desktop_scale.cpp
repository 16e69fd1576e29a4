#include "desktop/platform/desktop_scale.hpp"

#include "desktop/platform/sdl.hpp"

#include <string_view>

namespace waka::desktop {
namespace {

std::optional<float> positive_number(const char* text) {
  const auto number = static_cast<float>(text ? SDL_atof(text) : 0);
  return number > 0 ? std::optional(number) : std::nullopt;
}

/// GNOME, KDE and Xfce all publish their scale as this resource. SDL loads Xlib only when it is
/// needed, and so does this.
std::optional<float> xft_dpi() {
  const SharedObject xlib("libX11.so.6");
  const auto open = xlib.find<void*(const char*)>("XOpenDisplay");
  const auto resource = xlib.find<const char*(void*, const char*, const char*)>("XGetDefault");
  const auto close = xlib.find<int(void*)>("XCloseDisplay");
  void* display = open && resource && close ? open(nullptr) : nullptr;
  if (!display) {
    return std::nullopt;
  }
  const auto dpi = positive_number(resource(display, "Xft", "dpi"));
  close(display);
  return dpi;
}

} // namespace

std::optional<float> desktop_scale() {
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") {
    return std::nullopt;
  }
  const auto dpi = xft_dpi();
  if (dpi > 96.0F) {
    return *dpi / 96;
  }
  for (const char* variable : {"GDK_SCALE", "QT_SCALE_FACTOR"}) {
    if (const auto scale = positive_number(SDL_getenv(variable))) {
      return scale;
    }
  }
  return dpi ? std::optional(1.0F) : std::nullopt;
}

} // namespace waka::desktop
