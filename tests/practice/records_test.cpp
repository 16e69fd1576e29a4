#include "practice/pupil.hpp"

namespace waka::practice {
namespace {

using test::contains;
using test::Pupil;
using Kind = Record::Kind;

TEST_CASE("A table keeps ten games and one time for each level, in each league") {
  Records records;
  for (unsigned game = 1; game <= 10; ++game) {
    CHECK_FALSE(records.add({.points = u64{100} * game, .name = "game-" + std::to_string(game)}));
  }
  CHECK_FALSE(records.place_for({.points = 100}));
  CHECK(records.place_for({.points = 900}) == 3U);
  CHECK(records.place_for({.league = {.assisted = true}, .points = 10}) == 1U);
  CHECK(records.place_for({.league = {.switches = 1}, .points = 10}) == 1U);
  CHECK(records.add({.points = 3'333'360, .name = "game-11"}).value().name == "game-1");

  Record time{.kind = Kind::Level, .level = 2, .splits = {1, 2, 3, 4000}, .name = "level-1"};
  CHECK_FALSE(records.add(time));
  CHECK_FALSE(records.place_for(time));
  --time.splits.back();
  time.name = "level-2";
  CHECK(records.add(time).value().frames() == 4000);

  const Records read(records.text(), "");
  CHECK(read.table(Kind::Game, {}) == records.table(Kind::Game, {}));
  CHECK(read.best_time({}, 2) == time);
  CHECK_FALSE(read.best_time({}, 3));
}

TEST_CASE("Version 1 of the table opens") {
  const Records records(
      host::read_text_file(test::source_path("tests/practice/fixtures/records.toml")), "");
  CHECK(records.table(Kind::Game, {0xC9, false}) ==
        std::vector<Record>{
            {Kind::Game, {0xC9, false}, true, 2, 3560, {}, false, "2026-03-14 15:09", "game-1"}});
  CHECK(records.best_time({0xC9, true}, 1) == Record{Kind::Level,
                                                     {0xC9, true},
                                                     false,
                                                     1,
                                                     14760,
                                                     {600, 1300, 2000, 2939},
                                                     true,
                                                     "2026-03-14 15:02",
                                                     "level-1"});
}

TEST_CASE_METHOD(Pupil, "A game and its levels are entered with replays that verify") {
  frontend->pick_level(1);
  play_pattern();
  CHECK_THAT(told(), contains("Your best time on level 1: 0:48.49"));
  give_up();
  restart_program();
  for (const Kind kind : {Kind::Level, Kind::Game}) {
    REQUIRE(records(kind, false).size() == 1);
    const Record record = records(kind, false)[0];
    CHECK(record.date.size() == 16);
    REQUIRE(frontend->open_file(frontend->record_files().replay_of(record)));
    u32 score = 0;
    while (session().replaying()) {
      run(1);
      score = std::max(score, status().score);
    }
    CHECK_THAT(told(), contains("End of the replay"));
    CHECK(score == record.points);
  }
  CHECK(records(Kind::Level, true).empty());
  CHECK(records(Kind::Game, true).empty());
}

TEST_CASE_METHOD(Pupil, "An assisted game is kept apart, and a pilot's is not kept") {
  score_a_little();
  const bool piloted = GENERATE(false, true);
  if (piloted) {
    session().engage({});
    run(10);
    session().disengage();
  } else {
    session().rewind(10);
  }
  give_up();
  CHECK(records(Kind::Game, false).empty());
  CHECK(records(Kind::Game, true).size() == (piloted ? 0 : 1));
}

TEST_CASE_METHOD(Pupil, "A game that is loaded part of the way through is kept apart") {
  score_a_little();
  frontend->perform(play::Action::SaveState);
  frontend->perform(play::Action::LoadState);
  give_up();
  CHECK(records(Kind::Game, false).empty());
  CHECK(records(Kind::Game, true).size() == 1);
  score_a_little();
  give_up();
  CHECK(records(Kind::Game, false).size() == 1);
}

TEST_CASE_METHOD(Pupil, "A switch needs a reset before a game is unassisted or clean") {
  frontend->set_clean_mode(true);
  run(60);
  const bool reset = GENERATE(false, true);
  session::BoardSettings settings = session().settings();
  session::SwitchTable(session()).set(settings.switches, "lives=1");
  session().configure(settings);
  if (reset) {
    frontend->perform(play::Action::Reset);
    run(60);
  }
  score_a_little();
  CHECK((session().timeline().standing() == history::Standing::Clean) == reset);
  give_up();
  CHECK(records(Kind::Game, reset).empty());
  REQUIRE(records(Kind::Game, !reset).size() == 1);
  CHECK(records(Kind::Game, !reset)[0].clean == reset);
}

TEST_CASE_METHOD(Pupil, "A reset ends training") {
  frontend->coach().train(pattern());
  run(5);
  REQUIRE(frontend->coach().trainer());
  frontend->perform(play::Action::Reset);
  run(1);
  CHECK_FALSE(frontend->coach().trainer());
}

TEST_CASE_METHOD(Pupil, "A game that is reset is no record") {
  score_a_little();
  frontend->perform(play::Action::Reset);
  run(600);
  CHECK(records(Kind::Game, false).empty());
}

TEST_CASE_METHOD(Pupil, "A table with a fault is named, and left alone") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>(
      {{"[records]\nversion = 2\n", "records.toml:2: version: this waka reads only version 1"},
       {"[\"../../slot1\"]\npoints = 5\n", "a name such as [game-2]"},
       {"[records]\nversion = \"1\"\n", "version: use a whole number"},
       {"[game-1]\npoints = -5\n", "points: use a number from 0"}}));
  const auto file = home.write("data/sets/glimmer/records/records.toml", text);
  score_a_little();
  give_up();
  CHECK_THAT(told(), contains(cause));
  CHECK(host::read_text_file(file) == text);
}

} // namespace
} // namespace waka::practice
