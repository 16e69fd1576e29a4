#include "base/error.hpp"
#include "session/drivers/live_input.hpp"
#include "session/drivers/scripted.hpp"
#include "session/session.hpp"
#include "support/catch.hpp"

namespace waka::session {
namespace {

using board::end_of_frame;

struct Tape final : Recorder {
  explicit Tape(Needs needs) : wanted(needs) {}

  Needs needs() const override { return wanted; }
  void after_step(const board::Step& step) override { t_states += step.end - step.start; }
  void ghost_event(const game::GhostEvent& event, const board::State& /*state*/) override {
    events.push_back(event);
  }
  void sound(base::Sound more) override {
    samples.insert(samples.end(), more.samples.begin(), more.samples.end());
    turns.insert(turns.end(), more.turns.begin(), more.turns.end());
  }
  void frame_ended(const board::State& state) override { frames.push_back(state.frames_done()); }

  Needs wanted;
  Tick t_states = 0;
  std::vector<game::GhostEvent> events;
  std::vector<audio::Sample> samples;
  std::vector<audio::Turn> turns;
  std::vector<u64> frames;
};

struct Glimmer : Session {
  Glimmer() : Session({romset::bundled_game()}, board::no_outputs) {}
};

base::Bytes replay_of_pilot(u64 frames) {
  Glimmer session;
  session.engage({});
  session.advance(end_of_frame(frames));
  return session.save_replay();
}

TEST_CASE("recorders get all that ran, once, however the run is cut and gone back over") {
  const bool steps = GENERATE(false, true);
  const Recorder::Needs needs{.steps = steps, .ghosts = true, .sound = true, .turns = true};
  Tape whole(needs);
  Glimmer plain;
  plain.attach(whole);
  plain.engage({});
  plain.advance(end_of_frame(300));
  REQUIRE(whole.events.size() > 10);
  CHECK(whole.frames.size() == 300);
  CHECK(whole.t_states == (steps ? plain.timeline().now() : 0));
  CHECK(whole.samples.size() == plain.timeline().now() / audio::t_states_per_sample);

  Tape pieces(needs);
  Glimmer cut;
  cut.attach(pieces);
  if (GENERATE(false, true)) {
    cut.engage({});
  } else {
    cut.load_replay(plain.save_replay(), "");
    cut.seek(end_of_frame(170) + 5000);
  }
  for (Tick limit = 0; limit < end_of_frame(300);) {
    limit = std::min(limit + 333'333, end_of_frame(300));
    cut.advance(limit);
    cut.rewind(3);
    cut.advance(limit);
  }
  CHECK(cut.save_replay() == plain.save_replay());
  CHECK(pieces.t_states == whole.t_states);
  CHECK(pieces.events == whole.events);
  CHECK(pieces.samples == whole.samples);
  CHECK(pieces.turns == whole.turns);
  CHECK(pieces.frames == whole.frames);
}

TEST_CASE("after an edit in the past, recorders get the new future") {
  Tape tape({});
  Glimmer session;
  session.attach(tape);
  session.advance(end_of_frame(3));
  session.rewind(2);
  session.timeline().poke(0x4C00, 1);
  session.advance(end_of_frame(3));
  CHECK(tape.frames == std::vector<u64>{1, 2, 3, 2, 3});
}

TEST_CASE("a poke is made once, though its frame is run again") {
  ScriptedPokes pokes({{5, 0x4C00, 1}});
  Glimmer session;
  session.attach(pokes);
  session.advance(end_of_frame(5));
  session.rewind(2);
  session.advance(end_of_frame(5));
  CHECK(std::ranges::count(session.timeline().replay().events, history::Event::Kind::Poke,
                           &history::Event::kind) == 1);
}

TEST_CASE("each reason to stop is given at its place, and the run can go on") {
  Glimmer session;
  session.load_replay(replay_of_pilot(20), "");
  session.end_after(30);
  for (int pass = 0; pass < 2; ++pass) {
    CHECK(session.advance(end_of_frame(10)) == Stop::Limit);
    CHECK(session.advance(history::never) == Stop::ReplayEnded);
    CHECK(session.state().frames_done() == 20);
    CHECK(session.advance(history::never) == Stop::End);
    CHECK(session.state().frames_done() == 30);
    CHECK(session.advance(history::never) == Stop::End);
    CHECK(session.state().frames_done() == 31);
    session.seek(0);
  }
}

TEST_CASE("a desync is reported once") {
  Glimmer recorded;
  recorded.advance(end_of_frame(100));
  history::Replay replay = recorded.timeline().replay();
  replay.checksums[1] ^= 1;
  Glimmer session;
  session.load_replay(history::encode_replay(replay, {"glimmer"}), "a.replay");
  REQUIRE(session.advance(history::never) == Stop::Desync);
  CHECK_THAT(session.explain(Stop::Desync),
             test::contains("a.replay is out of step at frame 64; it last agreed at frame 32"));
  CHECK(session.advance(history::never) == Stop::ReplayEnded);

  session.load_replay(history::encode_replay(replay, {"glimmer"}), "a.replay");
  session.seek(end_of_frame(90));
  session.restart_at_level(3);
  CHECK(session.play_frame() == Stop::Desync);
}

TEST_CASE("a jump to the end of a replay does not end it, and draws the picture there") {
  Session session({romset::bundled_game()});
  session.load_replay(replay_of_pilot(200), "");
  session.seek(session.timeline().latest());
  CHECK(session.machine().picture() == session.timeline().portrait().picture());
  session.seek(end_of_frame(50));
  session.play_frame();
  CHECK(session.replaying());
  CHECK_FALSE(session.sound().samples.empty());
}

TEST_CASE("a restart at a level leaves nothing of the old game, or of an earlier start") {
  Glimmer session;
  if (GENERATE(false, true)) {
    session.start_at_level(9);
  } else {
    session.engage({.until_level = 1});
    session.advance(history::never);
  }
  session.restart_at_level(4);
  const game::Status status = game::read_status(*session.profile(), session.state());
  CHECK(status.in_play());
  CHECK(status.level == 4);
  CHECK_FALSE(session.awaits_level());
}

TEST_CASE("a pilot finishes at its level, and then lets go") {
  Glimmer session;
  session.engage({.until_level = 2});
  REQUIRE(session.advance(history::never) == Stop::PilotFinished);
  const Tick finish = session.timeline().now();
  CHECK(game::read_status(*session.profile(), session.state()).level == 2);
  CHECK(session.pilot() != nullptr);

  session.rewind(5);
  SECTION("at the same place again") {
    CHECK(session.advance(history::never) == Stop::PilotFinished);
    CHECK(session.timeline().now() == finish);
    CHECK(session.play_frame() == Stop::Limit);
    CHECK(session.pilot() == nullptr);
    CHECK(session.state().controls == 0);
  }
  SECTION("or flies on, if that future is discarded") {
    session.play_frame();
    CHECK(session.pilot() != nullptr);
    CHECK(session.advance(finish + end_of_frame(1)) == Stop::PilotFinished);
  }
}

TEST_CASE("a game is marked as assisted from a pilot's first frame to its end, in states too") {
  Glimmer session;
  session.engage({});
  session.advance(end_of_frame(200));
  Glimmer loaded;
  loaded.load_state(session.save_state());
  loaded.play_frame();
  CHECK(loaded.timeline().assisted());
  loaded.timeline().reset();
  loaded.advance(end_of_frame(300));
  CHECK_FALSE(loaded.timeline().assisted());
}

TEST_CASE("the journal that a run feeds equals one that is made afterwards") {
  Glimmer session;
  session.engage({});
  for (int frame = 0; frame < 500; ++frame) {
    session.journal();
    frame % 97 == 96 ? session.rewind(7) : void();
    session.play_frame();
  }
  game::Journal afterwards(session.profile());
  afterwards.follow(session.timeline());
  REQUIRE(afterwards.events().size() > 50);
  CHECK(session.journal().events() == afterwards.events());
  CHECK(session.journal().notes() == afterwards.notes());
}

TEST_CASE("the stick takes over from a replay, and a button does not") {
  Glimmer session;
  ControlPanel panel;
  LiveInput input(panel, session.state());
  session.attach(input);
  session.load_replay(replay_of_pilot(50), "");
  panel.hold(board::control::coin);
  session.play_frame();
  CHECK(session.replaying());
  panel.hold(board::control::up);
  session.play_frame();
  CHECK_FALSE(session.timeline().has_future());
  CHECK((session.state().controls & board::control::up) != 0);
}

TEST_CASE("a patched program keeps its profile, and its states open with the set") {
  Glimmer session;
  board::Chips chips = session.set().chips;
  chips.program.back() ^= 0xFF;
  session.patch(chips);
  session.play_frame();
  Glimmer loaded;
  loaded.load_state(session.save_state());
  CHECK(loaded.machine().roms().chips() == chips);
  CHECK(loaded.profile() != nullptr);
}

TEST_CASE("a reload that the named profile does not fit changes nothing") {
  const game::UserProfiles profiles{game::built_in_profile("glimmer"), "mine.toml"};
  Session session({romset::bundled_game(), profiles});
  session.play_frame();
  CHECK_THROWS_WITH(session.reload({{.name = "other"}, profiles}), test::contains("mine.toml"));
  CHECK(session.set().name == "glimmer");
  CHECK(session.state().frames_done() == 1);
}

} // namespace
} // namespace waka::session
