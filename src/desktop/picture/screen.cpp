#include "desktop/picture/screen.hpp"

#include "play/picture/tube.hpp"

#include <algorithm>

namespace waka::desktop {

void Screen::draw(ImDrawList& list, const base::Image& picture, play::Area area, int crt_strength) {
  if (area.width <= 0 || area.height <= 0) {
    return;
  }
  const Size size{static_cast<int>(picture.width), static_cast<int>(picture.height)};
  place_ = {area.x, area.y, area.width, area.height};
  crt_ = crt_strength > 0;
  whole_multiple_ = !crt_ && area.width % size.width == 0 && area.height % size.height == 0;
  if (crt_) {
    load(source_, play::scanlines(picture, static_cast<unsigned>(area.width), crt_strength));
    load(glow_, play::phosphor_glow(picture, crt_strength));
    // The lines have their final width already. Along them, down the screen, a beam is soft.
    enlarge({std::max(area.width, size.width), 2 * size.height});
  } else {
    load(source_, picture);
    if (!whole_multiple_) {
      enlarge({(area.width / size.width + 1) * size.width,
               ((area.height - 1) / size.height + 1) * size.height});
    }
  }
  list.AddCallback(
      [](const ImDrawList*, const ImDrawCmd* command) {
        static_cast<const Screen*>(command->UserCallbackData)->render();
      },
      this);
}

void Screen::load(Texture& texture, const base::Image& image) {
  texture.resize(renderer_, {static_cast<int>(image.width), static_cast<int>(image.height)});
  texture.upload(image.pixels.data());
}

void Screen::enlarge(Size size) {
  enlarged_.resize(renderer_, size);
  SDL_SetRenderTarget(renderer_, enlarged_.get());
  SDL_RenderCopy(renderer_, source_.get(), nullptr, nullptr);
  SDL_SetRenderTarget(renderer_, nullptr);
}

void Screen::copy(const Texture& texture, SDL_BlendMode blend) const {
  SDL_SetTextureBlendMode(texture.get(), blend);
  SDL_RenderCopy(renderer_, texture.get(), nullptr, &place_);
}

void Screen::render() const {
  copy(whole_multiple_ ? source_ : enlarged_, SDL_BLENDMODE_NONE);
  if (crt_) {
    copy(glow_, SDL_BLENDMODE_ADD);
  }
}

} // namespace waka::desktop
