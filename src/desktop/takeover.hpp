// How the debugger takes over the window.
#pragma once

#include "desktop/gui/theme.hpp"
#include "play/frontend.hpp"

#include <functional>

struct SDL_Renderer;

namespace waka::desktop {

/// What a `Takeover` draws with. Lengths are in ImGui's units, which are the same size on every
/// display: the window is made 1280 x 800 of them, if the display has room.
struct DrawContext {
  const Fonts& fonts;

  /// For textures of one's own. An `ImTextureID` is an `SDL_Texture*`.
  SDL_Renderer* renderer;

  /// Fits the live picture, with the overlay if that is on, between two corners of the current
  /// ImGui window. Call it once a frame at most. Returns the picture's own left, top, right,
  /// bottom.
  std::function<ImVec4(ImVec2 top_left, ImVec2 bottom_right)> draw_picture;
};

/// Runs the machine and fills the window, in place of plain play. It is destroyed when it is
/// closed, and before the `Cabinet` is replaced. `Frontend::paused` says whether frames are due.
class Takeover {
public:
  virtual ~Takeover() = default;

  /// Sees each key and button first, and returns whether that is the end of it. While ImGui is
  /// taking text, keys that it leaves do nothing else either.
  virtual bool handle(const play::InputEvent& input) = 0;

  /// Runs to the end of a frame, or pauses the frontend sooner, and returns the sound. Each frame
  /// must begin with `Cabinet::begin_frame(frontend.sample_controls())` and end with `end_frame`.
  virtual std::span<const audio::Sample> run_frame() = 0;

  /// Lays out ImGui's windows. While paused, this is called only after input.
  virtual void draw(const DrawContext& context) = 0;
};

} // namespace waka::desktop
