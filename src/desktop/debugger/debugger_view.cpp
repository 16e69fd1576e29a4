#include "desktop/debugger/debugger_view.hpp"

#include <chrono>

namespace waka::desktop {
namespace {

/// How long a search of the past may hold up each picture.
constexpr std::chrono::milliseconds search_slice{12};

} // namespace

bool DebuggerView::handle(const play::InputEvent& input) {
  if (input.pressed && input.name == "Escape") {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  }
  return input.pressed && Toolbar::press(shared_, input.modifiers + input.name);
}

void DebuggerView::run_frame() {
  if (!shared_.debugger().running()) {
    shared_.debugger().resume(); // The pause key did this.
  }
  advance();
}

void DebuggerView::draw(const DrawContext& context) {
  obey();
  panels_.draw(shared_, context);
}

void DebuggerView::obey() {
  debug::Debugger& debugger = shared_.debugger();
  if (frontend_.paused() && debugger.running()) {
    debugger.pause();
  }
  const bool was_running = debugger.running();
  if (!shared_.work()) {
    frontend_.perform(play::Action::Quit);
  }
  if (debugger.running() && !was_running) {
    frontend_.set_paused(false);
    advance();
  } else if (was_running && !debugger.running()) {
    frontend_.set_paused(true);
  }
  shared_.report_stop();
}

void DebuggerView::advance() {
  debug::Debugger& debugger = shared_.debugger();
  const auto end = std::chrono::steady_clock::now() + search_slice;
  do {
    if (debugger.searching()) {
      shared_.attempt([&] { debugger.advance(); });
      continue;
    }
    // At a desync the debugger has paused and says why, so that it can be looked into.
    if (const session::Stop stop = debugger.advance(); stop != session::Stop::Desync) {
      frontend_.react_to(stop);
    }
  } while (debugger.searching() && std::chrono::steady_clock::now() < end);
  if (!debugger.running()) {
    frontend_.set_paused(true);
  }
}

} // namespace waka::desktop
