#include "game/state/high_score.hpp"
#include "game/state/reading.hpp"
#include "game/state/start.hpp"
#include "session/drivers/high_score.hpp"
#include "session/drivers/scripted.hpp"
#include "session/session.hpp"
#include "support/catch.hpp"

#include <functional>
#include <map>

namespace waka::session {
namespace {

using namespace board::control;

struct Cheat final : Driver {
  bool assists() const override { return on; }

  bool on = false;
};

/// The bundled game, with a pair of hands and a record of 10.
struct Arcade : Session {
  Arcade() : Session({romset::bundled_game()}, board::no_outputs) {
    attach(hands);
    attach(high_score);
    attach(cheat);
  }

  game::Status status() const { return game::read_status(*profile(), state()); }
  u32 record() const { return high_score.record(); }

  void hold(board::Controls controls, int frames) {
    hands.held = controls;
    while (frames-- > 0) {
      play_frame();
    }
  }

  void hold_until(board::Controls controls, const std::function<bool()>& done) {
    for (int frame = 0; frame < 20'000 && !done(); ++frame) {
      hold(controls, 1);
    }
    REQUIRE(done());
  }

  void start_game(board::Controls button = start1) {
    for (const board::Controls control : {coin, coin, button}) {
      hold(0, 10);
      hold(control, 5);
    }
    hold(0, 10);
    REQUIRE(status().mode == game::Mode::Game);
  }

  void score_more() {
    hold_until(left,
               [this, from = std::max(status().score, 20U)] { return status().score > from; });
  }

  void let_a_pilot_score(u32 points) {
    engage({});
    hold_until(0, [&] { return status().score >= points; });
    disengage();
  }

  void lose() {
    hold_until(0, [&] { return status().mode != game::Mode::Game; });
  }

