#include "desktop/app.hpp"
#include "desktop/menu/menu_view.hpp"

#include <cmath>

namespace waka::desktop {

void App::draw() {
  redraws_wanted_ = std::max(redraws_wanted_ - 1, 0);
  hud_.post(frontend_.notices().take(), now());
  gui_.begin_frame(debugger_ && !menu_.is_open() ? window_.interface_scale()
                                                 : window_.menu_scale());
  const Fonts& fonts = gui_.fonts();

  if (menu_.is_open()) {
    draw_picture(*ImGui::GetBackgroundDrawList(), {0, 0}, ImGui::GetIO().DisplaySize);
    show_menu(menu_, fonts);
  } else if (debugger_) {
    debugger_->draw({fonts, window_.renderer(), [this](ImVec2 top_left, ImVec2 bottom_right) {
                       return draw_picture(*ImGui::GetWindowDrawList(), top_left, bottom_right);
                     }});
  } else {
    draw_game(fonts);
  }
  hud_.draw_notices(fonts, now());

  gui_.end_frame();
  window_.present();
}

void App::draw_game(const Fonts& fonts) {
  const ImVec4 picture =
      draw_picture(*ImGui::GetBackgroundDrawList(), {0, 0}, ImGui::GetIO().DisplaySize);
  const float centre = (picture.x + picture.z) / 2;
  if (const auto shown = badges(); shown.empty()) {
    hud_.draw_keys(fonts, applied_.bindings, centre, now());
  } else {
    draw_badges(fonts, shown, centre);
  }
  if (hud_.draw_menu_button(fonts, now()) || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    toggle_menu();
  } else if (!hud_.mouse_in_use(now())) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  }
}

ImVec4 App::draw_picture(ImDrawList& list, ImVec2 top_left, ImVec2 bottom_right) {
  const float scale = ImGui::GetIO().DisplayFramebufferScale.x;
  const auto pixels = [&](float units) { return static_cast<int>(std::lround(units * scale)); };
  const auto units = [&](int length) { return static_cast<float>(length) / scale; };
  const play::Area room{pixels(top_left.x), pixels(top_left.y), pixels(bottom_right.x - top_left.x),
                        pixels(bottom_right.y - top_left.y)};
  // The overlay's circles and letters need square pixels, and it speaks of the present.
  const auto annotations = frontend_.annotations();
  const bool squared = annotations && applied_.scaling == play::Scaling::Monitor;
  const play::Area area =
      play::place_picture(room, squared ? play::Scaling::Square : applied_.scaling,
                          annotations ? annotations->bounds : play::picture_bounds);
  const bool ahead =
      running() && !debugger_ && !annotations && !frontend_.inputs().holds(play::Action::Rewind);
  screen_.draw(list, frontend_.picture(ahead ? applied_.run_ahead : 0), area, applied_.crt);
  if (annotations) {
    overlay_view_.draw(list, *annotations, area);
  }
  return {units(area.x), units(area.y), units(area.x + area.width), units(area.y + area.height)};
}

std::vector<std::string> App::badges() const {
  const session::Session& session = frontend_.session();
  const play::InputRouter& inputs = frontend_.inputs();
  std::vector<std::string> shown;
  const auto show_if = [&](bool condition, std::string badge) {
    if (condition) {
      shown.push_back(std::move(badge));
    }
  };
  show_if(frontend_.paused(), "Paused at frame " + std::to_string(session.state().frames_done()));
  show_if(inputs.holds(play::Action::Rewind), "Rewinding");
  show_if(inputs.holds(play::Action::FastForward), "Fast-forward");
  show_if(frontend_.storage().recording(), "Recording");
  show_if(session.replaying(), "Replay");
  show_if(frontend_.live_input().is_on(board::control::test), "Service mode");
  show_if(frontend_.live_input().is_on(board::control::rack), "Rack test");
  if (const auto method = frontend_.autopilot()) {
    shown.push_back("Autopilot: " + std::string(name_of(*method)));
  }
  return shown;
}

} // namespace waka::desktop
