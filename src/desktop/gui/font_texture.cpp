#include "desktop/gui/font_texture.hpp"

namespace waka::desktop {

Owned<SDL_Texture> upload_fonts(SDL_Renderer* renderer, ImFontAtlas& atlas) {
  unsigned char* pixels = nullptr;
  Size size;
  atlas.GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
  auto texture = own(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                       size.width, size.height),
                     "a texture for the fonts");
  SDL_UpdateTexture(texture.get(), nullptr, pixels, 4 * size.width);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
  atlas.SetTexID(texture.get());
  return texture;
}

} // namespace waka::desktop
