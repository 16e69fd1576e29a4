#include "desktop/app.hpp"
#include "desktop/gui/seek_bar.hpp"
#include "desktop/menu/menu_view.hpp"

#include <algorithm>
#include <cmath>

namespace waka::desktop {
namespace {

const char* replay_badge(history::Standing standing) {
  return std::array{"Replay", "Replay of an assisted game", "Replay of a clean game"}.at(
      static_cast<std::size_t>(standing));
}

/// The scale, in quarters, above which the menu's rows no longer fit across the window.
float largest_menu_scale(Size canvas) {
  constexpr float narrowest_menu = 296;
  return std::max(0.75F, std::floor(4 * static_cast<float>(canvas.width) / narrowest_menu) / 4);
}

} // namespace

void App::draw() {
  redraws_wanted_ = running() ? redraws_to_settle : std::max(redraws_wanted_ - 1, 0);
  hud_.post(frontend_.notices().take(), now());
  gui_.begin_frame(debugger_ && !menu_.is_open()
                       ? window_.interface_scale()
                       : std::min(window_.menu_scale(), largest_menu_scale(window_.canvas())));
  const Fonts& fonts = gui_.fonts();

  std::optional<float> picture_top = 0.F;
  seeking_ = false;
  if (menu_.is_open()) {
    draw_picture(*ImGui::GetBackgroundDrawList(), {0, 0}, ImGui::GetIO().DisplaySize);
    if (const auto& picture = menu_.picture()) {
      menu_picture_.resize(window_.renderer(),
                           {static_cast<int>(picture->width), static_cast<int>(picture->height)});
      menu_picture_.upload(picture->pixels.data());
    }
    picture_top.reset(); // Notices keep off the rows.
    show_menu(menu_, fonts, menu_picture_.get());
  } else if (debugger_) {
    debugger_->draw({fonts, window_.renderer(), [this](ImVec2 top_left, ImVec2 bottom_right) {
                       return draw_picture(*ImGui::GetWindowDrawList(), top_left, bottom_right);
                     }});
  } else {
    picture_top = draw_game(fonts);
  }
  hud_.draw_notices(fonts, picture_top, now());

  gui_.end_frame();
  window_.present();
}

/// Returns where the picture begins, below any strip.
float App::draw_game(const Fonts& fonts) {
  const ImVec4 picture =
      draw_picture(*ImGui::GetBackgroundDrawList(), {0, 0}, ImGui::GetIO().DisplaySize);
  const float centre = (picture.x + picture.z) / 2;
  session::Session& session = frontend_.session();
  if (session.replaying()) {
    const history::Timeline& timeline = session.timeline();
    if (const auto time = seek_bar(fonts, timeline.earliest(), timeline.now(), timeline.latest())) {
      frontend_.coach().seek_in_replay(*time);
      seeking_ = true;
    }
  }
  if (const auto shown = badges(); shown.empty()) {
    hud_.draw_keys(fonts, applied_.bindings, centre, now());
  } else {
    draw_badges(fonts, shown, centre, session.replaying() ? seek_bar_height : 0);
  }
  if (hud_.draw_menu_button(fonts, applied_.strip ? picture.y : 0, now()) ||
      ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    toggle_menu();
  } else if (!hud_.mouse_in_use(now())) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  }
  return picture.y;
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
  const bool ahead = running() && !debugger_ && !frontend_.overlay_shown() &&
                     frontend_.coach().trainer() == nullptr && !frontend_.rewinding();
  screen_.draw(list, frontend_.picture(ahead ? applied_.run_ahead : 0), area,
               applied_.crt ? applied_.crt_strength : 0);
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
  show_if(frontend_.paused(),
          frontend_.awaits_player()
              ? "Move to begin"
              : "Paused at frame " + std::to_string(session.state().frames_done()));
  show_if(frontend_.rewinding(), "Rewinding");
  show_if(inputs.holds(play::Action::FastForward), "Fast-forward");
  show_if(frontend_.storage().recording(), "Recording");
  show_if(session.replaying(), replay_badge(session.timeline().standing()));
  show_if(session.clean_mode(), "Clean mode");
  const practice::Coach& coach = frontend_.coach();
  show_if(coach.assists(), "Speed " + std::to_string(coach.speed()) + "%");
  if (coach.search()) {
    shown.push_back("Looking for a pattern, " + coach.search()->progress());
  }
  show_if(frontend_.live_input().is_on(board::control::test), "Service mode");
  show_if(frontend_.live_input().is_on(board::control::rack), "Rack test");
  if (session.pilot() && session.pilot()->perfect()) {
    shown.push_back("Perfect: " + session.pilot()->perfect()->progress());
  } else if (const auto method = frontend_.autopilot()) {
    shown.push_back("Autopilot: " + std::string(name_of(*method)));
  }
  return shown;
}

} // namespace waka::desktop
