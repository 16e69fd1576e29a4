#include "game/glimmer.hpp"
#include "practice/drawing.hpp"
#include "practice/pattern/turns.hpp"
#include "practice/pupil.hpp"
#include "support/png.hpp"
#include "support/shell_folder.hpp"

#include <fmt/core.h>

namespace waka::practice {
namespace {

using test::contains;
using test::Pupil;
using test::ShellFolder;

TEST_CASE_METHOD(ShellFolder, "A pattern that is found clears its level with no reversal or stop") {
  const test::Finished found = shell("\"$0\" pattern --level 21 --record p.replay --picture p.png");
  REQUIRE(found.status == 0);
  session::Session session({romset::bundled_game()}, board::no_outputs);
  session.load_replay(host::read_file(*this / "p.replay"), "");
  const Pattern pattern = pattern_in(*session.profile(), session.timeline(), {});
  CHECK(session.advance(history::never) == session::Stop::ReplayEnded);
  CHECK_THAT(found.out, contains(describe(pattern)));
  CHECK(pattern.tally.level() == 21);
  CHECK(pattern.tally.cleared());
  CHECK(pattern.tally.missed().lives == 0);
  CHECK(pattern.turns.size() < 90);
  for (const Turn& turn : pattern.turns) {
    CHECK(turn.direction != opposite(pattern.route[turn.taken - 1].direction));
    CHECK(turn.leeway() >= 4);
  }
  CHECK(plays_the_same(*session.profile(), pattern, pressed_at_random(pattern, 1234)));
  CHECK(test::read_png(*this / "p.png").width > 3 * 3 * 224);
}

TEST_CASE_METHOD(Pupil, "A turn's leeway is exactly the frames in which it may be pressed") {
  const game::Profile& profile = *session().profile();
  for (const std::size_t index : {1, 8, 14}) {
    const Turn& turn = pattern().turns[index];
    const auto works = [&](unsigned frame) {
      Pattern moved = pattern();
      moved.turns[index].earliest = moved.turns[index].due = frame;
      return plays_the_same(profile, pattern(), pressed_at_random(moved, index));
    };
    CAPTURE(index, turn.earliest, turn.due);
    CHECK(works(turn.earliest));
    CHECK(works(turn.due));
    CHECK_FALSE(works(turn.due + 1));
    if (turn.earliest > pattern().turns[index - 1].taken + 1) {
      CHECK_FALSE(works(turn.earliest - 1));
    }
  }
}

TEST_CASE_METHOD(ShellFolder, "Any level of a replay is a pattern, unless it had an edit") {
  const std::string waka = "\"$0\" ";
  REQUIRE(shell(waka + "run --autopilot search --until-level 3 --record a.replay").status == 0);
  const test::Finished second = shell(waka + "pattern --replay a.replay --level 2");
  CHECK_THAT(second.out, contains("Level 2: ") && contains("to the frame"));
  CHECK_THAT(shell(waka + "pattern --replay a.replay --level 9").err,
             contains("a.replay: level 9 is not played in it"));
  CHECK_THAT(shell(waka + "pattern --replay a.replay --picture a.replay").err,
             contains("--replay"));
  CHECK_THAT(shell(waka + "pattern --level 256").err, contains("cannot be cleared"));
  const std::string moved = fmt::format("{:04X}", test::glimmer_profile()->player.position.address);
  REQUIRE(
      shell(waka + "run --start-level 1 --frames 900 --record b.replay --poke 400:" + moved + "=24")
          .status == 0);
  CHECK_THAT(shell(waka + "pattern --replay b.replay").err, contains("a cheat or an edit"));
}

struct Trainee : Pupil {
  Trainee() {
    REQUIRE(frontend->open_file(pattern_file()));
    frontend->train_on_history();
    REQUIRE(frontend->coach().trainer());
    told();
  }

  const Trainer& trainer() { return *frontend->coach().trainer(); }
};

TEST_CASE_METHOD(Trainee, "The trainer lets a pattern be played to its end") {
  play_pattern();
  CHECK(trainer().completed());
  CHECK_THAT(told(), contains("You played the whole pattern"));
  CHECK(records(Record::Kind::Level, false).empty());
  frontend->perform(play::Action::Retry);
  CHECK(trainer().frames_done() == 0);
}

TEST_CASE_METHOD(Trainee, "The trainer says where a turn came late, and goes back to before it") {
  const Turn& turn = pattern().turns[8];
  const unsigned late = GENERATE(1U, 3U, 20U);
  play_pattern(0, 8, turn.due + late);
  CHECK(frontend->paused());
  CHECK(trainer().slip() == Slip{Slip::Kind::Late, 8, late});
  CHECK_THAT(told(),
             contains("turn 9 (up, at column 22, row 27) " + std::to_string(late) + " frame"));

  frontend->perform(play::Action::Retry);
  CHECK_FALSE(trainer().slip());
  CHECK(trainer().frames_done() + 60 == turn.taken);
  CHECK(frontend->frames_due() == 0);
  play_pattern(trainer().frames_done());
  CHECK(trainer().completed());
}

TEST_CASE_METHOD(Trainee, "The trainer tells an early turn from a missed one and from straying") {
  SECTION("early") {
    play_pattern(0, 14, pattern().turns[14].earliest - 3);
    CHECK(trainer().slip() == Slip{Slip::Kind::Early, 14, 3});
  }
  SECTION("missed") {
    run(static_cast<int>(pattern().turns[0].due) + 31);
    CHECK(trainer().slip() == Slip{Slip::Kind::Missed, 0});
  }
  SECTION("straying") {
    run(static_cast<int>(pattern().play_begins) + 5, board::control::right);
    CHECK(trainer().slip() == Slip{Slip::Kind::Strayed, 0});
  }
}

TEST_CASE_METHOD(Trainee, "The trainer draws the next turn, and ends at a load") {
  run(static_cast<int>(pattern().turns[0].earliest));
  const auto says = [&](const std::string& words) {
    return std::ranges::any_of(frontend->annotations().value().items, [&](const auto& item) {
      const auto* text = std::get_if<overlay::Text>(&item);
      return text && text->text == words;
    });
  };
  CHECK(says("Turn 1 of 55: down"));
  CHECK(says("press now"));
  storage().save_pattern(trainer().pattern());
  CHECK(exists(home / "data/patterns/glimmer.png"));
  REQUIRE(frontend->open_file(home / "data/patterns/glimmer.replay"));
  CHECK_FALSE(frontend->annotations());
}

} // namespace
} // namespace waka::practice
