#include "desktop/picture/screen.hpp"

#include "play/picture/tube.hpp"

#include <algorithm>

namespace waka::desktop {

void Screen::draw(ImDrawList& list, const base::Image& picture, play::Area area, bool crt) {
  if (area.width <= 0 || area.height <= 0) {
    return;
  }
  const Size size{static_cast<int>(picture.width), static_cast<int>(picture.height)};
  place_ = {area.x, area.y, area.width, area.height};
  crt_ = crt;
  whole_multiple_ = !crt && area.width % size.width == 0 && area.height % size.height == 0;
  source_.resize(renderer_, size);
  source_.upload(picture.pixels.data());

  if (!whole_multiple_) {
    // A beam is sharp across its line, which runs down the screen, and soft along it.
    const int across = area.width / size.width + 1;
    const int down = crt ? 2 : std::max(1, (area.height - 1) / size.height + 1);
    enlarged_.resize(renderer_, {across * size.width, down * size.height});
    SDL_SetRenderTarget(renderer_, enlarged_.get());
    SDL_RenderCopy(renderer_, source_.get(), nullptr, nullptr);
    SDL_SetRenderTarget(renderer_, nullptr);
  }
  if (crt) {
    prepare_tube(picture);
  }
  list.AddCallback(
      [](const ImDrawList*, const ImDrawCmd* command) {
        static_cast<const Screen*>(command->UserCallbackData)->render();
      },
      this);
}

void Screen::prepare_tube(const base::Image& picture) {
  if (scanlines_.resize(renderer_, {place_.w, 1})) {
    scanlines_.upload(play::scanline_mask(place_.w).data());
  }
  const base::Image glow = play::phosphor_glow(picture);
  glow_.resize(renderer_, {static_cast<int>(glow.width), static_cast<int>(glow.height)});
  glow_.upload(glow.pixels.data());
}

void Screen::copy(const Texture& texture, SDL_BlendMode blend) const {
  SDL_SetTextureBlendMode(texture.get(), blend);
  SDL_RenderCopy(renderer_, texture.get(), nullptr, &place_);
}

void Screen::render() const {
  copy(whole_multiple_ ? source_ : enlarged_, SDL_BLENDMODE_NONE);
  if (crt_) {
    copy(scanlines_, SDL_BLENDMODE_MOD);
    copy(glow_, SDL_BLENDMODE_ADD);
  }
}

} // namespace waka::desktop
