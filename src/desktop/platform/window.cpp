#include "desktop/platform/window.hpp"

#include "video/picture.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace waka::desktop {
namespace {

constexpr Size smallest_window{224, 224};

constexpr Size usual_window = Window::usual_size;
static_assert(usual_window.height == 3 * video::upright_height);

constexpr float largest_scale = 4;

/// Each change of scale makes the fonts again.
float in_quarters(float scale) {
  return std::clamp(std::floor(scale * 4) / 4, 1.0F, largest_scale);
}

/// Of the display's height, kept for the title bar and the task bar.
constexpr int frame_allowance = 96;

Uint32 video_with_hints() {
  SDL_SetMainReady();
  SDL_SetHint("SDL_APP_NAME", "waka");
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  return SDL_INIT_VIDEO;
}

Owned<SDL_Window> create_window() {
  return own(SDL_CreateWindow("waka", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              usual_window.width, usual_window.height,
                              SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
             "a window");
}

/// With no graphics card, Mesa imitates one, at a greater cost than SDL's software renderer.
bool opengl_is_imitated() {
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11" || !SDL_GL_GetCurrentContext()) {
    return false;
  }
  using GetString = const char* (*)(unsigned);
  constexpr unsigned gl_renderer = 0x1F01;
  const auto get_string = reinterpret_cast<GetString>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = get_string ? get_string(gl_renderer) : nullptr;
  return name != nullptr && std::string_view(name).starts_with("llvmpipe");
}

} // namespace

Display::Display() : video_(video_with_hints()) {}

bool Display::present() const {
  const std::string_view driver = video_.started() ? SDL_GetCurrentVideoDriver() : "dummy";
  return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

Window::Window(const play::Settings& settings, Size size)
    : window_(create_window()), rotation_(settings.rotation),
      interface_percent_(settings.interface_percent) {
  create_renderer();
  SDL_SetWindowMinimumSize(handle(), smallest_window.width, smallest_window.height);
  resize(size);
  apply(settings);
}

void Window::create_renderer() {
  renderer_.reset(SDL_CreateRenderer(handle(), -1,
                                     SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC |
                                         SDL_RENDERER_TARGETTEXTURE));
  if (opengl_is_imitated() && !SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
    renderer_.reset();
    window_ = create_window();
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  if (!renderer_) {
    renderer_ = own(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_SOFTWARE), "a renderer");
  }
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer(), &info);
  accelerated_ = (info.flags & SDL_RENDERER_ACCELERATED) != 0;
  if (!accelerated_) {
    SDL_RenderSetVSync(renderer(), 0); // SDL would imitate it with a coarse timer.
  }
}

