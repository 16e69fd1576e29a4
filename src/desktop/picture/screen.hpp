#pragma once

#include "base/image.hpp"
#include "desktop/platform/sdl.hpp"
#include "play/picture/layout.hpp"

#include <imgui.h>

namespace waka::desktop {

/// Draws the board's picture at any size. It is enlarged by a whole factor without filtering and
/// only the rest of the way with it, so pixels are sharp and all alike.
class Screen {
public:
  explicit Screen(SDL_Renderer* renderer) : renderer_(renderer) {}

  /// Once in a frame of the interface, at this point of `list`. The CRT effect is off at 0.
  void draw(ImDrawList& list, const base::Image& picture, play::Area area, int crt_strength);

private:
  void load(Texture& texture, const base::Image& image);
  void enlarge(Size size);
  void copy(const Texture& texture, SDL_BlendMode blend) const;
  void render() const;

  SDL_Renderer* renderer_;
  SDL_Rect place_{};
  bool crt_ = false;
  bool whole_multiple_ = false;
  Texture source_{SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeNearest};
  Texture enlarged_{SDL_TEXTUREACCESS_TARGET, SDL_ScaleModeLinear};
  Texture glow_{SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeLinear};
};

} // namespace waka::desktop
