#include "practice/drawing.hpp"
#include "practice/pupil.hpp"
#include "practice/timing.hpp"
#include "support/process.hpp"

namespace waka::practice {
namespace {

using play::Action;
using test::contains;
using test::Pupil;

TEST_CASE_METHOD(Pupil, "Any level is picked, and one key begins it again") {
  const unsigned level = GENERATE(1U, 21U, 256U);
  frontend->pick_level(level);
  const board::State start = session().state();
  CHECK(status().stage == game::Stage::Ready);
  run(120, board::control::left);
  CHECK(status().level == level);
  CHECK(status().dots_eaten > 0);
  CHECK(session().assisted() == (level > 1));
  frontend->perform(Action::Retry);
  CHECK(session().state() == start);
}

TEST_CASE_METHOD(Pupil, "A marked moment is retried as an assisted game, and a load is undone") {
  frontend->perform(Action::Retry);
  CHECK_THAT(told(), contains("nothing to retry"));
  score_a_little();
  const board::State marked = session().state();
  frontend->perform(Action::Mark);
  run(30, board::control::right);
  const board::State later = session().state();
  CHECK_FALSE(session().assisted());
  frontend->perform(Action::Retry);
  CHECK(session().state() == marked);
  CHECK(session().assisted());
  frontend->perform(Action::UndoLoad);
  CHECK(session().state() == later);
  CHECK_FALSE(session().assisted());
}

TEST_CASE_METHOD(Pupil, "A slot has the picture of its moment") {
  CHECK_FALSE(storage().slot_picture(1));
  score_a_little();
  frontend->perform(Action::SaveState);
  const base::Image picture = frontend->picture();
  run(10);
  CHECK(storage().slot_picture(1) == picture);
}

TEST_CASE_METHOD(Pupil, "Slow motion runs its share of the frames, and assists") {
  score_a_little();
  for (const unsigned speed : {75U, 50U, 33U, 25U, 25U}) {
    frontend->perform(Action::Slower);
    unsigned frames = 0;
    for (int period = 0; period < 100; ++period) {
      frames += frontend->frames_due();
    }
    CHECK(frames == speed);
  }
  run(1);
  frontend->coach().change_speed(9);
  CHECK(session().assisted());
  frontend->change_settings([](play::Settings& settings) { settings.fast_forward = 3; });
  frontend->inputs().press({"Space"}, {}, false);
  CHECK(frontend->frames_due() == 3);
}

TEST_CASE_METHOD(Pupil, "The self-test is skipped at power-on and after a reset, if that is set") {
  CHECK(status().mode == game::Mode::Boot);
  frontend->change_settings([](play::Settings& settings) { settings.skip_self_test = true; });
  restart_program();
  CHECK(status().mode == game::Mode::Attract);
  score_a_little();
  frontend->perform(Action::Reset);
  CHECK(status().mode == game::Mode::Attract);
}

TEST_CASE_METHOD(Pupil, "Seeking keeps a replay playing, and within its ends") {
  REQUIRE(frontend->open_file(pattern_file()));
  const u64 first = session().state().frames_done();
  frontend->perform(Action::SeekForward);
  CHECK(session().state().frames_done() == first + 606);
  frontend->coach().seek_in_replay(history::never);
  CHECK(session().replaying());
  CHECK(status().dots_left == 1);
  frontend->coach().seek_in_replay(0);
  CHECK(session().state().frames_done() == first);
}

TEST_CASE_METHOD(Pupil, "The stick takes over from the perfect autopilot while it plans") {
  score_a_little();
  run(5);
  session().engage({.method = pilot::Method::Perfect});
  REQUIRE(session().think());
  frontend->perform(Action::Coin);
  CHECK(frontend->autopilot());
  frontend->perform(Action::Up);
  CHECK_FALSE(frontend->autopilot());
}

TEST_CASE_METHOD(Pupil, "Clean mode refuses each kind of help") {
  score_a_little();
  frontend->perform(Action::SaveState);
  frontend->perform(Action::Mark);
  frontend->perform(Action::Overlay);
  frontend->perform(Action::Slower);
  session().cheats().set(session(), "lives", true);
  frontend->set_clean_mode(true);
  CHECK_FALSE(frontend->overlay_shown());
  CHECK_FALSE(session().cheats().is_on("lives"));
  CHECK(frontend->coach().speed() == 100);
  run(5);
  const board::State before = session().state();
  told();
  for (const Action action :
       {Action::Rewind, Action::SaveState, Action::LoadState, Action::UndoLoad, Action::Mark,
        Action::Retry, Action::FrameAdvance, Action::Overlay, Action::Autopilot, Action::Slower}) {
    CAPTURE(play::info(action).name);
    frontend->perform(action);
    CHECK_THAT(told(), contains("clean mode locks"));
  }
  CHECK_FALSE(frontend->open_file(pattern_file()));
  CHECK_FALSE(frontend->open_file(home.write("empty.ips", "PATCHEOF")));
  CHECK_THAT(told(), contains("clean mode locks patches"));
  CHECK_THROWS_WITH(session().cheats().set(session(), "lives", true), contains("locks cheats"));
  CHECK_THROWS_WITH(session().rewind(1), contains("locks rewind"));
  CHECK(session().state() == before);
}

TEST_CASE_METHOD(Pupil,
                 "Only a game that is wholly in clean mode is clean, and its replay shows it") {
  using history::Standing;
  const auto standing = [&] { return session().timeline().standing(); };
  score_a_little();
  frontend->set_clean_mode(true);
  run(5);
  CHECK(standing() == Standing::Plain);
  give_up();
  score_a_little();
  CHECK(standing() == Standing::Clean);
  CHECK(session().saved_game().amendments.empty());
  SECTION("to its end") {
    give_up();
    const std::vector<Record> games = records(Record::Kind::Game, false);
    REQUIRE(games.size() == 2);
    for (const Record& game : games) {
      const auto replay = frontend->record_files().replay_of(game);
      const std::string summary =
          test::run_waka({"run", "--replay", replay.string(), "--json"}).out;
      CHECK((summary.find("\"clean\":true") != std::string::npos) == game.clean);
    }
    CHECK(games[0].clean != games[1].clean);
  }
  SECTION("switched off and on") {
    frontend->set_clean_mode(false);
    frontend->perform(Action::Overlay);
    frontend->set_clean_mode(true);
    run(1);
    CHECK(standing() == Standing::Plain);
  }
}

TEST_CASE_METHOD(Pupil, "The strip has the time, the split against the best, and what was missed") {
  const auto strip = [&] {
    return strip_of(session(), frontend->scorer(), frontend->record_files().records());
  };
  CHECK(strip().timer == "No level in play");
  frontend->pick_level(1);
  play_pattern();
  CHECK(strip().timer == "Level 1  0:48.49");
  CHECK_THAT(strip().verdict, contains("Missed ") && contains(" ghosts"));

  frontend->perform(Action::Retry);
  run(static_cast<int>(pattern().play_begins) + 61, board::control::left);
  CHECK(strip().timer == "Level 1  0:00.99");
  CHECK(strip().verdict == "Perfect so far");
  CHECK(strip().split == "best 0:48.49");
  CHECK(strip().stick == board::control::left);
  session().engage({.method = pilot::Method::Search});
  while (status().dots_eaten < 60) {
    run(1);
  }
  const int gap = static_cast<int>(frontend->scorer().levels().present().value().frames()) -
                  static_cast<int>(pattern().tally.splits()[0]);
  CHECK(strip().split.empty()); // An assisted level is not compared with an unassisted one.
  const Strip assisted = strip_of(session(), frontend->scorer(), [&] {
    Records own;
    own.add(
        {Record::Kind::Level, frontend->scorer().league(), false, 1, 0, pattern().tally.splits()});
    return own;
  }());
  CHECK(assisted.split == gap_text(gap) + " at 1/4, best 0:48.49");
  CHECK(assisted.behind == (gap > 0));
}

} // namespace
} // namespace waka::practice
