#pragma once

#include "host/files.hpp"
#include "pilot/stick.hpp"
#include "play/player.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"

namespace waka::test {

/// A player who knows a pattern for level 1, which `waka pattern` found.
struct Pupil : Player {
  static std::filesystem::path pattern_file() {
    return source_path("tests/practice/fixtures/pattern.replay");
  }

  static const practice::Pattern& pattern() {
    static const practice::Pattern known = [] {
      session::Session session({romset::bundled_game()}, board::no_outputs);
      session.load_replay(host::read_file(pattern_file()), "");
      return practice::pattern_in(*session.profile(), session.timeline(), {});
    }();
    return known;
  }

  /// Plays frames of it, from its start, with the turn `index` pressed in the frame `pressed`.
  /// Stops if the game pauses.
  void play_pattern(unsigned first = 0, std::size_t index = 0,
                    unsigned pressed = pattern().turns[0].due) {
    for (unsigned frame = first; frame < pattern().sticks.size() && !frontend->paused(); ++frame) {
      game::Direction held = game::Direction::Left;
      for (std::size_t turn = 0; turn < pattern().turns.size(); ++turn) {
        held = frame >= (turn == index ? pressed : pattern().turns[turn].due)
                   ? pattern().turns[turn].direction
                   : held;
      }
      run(1, pilot::stick_for(held, {}));
    }
  }

  /// Lets go of the stick until the game is over.
  void give_up() {
    for (int frame = 0; status().mode == game::Mode::Game; ++frame) {
      if (frame == 20'000) {
        FAIL("the game does not end");
      }
      run(1);
    }
  }

  std::vector<practice::Record> records(practice::Record::Kind kind, bool assisted) {
    return frontend->record_files().records().table(
        kind, {frontend->scorer().league().switches, assisted});
  }
};

} // namespace waka::test
