#pragma once

#include "desktop/gui/theme.hpp"
#include "play/input/bindings.hpp"
#include "play/notices.hpp"
#include "play/pacing/frame_pacer.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waka::desktop {

/// What shows over the game for a while: notices, the hint of the keys, and the menu's button.
class Hud {
public:
  void post(std::vector<play::Notice> notices, play::Seconds now);
  void show_keys(play::Seconds now);
  void hide_keys() { keys_until_ = {}; }
  void mouse_moved(play::Seconds now);

  bool mouse_in_use(play::Seconds now) const { return now < mouse_until_; }

  /// When something that shows now will next go away.
  std::optional<play::Seconds> next_change(play::Seconds now) const;

  /// Clear of the score and the toolbar; or with no `picture_top`, at the very top.
  void draw_notices(const Fonts& fonts, std::optional<float> picture_top, play::Seconds now);
  void draw_keys(const Fonts& fonts, const play::Bindings& bindings, float centre,
                 play::Seconds now) const;

  /// Returns whether it was clicked.
  bool draw_menu_button(const Fonts& fonts, float top, play::Seconds now) const;

private:
  struct Posted {
    play::Notice notice;
    play::Seconds until;
  };

  std::vector<Posted> posted_;
  play::Seconds keys_until_{};
  play::Seconds mouse_until_{};
};

/// Says along the bottom what is out of the ordinary, such as a pause or a recording.
void draw_badges(const Fonts& fonts, const std::vector<std::string>& badges, float centre,
                 float raised_by);

} // namespace waka::desktop