void Window::apply(const play::Settings& settings) {
  if (settings.rotation != rotation_) {
    const Size upright = size();
    rotation_ = settings.rotation;
    resize(upright);
  }
  SDL_SetWindowFullscreen(handle(), settings.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_title(const std::string& title) const {
  SDL_SetWindowTitle(handle(), (title + " - waka").c_str()); // SDL ignores the same title again.
}

void Window::resize(Size size, Shrink shrink) {
  if (fills_display()) {
    return;
  }
  const Size wanted = turned(size);
  const SDL_Rect room = display_bounds();
  const auto ratio = [](int a, int b) { return static_cast<float>(a) / static_cast<float>(b); };
  float points = interface_scale() / pixels_per_point();
  if (shrink == Shrink::KeepingShape) {
    points = std::min(
        {points, ratio(room.w, wanted.width), ratio(room.h - frame_allowance, wanted.height)});
  }
  const auto in_points = [&](int units, int most) {
    return std::min(static_cast<int>(std::lround(static_cast<float>(units) * points)), most);
  };
  const Size next{in_points(wanted.width, room.w), in_points(wanted.height, room.h)};

  SDL_Rect old{};
  SDL_GetWindowPosition(handle(), &old.x, &old.y);
  SDL_GetWindowSize(handle(), &old.w, &old.h);
  SDL_SetWindowSize(handle(), next.width, next.height);
  SDL_SetWindowPosition(
      handle(), std::clamp(old.x + (old.w - next.width) / 2, room.x, room.x + room.w - next.width),
      std::clamp(old.y + (old.h - next.height) / 2, room.y, room.y + room.h - next.height));
}

Size Window::size() const {
  const auto in_units = [&](int length) {
    return static_cast<int>(std::lround(static_cast<float>(length) / interface_scale()));
  };
  return {in_units(canvas().width), in_units(canvas().height)};
}

void Window::begin_frame() {
  if (rotation_ != play::Rotation::None) {
    upright_.resize(renderer(), canvas());
    SDL_SetRenderTarget(renderer(), upright_.get());
  }
  SDL_SetRenderDrawColor(renderer(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer());
}

void Window::present() {
  if (SDL_GetRenderTarget(renderer())) {
    SDL_SetRenderTarget(renderer(), nullptr);
    const Size from = canvas();
    const Size to = pixels();
    const SDL_FRect place{static_cast<float>(to.width - from.width) / 2,
                          static_cast<float>(to.height - from.height) / 2,
                          static_cast<float>(from.width), static_cast<float>(from.height)};
    SDL_RenderCopyExF(renderer(), upright_.get(), nullptr, &place, 90 * static_cast<int>(rotation_),
                      nullptr, SDL_FLIP_NONE);
  }
  SDL_RenderPresent(renderer());
}

Size Window::canvas() const {
  return turned(pixels());
}

SDL_FPoint Window::on_canvas(SDL_FPoint point) const {
  const float x = point.x * pixels_per_point();
  const float y = point.y * pixels_per_point();
  const auto width = static_cast<float>(pixels().width);
  const auto height = static_cast<float>(pixels().height);
  switch (rotation_) {
  case play::Rotation::Right: return {y, width - x};
  case play::Rotation::Half: return {width - x, height - y};
  case play::Rotation::Left: return {height - y, x};
  default: return {x, y};
  }
}

float Window::interface_scale() const {
  if (interface_percent_ > 0) {
    return std::max(0.5F, static_cast<float>(interface_percent_) / 100);
  }
  if (pixels_per_point() > 1) {
    return pixels_per_point();
  }
  if (desktop_scale_) {
    return std::clamp(*desktop_scale_, 1.0F, largest_scale);
  }
  // X11 counts in pixels, and often invents its DPI, so the display must also have the pixels.
  float dpi = 0;
  SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(handle()), nullptr, nullptr, &dpi);
  const SDL_Rect room = display_bounds();
  return in_quarters(std::min(dpi / 96, static_cast<float>(std::min(room.w, room.h)) / 900));
}

float Window::menu_scale() const {
  const float fitting = std::min(static_cast<float>(canvas().width) / usual_window.width,
                                 static_cast<float>(canvas().height) / usual_window.height);
  return std::max(interface_scale(), interface_percent_ > 0 ? 0 : in_quarters(fitting));
}

double Window::refresh_hertz() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
  return accelerated_ ? mode.refresh_rate : 0;
}

bool Window::fills_display() const {
  return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
}

bool Window::minimised() const {
  return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

Size Window::pixels() const {
  Size size;
  SDL_GetWindowSizeInPixels(handle(), &size.width, &size.height);
  return size;
}

Size Window::turned(Size size) const {
  const bool sideways = rotation_ == play::Rotation::Right || rotation_ == play::Rotation::Left;
  return sideways ? Size{size.height, size.width} : size;
}

float Window::pixels_per_point() const {
  int points = 0;
  SDL_GetWindowSize(handle(), &points, nullptr);
  return static_cast<float>(pixels().width) / static_cast<float>(std::max(points, 1));
}

SDL_Rect Window::display_bounds() const {
  SDL_Rect bounds{0, 0, 1280, 800};
  SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(handle()), &bounds);
  return bounds;
}

} // namespace waka::desktop
