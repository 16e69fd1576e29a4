#include "desktop/app.hpp"

#include "desktop/platform/window_file.hpp"

#include <thread>
#include <utility>

namespace waka::desktop {
namespace {

using play::Action;
using play::Seconds;

constexpr unsigned rewind_speed = 2;
constexpr Size debugger_window{1280, 800};

} // namespace

App::App(play::Frontend& frontend, bool debugger)
    : frontend_(frontend), applied_(frontend.settings()),
      plain_size_(remembered_size(frontend.folders().data).value_or(Window::usual_size)),
      window_(applied_, plain_size_), pacer_(applied_.pacing, window_.refresh_hertz()),
      pages_(frontend, menu_, [this](Action action) { perform(action); }) {
  frontend.on_replacing([this] {
    if (debugger_) {
      toggle_debugger();
    }
  });
  speaker_.apply(applied_);
  report_sound();
  if (frontend.first_start()) {
    hud_.show_keys(now());
  }
  if (debugger) {
    toggle_debugger();
  }
  follow_settings();
  SDL_ShowWindow(window_.handle());
  first_size_ = plain_size_;
}

bool App::tick(std::function<void()> run_frame) {
  outside_debugger_ = std::move(run_frame);
  read_events();
  if (frontend_.take_offer() && !debugger_) {
    frontend_.inputs().release_all();
    menu_.push(pages_.offer());
    offering_ = true;
  }
  offering_ = offering_ && menu_.is_open();
  if (debugger_ && frontend_.session().clean_mode()) {
    toggle_debugger();
  }
  follow_settings();
  running() && !debugger_ ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
  run_frames();
  report_sound();
  if (!window_.minimised()) {
    draw();
    pacer_.presented(now());
  }
  if (frontend_.quitting() && plain_size_ != first_size_) {
    frontend_.notices().attempt([&] { remember_size(frontend_.folders().data, plain_size_); });
  }
  return !frontend_.quitting();
}

void App::report_sound() {
  if (std::exchange(had_sound_, speaker_.connected()) == speaker_.connected()) {
    return;
  }
  if (had_sound_) {
    frontend_.notices().say("The sound is back");
  } else {
    frontend_.notices().complain(
        "there is no sound device, so the game is silent until one is found");
  }
}

bool App::running() const {
  const bool wanted = !frontend_.paused() || frontend_.rewinding();
  return wanted && !seeking_ && !menu_.is_open() && (!window_.minimised() || outside_debugger_);
}

void App::wait() {
  if (running()) {
    std::this_thread::sleep_for(pacer_.next_frame() - now());
    return;
  }
  speaker_.rest();
  std::optional<Seconds> until = hud_.next_change(now());
  if (!window_.minimised() && (redraws_wanted_ > 0 || ImGui::IsAnyMouseDown())) {
    until = now() + play::board_frame;
  }
  devices_.await_event(until ? std::optional(*until - now()) : std::nullopt);
  pacer_.restart(now());
}

void App::run_frames() {
  const unsigned due = running() ? pacer_.frames_due(now()) : 0;
  if (due > 0 && frontend_.rewinding()) {
    frontend_.session().rewind(u64{due} * rewind_speed);
    return;
  }
  // One frame's sound is played in each frame's time, so it keeps its pitch at any speed.
  const auto can_run = [&] { return running() && !frontend_.quitting() && !frontend_.think(); };
  for (unsigned period = 0; period < due && can_run(); ++period) {
    const unsigned frames = frontend_.frames_due();
    for (unsigned frame = 0; frame < frames && can_run(); ++frame) {
      if (outside_debugger_) {
        outside_debugger_();
      } else {
        debugger_ ? debugger_->run_frame() : frontend_.run_frame();
      }
    }
    if (!frontend_.coach().waits()) {
      speaker_.wake(now());
      speaker_.play(frontend_.session().sound(), pacer_.speed());
    }
  }
}

void App::follow_settings() {
  window_.set_title(frontend_.session().set().title);
  speaker_.set_model(frontend_.sound_model());
  if (applied_ != frontend_.settings()) {
    applied_ = frontend_.settings();
    window_.apply(applied_);
    speaker_.apply(applied_);
    pacer_ = {applied_.pacing, window_.refresh_hertz()};
  }
  fit_window();
}

/// The window grows to make room for the overlay's margin and panel, or for the debugger's panels.
void App::fit_window() {
  if (window_.fills_display()) {
    return;
  }
  std::optional<Size> wanted;
  if (debugger_) {
    wanted = debugger_window;
  } else if (frontend_.overlay_shown()) {
    const overlay::Rect bounds = overlay::bounds_of(frontend_.layers());
    const float width = static_cast<float>(plain_size_.height) * bounds.width() / bounds.height();
    wanted = {std::max(plain_size_.width, static_cast<int>(width)), plain_size_.height};
  }
  if (wanted != enlarged_size_) {
    enlarged_size_ = wanted;
    window_.resize(wanted.value_or(plain_size_),
                   debugger_ ? Window::Shrink::EachWay : Window::Shrink::KeepingShape);
  } else if (!wanted) {
    plain_size_ = window_.size();
  }
}

} // namespace waka::desktop
