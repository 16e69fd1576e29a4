#include "desktop/debugger/debugger_view.hpp"

#include "desktop/debugger/panels.hpp"

#include <chrono>

namespace waka::desktop {
namespace {

/// How long a search of the past may hold up each picture.
constexpr std::chrono::milliseconds search_slice{12};

/// Keeps the debugger's goal and the frontend's pause in agreement, and frames what it runs.
class DebuggerView final : public Takeover {
public:
  explicit DebuggerView(play::Frontend& frontend)
      : frontend_(frontend), cabinet_(frontend.cabinet()),
        desk_(cabinet_.timeline(),
              {.label = [this] { return cabinet_.label(); },
               .program = [this] { return cabinet_.program(); },
               .reload = [this] { cabinet_.reload(); }},
              debug::user_workspace_folder()) {}

  bool handle(const play::InputEvent& input) override {
    if (input.pressed && input.name == "Escape") {
      return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    }
    return input.pressed && Toolbar::press(desk_, input.modifiers + input.name);
  }

  std::span<const audio::Sample> run_frame() override {
    if (!desk_.debugger().running()) {
      desk_.debugger().resume(); // The pause key did this.
    }
    return advance();
  }

  void draw(const DrawContext& context) override {
    obey();
    panels_.draw(desk_, context);
  }

private:
  void obey() {
    debug::Debugger& debugger = desk_.debugger();
    if (frontend_.paused() && debugger.running()) {
      debugger.pause();
    }
    const bool was_running = debugger.running();
    const auto roms = desk_.machine().shared_roms();
    if (!desk_.work()) {
      frontend_.perform(play::Action::Quit);
    }
    if (roms != desk_.machine().shared_roms()) {
      cabinet_.restarted();
    }
    if (debugger.running() && !was_running) {
      frontend_.set_paused(false);
      advance();
    } else if (was_running && !debugger.running()) {
      frontend_.set_paused(true);
    }
    desk_.report_stop();
  }

  std::span<const audio::Sample> advance() {
    debug::Debugger& debugger = desk_.debugger();
    if (debugger.searching()) {
      const auto end = std::chrono::steady_clock::now() + search_slice;
      while (debugger.searching() && std::chrono::steady_clock::now() < end) {
        debugger.advance();
      }
    } else {
      run_forwards();
    }
    if (!debugger.running()) {
      frontend_.set_paused(true);
    }
    return cabinet_.take_sound();
  }

  /// After a step back, the recorded future plays until the player touches a control.
  void run_forwards() {
    const history::Timeline& timeline = desk_.timeline();
    const u64 frame = timeline.state().frame();
    if (std::exchange(frame_begun_, frame) != frame) {
      const board::Controls live = frontend_.sample_controls();
      if (!timeline.has_future() || live != 0) {
        cabinet_.begin_frame(live | desk_.bench().held().value_or(0));
      }
    }
    if (desk_.debugger().advance() && !timeline.has_future()) {
      cabinet_.end_frame();
    }
  }

  play::Frontend& frontend_;
  play::Cabinet& cabinet_;
  Desk desk_;
  Panels panels_;
  u64 frame_begun_ = 0;
};

} // namespace

std::unique_ptr<Takeover> open_debugger(play::Frontend& frontend) {
  return std::make_unique<DebuggerView>(frontend);
}

} // namespace waka::desktop
