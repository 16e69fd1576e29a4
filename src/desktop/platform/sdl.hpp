// Ownership of SDL's objects.
#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace waka::desktop {

struct SdlDeleter {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Joystick* joystick) const { SDL_JoystickClose(joystick); }
  void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
  void operator()(char* text) const { SDL_free(text); }
};

template <class T> using Owned = std::unique_ptr<T, SdlDeleter>;

/// Takes what SDL made, or throws with SDL's reason why it could not.
template <class T> Owned<T> own(T* object, const std::string& what) {
  if (!object) {
    throw std::runtime_error("cannot create " + what + ": " + SDL_GetError());
  }
  return Owned<T>(object);
}

/// Keeps one of SDL's subsystems running, if it starts.
class Subsystem {
public:
  explicit Subsystem(Uint32 flag) : flag_(SDL_InitSubSystem(flag) == 0 ? flag : 0) {}
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem() { SDL_QuitSubSystem(flag_); }

  bool started() const { return flag_ != 0; }

private:
  Uint32 flag_;
};

/// A library that SDL itself loads at run time, and that may be absent.
class SharedObject {
public:
  explicit SharedObject(const char* file) : handle_(SDL_LoadObject(file), SDL_UnloadObject) {}

  /// Null if the library or the function is absent.
  template <class Function> Function* find(const char* name) const {
    return handle_ ? reinterpret_cast<Function*>(SDL_LoadFunction(handle_.get(), name)) : nullptr;
  }

private:
  std::unique_ptr<void, decltype(&SDL_UnloadObject)> handle_;
};

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

/// A texture that is made again whenever it is wanted in another size.
class Texture {
public:
  Texture(SDL_TextureAccess access, SDL_ScaleMode filter) : access_(access), filter_(filter) {}

  /// Returns whether the texture is a new one.
  bool resize(SDL_Renderer* renderer, Size size) {
    if (texture_ && size == size_) {
      return false;
    }
    texture_ =
        own(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, access_, size.width, size.height),
            "a texture");
    SDL_SetTextureScaleMode(get(), filter_);
    size_ = size;
    return true;
  }

  /// `rgb` is 0xRRGGBB, row after row.
  void upload(const Uint32* rgb) const {
    SDL_UpdateTexture(get(), nullptr, rgb, size_.width * static_cast<int>(sizeof(Uint32)));
  }

  SDL_Texture* get() const { return texture_.get(); }

private:
  SDL_TextureAccess access_;
  SDL_ScaleMode filter_;
  Size size_;
  Owned<SDL_Texture> texture_;
};

} // namespace waka::desktop
