#pragma once

#include "desktop/platform/desktop_scale.hpp"
#include "desktop/platform/sdl.hpp"
#include "play/storage/settings.hpp"

#include <string>

namespace waka::desktop {

/// Starts SDL's video.
class Display {
public:
  Display();

  /// With no display, SDL picks a driver that draws to nowhere, and does not say so.
  bool present() const;

private:
  Subsystem video_;
};

/// A window and its renderer. Everything is drawn upright on a canvas, in the display's own
/// pixels, and the canvas is turned as a whole for a monitor that lies on its side.
class Window {
public:
  /// How to fit on a display that is too small.
  enum class Shrink { KeepingShape, EachWay };

  /// Three lines of the window for each of the picture, in the shape of the cabinet's monitor.
  static constexpr Size usual_size{648, 864};

  /// `size` is as for `resize`.
  Window(const play::Settings& settings, Size size);

  void apply(const play::Settings& settings);
  void set_title(const std::string& title) const;

  /// In the interface's units, about its centre, and within the display. One that fills the
  /// display stays as it is.
  void resize(Size size, Shrink shrink = Shrink::KeepingShape);
  Size size() const;

  void begin_frame();
  void present();

  Size canvas() const;

  /// Where a point that SDL reports in the window lies on the canvas.
  SDL_FPoint on_canvas(SDL_FPoint point) const;

  /// Pixels for each unit of the interface: 2 on most high-DPI displays.
  float interface_scale() const;

  /// The same for the menu and the notices, which grow with the window unless a setting fixes them.
  float menu_scale() const;

  /// 0 if it is not known, or if presenting does not wait for the display.
  double refresh_hertz() const;

  bool fills_display() const;
  bool minimised() const;

  SDL_Window* handle() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }

private:
  void create_renderer();
  Size pixels() const;
  Size turned(Size size) const;
  float pixels_per_point() const;
  SDL_Rect display_bounds() const;

  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  Texture upright_{SDL_TEXTUREACCESS_TARGET, SDL_ScaleModeNearest};
  bool accelerated_ = false;
  play::Rotation rotation_;
  int interface_percent_;
  std::optional<float> desktop_scale_ = desktop_scale();
};

} // namespace waka::desktop
