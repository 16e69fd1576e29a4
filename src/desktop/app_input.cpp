#include "desktop/app.hpp"
#include "host/files.hpp"

#include <algorithm>

namespace waka::desktop {
namespace {

using play::Action;

bool is_press(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN;
}

} // namespace

void App::read_events() {
  SDL_Event event;
  while (SDL_PollEvent(&event) != 0) {
    redraws_wanted_ = redraws_to_settle;
    handle(event);
    if (debugger_ && is_press(event)) {
      break; // ImGui misses a key that is down for less than one of its frames.
    }
  }
}

void App::handle(const SDL_Event& event) {
  gui_.handle(event);
  speaker_.handle(event);
  const Devices::News news = devices_.translate(event);
  for (const play::InputEvent& input : news.inputs) {
    handle(input);
  }
  if (!news.notice.empty()) {
    frontend_.notices().say(news.notice);
  }

  if (event.type == SDL_QUIT) {
    perform(Action::Quit);
  } else if (event.type == SDL_MOUSEMOTION) {
    hud_.mouse_moved(now());
  } else if (event.type == SDL_DROPFILE) {
    const Owned<char> path(event.drop.file);
    menu_.close();
    frontend_.open_file(host::from_utf8(path.get()));
  } else if (event.type == SDL_DROPTEXT) {
    SDL_free(event.drop.file);
  } else if (event.type == SDL_DISPLAYEVENT ||
             (event.type == SDL_WINDOWEVENT &&
              event.window.event == SDL_WINDOWEVENT_DISPLAY_CHANGED)) {
    pacer_ = {applied_.pacing, window_.refresh_hertz()};
  }
}

void App::handle(const play::InputEvent& input) {
  play::InputRouter& inputs = frontend_.inputs();
  const play::Bindings& bindings = frontend_.settings().bindings;
  if (!input.pressed) {
    inputs.release(input);
  }
  const auto bound = bindings.actions_for(input.modifiers, input.name);
  if (offering_ && input.pressed && std::ranges::count(bound, Action::Coin) > 0 &&
      !Menu::chooses(input.name)) {
    menu_.close(); // A coin asks for a new game.
  }
  if (menu_.is_open()) {
    if (menu_.capturing() || std::ranges::count(bound, Action::Menu) == 0) {
      menu_.handle(input);
    } else if (input.pressed && !input.repeat) {
      toggle_menu();
    }
    return;
  }
  const bool taken = debugger_ && (debugger_->handle(input) || ImGui::GetIO().WantTextInput);
  if (taken || !input.pressed) {
    return;
  }
  const bool cocktail = frontend_.session().state().switches.cocktail;
  for (const Action action : inputs.press(input, bindings, cocktail)) {
    if (!input.repeat || action == Action::FrameAdvance) {
      perform(action);
    }
  }
}

void App::perform(Action action) {
  if (action == Action::Start1 || action == Action::Start2) {
    hud_.hide_keys();
  }
  switch (action) {
  case Action::Menu: toggle_menu(); break;
  case Action::Debugger: toggle_debugger(); break;
  default: frontend_.perform(action); break;
  }
}

void App::toggle_menu() {
  frontend_.inputs().release_all();
  hud_.hide_keys();
  if (menu_.is_open()) {
    menu_.close();
  } else {
    menu_.push(pages_.main());
  }
}

void App::toggle_debugger() {
  if (outside_debugger_) {
    frontend_.notices().say("This game is being debugged in your editor");
    return;
  }
  if (debugger_) {
    debugger_.reset();
  } else {
    frontend_.notices().attempt([&] {
      frontend_.session().refuse_if_clean("the debugger");
      debugger_.emplace(frontend_);
    });
  }
  frontend_.set_paused(debugger_.has_value());
  hud_.hide_keys();
}

} // namespace waka::desktop
