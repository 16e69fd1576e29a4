#pragma once

#include "session/session.hpp"
#include "video/sprite.hpp"

#include <functional>

namespace waka::session {

/// Says, once, that a program has put sprite 0 or 7 on a board that draws neither.
class HiddenSprites final : public Recorder {
public:
  /// `remedy` ends the sentence: how this front end is asked for eight.
  HiddenSprites(const Session& session, std::string remedy,
                std::function<void(const std::string&)> warn)
      : session_(session), remedy_(std::move(remedy)), warn_(std::move(warn)) {}

  void frame_ended(const board::State& state) override {
    for (const unsigned sprite : {video::extra_front_sprite, video::extra_back_sprite}) {
      if (warn_ && state.sprites != 8 && would_show(state, sprite)) {
        std::exchange(warn_, nullptr)("the program uses sprite " + std::to_string(sprite) +
                                      ", which MAME draws and the board does not; " + remedy_);
      }
    }
  }

private:
  bool would_show(const board::State& state, unsigned sprite) const {
    const u8 across = state.sprite_positions.at(2 * sprite);
    const u8 along = state.sprite_positions.at(2 * sprite + 1);
    const auto looks = std::span(state.work_ram).last<16>().subspan(2 * sprite, 2);
    // A program that fills memory, to clear or to test it, leaves one byte in both registers.
    if (across == along && (across == 0 || looks[0] == looks[1])) {
      return false;
    }
    const video::Graphics& graphics = session_.machine().roms().graphics();
    for (unsigned line = 0; line < video::visible_lines; ++line) {
      const unsigned own_line = video::sprite_line_on(line, sprite, across);
      if (own_line < video::sprite_size &&
          std::ranges::any_of(
              video::sprite_pens(graphics, looks[0], own_line),
              [&](u8 pen) { return graphics.ink(looks[1], pen) != 0; })) {
        return true;
      }
    }
    return false;
  }

  const Session& session_;
  std::string remedy_;
  std::function<void(const std::string&)> warn_;
};

} // namespace waka::session
