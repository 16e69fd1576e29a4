#include "history/envelope.hpp"
#include "history/files.hpp"
#include "history/meddling.hpp"
#include "history/raw_state.hpp"
#include "history/state_layout.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"

#include <utility>

namespace waka::history {
namespace {

using test::contains;

const SetLabel own_set{"scribbler"};
const SetLabel bundled_set{"glimmer", true};

board::Machine running() {
  return test::scribbler::machine();
}

board::Machine another_program() {
  return board::Machine(test::random_chips(2));
}

std::vector<audio::Sample> sound_of_next_frames(board::Machine& machine) {
  machine.take_sound();
  machine.run_frame();
  machine.run_frame();
  const auto sound = machine.take_sound();
  return {sound.begin(), sound.end()};
}

/// With its leaf routine cut short, and another palette.
board::Chips patched_chips() {
  board::Chips chips = test::scribbler::chips();
  chips.program[test::scribbler::leaf] = 0xC9;
  chips.graphics.palette[1] ^= 0xFF;
  return chips;
}

Timeline played_to_end(Replay replay) {
  Timeline timeline(running());
  timeline.play(std::move(replay));
  timeline.run_until(timeline.latest());
  return timeline;
}

TEST_CASE("a state saved in mid-frame is right at once, and goes on identically") {
  const u64 frames = GENERATE(1U, 2U, 9U, 20U, 33U, 47U);
  board::Machine original = test::meddled_timeline(frames).machine();
  board::Machine loaded =
      decode_state(encode_state({original}, own_set), running(), own_set).machine;
  CHECK(test::same_moment(loaded, original));
  CHECK(sound_of_next_frames(loaded) == sound_of_next_frames(original));
  CHECK(test::same_moment(loaded, original));
}

TEST_CASE("a replay holds every kind of event, from any start") {
  const Timeline recorded = test::meddled_timeline(200);
  const Tick from = GENERATE_REF(Tick{0}, Tick{1'234'567}, checkpoint_period, recorded.now());
  const Replay replay =
      decode_replay(encode_replay(recorded.replay(from), own_set), running(), own_set);
  const Timeline played = played_to_end(replay);
  CHECK(test::same_moment(played.machine(), recorded.machine()));
  CHECK_FALSE(played.desync());
}

TEST_CASE("recording resumes from the middle of a replay") {
  Timeline timeline(running());
  timeline.play(test::meddled_timeline(200).replay());
  timeline.seek(board::end_of_frame(90) + 999);
  test::Random random(5);
  for (int i = 0; i < 100; ++i) {
    test::meddle(timeline, random);
  }
  const Timeline played =
      played_to_end(decode_replay(encode_replay(timeline.replay(), own_set), running(), own_set));
  CHECK(played.state() == timeline.state());
  CHECK_FALSE(played.desync());
}

TEST_CASE("a desync is reported at the first check after it") {
  Timeline recorded(running());
  recorded.run_until(board::end_of_frame(110));
  const auto desync_after_stray_poke = [&](u64 frame) {
    Replay replay = recorded.replay();
    replay.events.push_back({board::end_of_frame(frame), Event::Kind::Poke, 0x4D00, 1});
    return played_to_end(replay).desync();
  };
  CHECK(desync_after_stray_poke(5) == Desync{32, 0});
  CHECK(desync_after_stray_poke(70) == Desync{96, 64});
  CHECK(desync_after_stray_poke(100) == Desync{110, 96});
}

TEST_CASE("a file cut short or changed anywhere is refused") {
  const base::Bytes file = encode_replay(test::meddled_timeline(40).replay(), own_set);
  for (std::size_t place = 1; place < file.size(); ++place) {
    REQUIRE_THROWS_WITH(decode_replay(std::span(file).first(place), running(), own_set),
                        contains("truncated"));
    base::Bytes changed = file;
    changed[place] ^= 0x10;
    REQUIRE_THROWS_AS(decode_replay(changed, running(), own_set), InputError);
  }
}

TEST_CASE("a refusal gives its reason") {
  base::Bytes file = encode_state({running()}, own_set);
  const auto load = [&] { decode_state(file, running(), own_set); };
  CHECK_THROWS_WITH(decode_replay(file, running(), own_set), contains("--load-state"));
  CHECK_THROWS_WITH(decode_state(file, another_program(), {"other"}),
                    contains("made with scribbler, not with other"));
  CHECK_THROWS_WITH(decode_state(file, another_program(), own_set), contains("other chips"));
  file.back() ^= 1;
  CHECK_THROWS_WITH(load(), contains("checksum"));
  file[8] = static_cast<u8>(Version::Newest) + 1;
  CHECK_THROWS_WITH(load(), contains("newer waka"));
  file[0] = 'X';
  CHECK_THROWS_WITH(load(), contains("not a saved state"));
  file.clear();
  CHECK_THROWS_WITH(load(), contains("empty"));
}

TEST_CASE("impossible contents are refused even with the right checksum") {
  board::State state;
  state.cpu.registers.interrupt_mode = 7;
  board::Machine machine = running();
  machine.restore(state);
  CHECK_THROWS_WITH(decode_state(encode_state({machine}, own_set), running(), own_set),
                    contains("cannot be in"));

  const Event bad =
      GENERATE(Event{0, Event::Kind::Register, 99, 0}, Event{0, Event::Kind{9}, 0, 0},
               Event{0, Event::Kind::Sprites, 0, 7}, Event{5, Event::Kind::Reset, 0, 0});
  const Replay replay{running(), {bad}};
  CHECK_THROWS_WITH(decode_replay(encode_replay(replay, own_set), running(), own_set),
                    contains("event 1"));
}

TEST_CASE("only the bundled game's files carry chips, and they outlive its revision") {
  const board::Machine saved = test::meddled_timeline(3).machine();
  const auto holds_program = [&](const SetLabel& set) {
    const base::Bytes body = unseal(FileKind::State, encode_state({saved}, set)).body;
    return !std::ranges::search(body, std::span(saved.roms().chips().program).first(16)).empty();
  };
  CHECK(holds_program(bundled_set));
  CHECK_FALSE(holds_program(own_set));

  const base::Bytes file = encode_state({saved}, bundled_set);
  const board::Machine loaded = decode_state(file, another_program(), bundled_set).machine;
  CHECK(loaded.roms().chips() == saved.roms().chips());
  CHECK(test::same_moment(loaded, saved));
  CHECK_THROWS_WITH(decode_state(file, another_program(), {"other"}), contains("bundled game"));
}

TEST_CASE("raw states have one size, and are checked") {
  const RawStates raw(running().roms().chips());
  const board::State state = test::meddled_timeline(20).state();
  base::Bytes bytes(RawStates::size());
  raw.save(state, bytes);
  CHECK(raw.load(bytes) == state);
  CHECK_THROWS_WITH(RawStates(test::random_chips(2)).load(bytes), contains("other ROMs"));
  CHECK_THROWS_AS(raw.load(std::span(bytes).first(100)), InputError);
  bytes[100] ^= 1;
  CHECK_THROWS_WITH(raw.load(bytes), contains("checksum"));
}

TEST_CASE("files of format version 1 still open, and still play") {
  const bool bundled = GENERATE(false, true);
  const SetLabel& set = bundled ? bundled_set : own_set;
  const auto fixture = [&](const char* extension) {
    return test::source_path("tests/history/fixtures/" + set.name + "-v1" + extension);
  };
  // Whatever stands in for the bundled game, its files bring their own.
  const board::Machine current = bundled ? another_program() : running();
  const board::Machine state =
      decode_state(host::read_file(fixture(".state")), current, set).machine;
  const Timeline played =
      played_to_end(decode_replay(host::read_file(fixture(".replay")), current, set));
  CHECK(played.state().frames_done() > 200);
  CHECK_FALSE(played.desync());
  CHECK(played.state() == state.state());
  CHECK(played.state().revision == board::Revision::First);
  CHECK(played.machine().picture() == state.picture());
}

TEST_CASE("files of format version 2 still open, with their patches, sprites and mark") {
  const auto fixtures = test::source_path("tests/history/fixtures");
  Timeline loaded(running());
  loaded.start_from(
      decode_state(host::read_file(fixtures / "scribbler-v2.state"), running(), own_set));
  const Timeline played = played_to_end(
      decode_replay(host::read_file(fixtures / "scribbler-v2.replay"), running(), own_set));
  CHECK_FALSE(played.desync());
  CHECK(test::same_moment(played.machine(), loaded.machine()));
  CHECK(RawStates(test::scribbler::chips()).load(host::read_file(fixtures / "scribbler-v2.raw")) ==
        loaded.state());
  for (const Timeline* timeline : {&std::as_const(loaded), &played}) {
    CHECK(timeline->state().frames_done() == 210);
    CHECK(timeline->state().sprites == 8);
    CHECK(timeline->assisted());
    CHECK(timeline->machine().roms().chips() == patched_chips());
  }
}

TEST_CASE("patches and the mark of assistance belong to their time, in the history and in files") {
  Timeline timeline = test::meddled_timeline(50);
  timeline.set_assisted(false);
  const Tick before = timeline.now();
  timeline.run_frame();
  const Tick patched_at = timeline.now();
  timeline.patch(patched_chips());
  timeline.run_until(board::end_of_frame(140));
  const board::Machine end = timeline.machine();

  const Tick from = GENERATE_COPY(Tick{0}, patched_at, board::end_of_frame(100));
  const Timeline played = played_to_end(
      decode_replay(encode_replay(timeline.replay(from), own_set), running(), own_set));
  Timeline loaded(running());
  loaded.start_from(
      decode_state(encode_state(timeline.saved_state(), own_set), running(), own_set));
  timeline.seek(before);
  CHECK(timeline.machine().roms().chips() == test::scribbler::chips());
  CHECK_FALSE(timeline.assisted());
  CHECK(timeline.saved_state().amendments.empty());
  timeline.seek(timeline.latest());
  for (const Timeline* same : {&played, &std::as_const(loaded), &std::as_const(timeline)}) {
    CHECK(test::same_moment(same->machine(), end));
    CHECK(same->machine().roms().chips() == patched_chips());
    CHECK(same->origin().roms().chips() == test::scribbler::chips());
    CHECK(same->assisted());
    CHECK_FALSE(same->desync());
  }
}

TEST_CASE("a patch cannot reach the wiring, or past the chips") {
  CHECK(bytes_of(board::Chips{}).size() == chips_size);
  const u16 offset = GENERATE(u16{0}, u16{chips_size});
  const SavedState state{running(), {{0, Event::Kind::Patch, offset, 1}}};
  CHECK_THROWS_WITH(decode_state(encode_state(state, own_set), running(), own_set),
                    contains("event 1"));
  CHECK_THROWS_WITH(Timeline(running()).patch({.wiring = board::Wiring::A15}), contains("wired"));
}

TEST_CASE("a replay of version 1 can be cut, extended and saved again") {
  const auto path = test::source_path("tests/history/fixtures/scribbler-v1.replay");
  Timeline timeline = played_to_end(decode_replay(host::read_file(path), running(), own_set));
  timeline.seek(board::end_of_frame(150) + 999);
  timeline.set_sprites(8);
  test::Random random(5);
  for (int i = 0; i < 100; ++i) {
    test::meddle(timeline, random);
  }
  const base::Bytes file = encode_replay(timeline.replay(board::end_of_frame(70)), own_set);
  Replay replay = decode_replay(file, running(), own_set);
  CHECK(replay.checksum_layout == Version::First);
  const Timeline played = played_to_end(replay);
  CHECK(played.state() == timeline.state());
  CHECK_FALSE(played.desync());

  replay.checksum_layout = Version::Second;
  CHECK(played_to_end(replay).desync());
  replay.checksum_layout = Version{0};
  CHECK_THROWS_WITH(decode_replay(encode_replay(replay, own_set), running(), own_set),
                    contains("impossible version"));
}

TEST_CASE("a raw state of version 1 opens, from a buffer of its own size or of today's") {
  const auto fixtures = test::source_path("tests/history/fixtures");
  base::Bytes bytes = host::read_file(fixtures / "scribbler-v1.raw");
  bytes.resize(GENERATE(std::size_t{3232}, RawStates::size()), 0xEE);
  CHECK(RawStates::size_of(bytes) == 3232);
  CHECK(RawStates(test::scribbler::chips()).load(bytes) ==
        decode_state(host::read_file(fixtures / "scribbler-v1.state"), running(), own_set)
            .machine.state());
}

TEST_CASE("power-on keeps the sprites, and takes the newest rules") {
  const auto path = test::source_path("tests/history/fixtures/scribbler-v1.state");
  Timeline timeline(decode_state(host::read_file(path), running(), own_set).machine);
  timeline.set_sprites(8);
  CHECK_THROWS_WITH(timeline.set_sprites(7), contains("6 or 8"));
  timeline.power_on(test::scribbler::chips());
  CHECK(timeline.state().sprites == 8);
  CHECK(timeline.state().revision == board::Revision::Newest);
}

} // namespace
} // namespace waka::history