  HeldControls hands;
  Cheat cheat;
  HighScore high_score{10};
};

const std::map<std::string, void (*)(Arcade&)> kinds_of_help{
    {"a pilot", [](Arcade& arcade) { arcade.let_a_pilot_score(10); }},
    {"a rewind", [](Arcade& arcade) { arcade.rewind(2); }},
    {"a step back", [](Arcade& arcade) { arcade.seek(arcade.timeline().now() - 100); }},
    {"a poke", [](Arcade& arcade) { arcade.timeline().poke(*arcade.symbols().find("lives"), 2); }},
    {"a register",
     [](Arcade& arcade) { arcade.timeline().set_register(history::Register::Wz, 1); }},
    {"a patch",
     [](Arcade& arcade) {
       board::Chips chips = arcade.set().chips;
       chips.program.back() ^= 0xFF;
       arcade.patch(chips);
       arcade.patch(arcade.set().chips);
     }},
    {"the rack test", [](Arcade& arcade) { arcade.hold(rack, 1); }},
    {"a start level", [](Arcade& arcade) { arcade.restart_at_level(2); }},
    {"a cheat",
     [](Arcade& arcade) {
       arcade.cheat.on = true;
       arcade.hold(0, 1);
       arcade.cheat.on = false;
     }},
    {"the middle of a replay",
     [](Arcade& arcade) {
       arcade.load_replay(arcade.save_replay(), "");
       arcade.seek(arcade.timeline().latest() - board::end_of_frame(3));
     }},
    {"the end of a replay",
     [](Arcade& arcade) {
       arcade.load_replay(arcade.save_replay(), "");
       arcade.advance(history::never);
     }},
};

TEST_CASE("a game with help sets no record, nor does its saved state, and the next game does") {
  const auto& [name, help] = GENERATE(from_range(kinds_of_help));
  INFO(name);
  Arcade arcade;
  arcade.start_game();
  REQUIRE_FALSE(arcade.assisted());
  help(arcade);

  Arcade other;
  other.load_state(arcade.save_game());
  for (Arcade* each : {&arcade, &other}) {
    each->score_more();
    CHECK(each->record() == 10);
    each->timeline().reset();
    each->start_game();
    each->score_more();
    CHECK(each->record() == each->status().score);
  }
}

TEST_CASE("an honest score counts though the program remembers a pilot's higher one") {
  Arcade arcade;
  arcade.let_a_pilot_score(850);
  arcade.lose();
  if (GENERATE(false, true)) {
    arcade.load_state(arcade.save_game());
  }
  arcade.start_game();
  CHECK(arcade.record() == 10);
  arcade.score_more();
  REQUIRE(game::read_high_score(*arcade.profile(), arcade.state()) >= 850U);
  CHECK(arcade.record() == arcade.status().score);
}

TEST_CASE("the second player's score counts too") {
  Arcade arcade;
  arcade.hold(0, 10);
  for (const game::RamWrite write : game::high_score_writes(*arcade.profile(), 90'000)) {
    arcade.timeline().poke(write.address, write.value);
  }
  arcade.start_game(start2);
  arcade.hold_until(0, [&] { return arcade.status().turn == 1 && arcade.status().in_play(); });
  const u32 first = arcade.record();
  for (int turn = 0; turn < 40 && arcade.status().score <= first; ++turn) {
    arcade.hold(std::array{left, up, right, up, right, down}[turn % 6], 25);
  }
  REQUIRE(arcade.status().turn == 1);
  REQUIRE(arcade.status().score > first);
  CHECK(arcade.record() == arcade.status().score);
}

TEST_CASE("what was scored before the help still counts") {
  Arcade arcade;
  arcade.start_game();
  arcade.score_more();
  const u32 honest = arcade.status().score;
  arcade.let_a_pilot_score(300);
  CHECK(arcade.record() == honest);
}

TEST_CASE("a saved game, a start at level 1 and a rewind between games are no help") {
  Arcade arcade;
  arcade.hold(0, 20);
  arcade.rewind(5);
  GENERATE(false, true) ? arcade.restart_at_level(1) : arcade.start_game();
  arcade.load_state(arcade.save_game());
  arcade.score_more();
  CHECK(arcade.record() == arcade.status().score);
}

TEST_CASE("while a cheat or a patch is in force, every game is assisted") {
  Arcade arcade;
  arcade.cheat.on = GENERATE(false, true);
  if (!arcade.cheat.on) {
    board::Chips chips = arcade.set().chips;
    chips.program.back() ^= 0xFF;
    arcade.patch(chips);
  }
  for (int game = 0; game < 2; ++game) {
    arcade.timeline().reset();
    arcade.start_game();
    arcade.score_more();
  }
  CHECK(arcade.record() == 10);
}

TEST_CASE("only a person's game in progress is worth keeping") {
  Arcade arcade;
  arcade.hold(left, 600);
  CHECK_FALSE(arcade.worth_keeping());
  arcade.start_game();
  CHECK(arcade.worth_keeping());

  Arcade other;
  other.let_a_pilot_score(10);
  CHECK_FALSE(other.worth_keeping());
  other.load_state(arcade.save_game());
  CHECK(other.worth_keeping());
  other.load_replay(arcade.save_replay(), "");
  other.advance(history::never);
  CHECK_FALSE(other.worth_keeping());

  arcade.lose();
  CHECK_FALSE(arcade.worth_keeping());
}

TEST_CASE("an unknown program is worth keeping from the first touch until a reset") {
  romset::RomSet set = romset::bundled_game();
  set.chips.program = {};
  set.chips.program[0] = 0x32; // ld (50C0),a; jp 0
  set.chips.program[1] = 0xC0;
  set.chips.program[2] = 0x50;
  set.chips.program[3] = 0xC3;
  Session session({set}, board::no_outputs);
  HeldControls hands;
  session.attach(hands);
  const auto worth_after = [&](board::Controls held) {
    hands.held = held;
    session.play_frame();
    session.play_frame();
    return session.worth_keeping();
  };
  REQUIRE_FALSE(session.profile());
  CHECK_FALSE(worth_after(0));
  CHECK(worth_after(coin));
  CHECK(worth_after(0));
  session.timeline().reset();
  CHECK_FALSE(worth_after(0));
}

} // namespace
} // namespace waka::session
