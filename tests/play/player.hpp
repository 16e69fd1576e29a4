#pragma once

#include "game/state/high_score.hpp"
#include "game/state/reading.hpp"
#include "game/state/start.hpp"
#include "play/frontend.hpp"
#include "support/temporary_folder.hpp"

namespace waka::test {

/// Someone with user folders of their own, who has the bundled game running.
struct Player {
  Player() { start_program(); }

  void start_program() {
    frontend.emplace(play::UserFolders{home / "config", home / "data"},
                     [](const std::string& name) { return name; });
    frontend->open_set("");
  }

  void restart_program() {
    frontend->close();
    start_program();
  }

  session::Session& session() { return frontend->session(); }
  play::SetStorage& storage() { return frontend->storage(); }
  game::Status status() { return game::read_status(*session().profile(), session().state()); }
  auto high_score() { return game::read_high_score(*session().profile(), session().state()); }

  void run(int frames, board::Controls held = 0) {
    frontend->inputs().panel().hold(held);
    while (frames-- > 0) {
      frontend->run_frame();
    }
  }

  /// Starts a game, and eats some dots.
  void score_a_little() {
    for (int frame = 0; frame < 60; ++frame) {
      run(1, game::controls_to_start(*session().profile(), session().state()));
    }
    run(200, board::control::left);
  }

  /// All that the player has been told since the last call, a line each.
  std::string told() {
    std::string text;
    for (const play::Notice& notice : frontend->notices().take()) {
      text += notice.text + '\n';
    }
    return text;
  }

  TemporaryFolder home;
  std::optional<play::Frontend> frontend;
};

} // namespace waka::test
