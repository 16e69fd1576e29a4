// A sample under roms/, running from its committed chips, and read through its profile.
#pragma once

#include "game/state/reading.hpp"
#include "session/session.hpp"

#include <functional>
#include <string_view>

namespace waka::test {

session::Program sample_program(std::string_view name);

class Sample {
public:
  explicit Sample(std::string_view name);

  int byte(std::string_view label, int offset = 0) const;
  int word(std::string_view label, int offset = 0) const;
  void set_byte(std::string_view label, int offset, int value);
  void set_word(std::string_view label, int offset, int value);
  game::Status status() const { return game::read_status(profile, machine.state()); }

  void run_frame(board::Controls held = 0);

  /// Returns how many frames it took. Throws if it takes minutes.
  int run_until(const std::function<bool()>& done, board::Controls held = 0);

  /// Presses start, and runs until the stick acts.
  void start_game();

  /// Plays all that `run_frame` has held again from power-on, here and in MAME, and checks that RAM
  /// and pictures agree. Skips the test if there is no MAME.
  void compare_with_mame() const;

  game::Profile profile;
  board::Machine machine;

private:
  game::Variable variable(std::string_view label, int offset) const;

  std::vector<board::Controls> held_;
};

} // namespace waka::test
