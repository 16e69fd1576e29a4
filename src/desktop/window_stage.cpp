// The game's window, while an editor is the debugger.
#include "desktop/app.hpp"
#include "desktop/input/input_names.hpp"
#include "desktop/launch.hpp"
#include "host/user_folders.hpp"

#include <mutex>

namespace waka::desktop {
namespace {

class WindowStage final : public dap::Stage {
public:
  WindowStage() = default;
  WindowStage(const WindowStage&) = delete;
  WindowStage& operator=(const WindowStage&) = delete;

  ~WindowStage() override {
    const std::scoped_lock lock(bell_->mutex);
    bell_->connected = false;
  }

  bool has_display() const { return display_.present(); }

  void start(const host::RunOptions& options) override {
    frontend_.start(options);
    if (!app_) {
      app_.emplace(frontend_);
      frontend_.on_replacing([this] { replacing(); });
    }
    frontend_.take_offer(); // The editor has said what to run.
  }

  void finish() override { frontend_.close(); }
  session::Session& session() override { return frontend_.session(); }
  const host::RunFiles& files() const override { return frontend_.run_files(); }

  Wish tick(bool running, const std::function<bool()>& run_frame) override {
    follow(running);
    const bool open = app_->tick([&] {
      if (running && !run_frame()) {
        running = false;
        frontend_.set_paused(true);
      }
    });
    if (!open) {
      return Wish::Quit;
    }
    if (frontend_.paused() != running) {
      return Wish::None;
    }
    return running ? Wish::Pause : Wish::Resume;
  }

  bool wait(bool running) override {
    follow(running);
    app_->wait();
    return true;
  }

  std::function<void()> waker() const override {
    return [bell = bell_] {
      const std::scoped_lock lock(bell->mutex);
      if (bell->connected) {
        SDL_Event event{};
        event.type = SDL_USEREVENT;
        SDL_PushEvent(&event);
      }
    };
  }

private:
  void follow(bool running) {
    if (frontend_.paused() == running) {
      frontend_.set_paused(!running);
    }
  }

  /// Keeps other threads from SDL once it has been shut down.
  struct Bell {
    std::mutex mutex;
    bool connected = true;
  };

  play::Frontend frontend_{{host::config_folder(), host::data_folder()}, spell_input};
  Display display_;
  std::optional<App> app_;
  std::shared_ptr<Bell> bell_ = std::make_shared<Bell>();
};

} // namespace

bool prepare_for_window() {
  return true;
}

std::unique_ptr<dap::Stage> window_stage() {
  auto stage = std::make_unique<WindowStage>();
  return stage->has_display() ? std::move(stage) : nullptr;
}

} // namespace waka::desktop
