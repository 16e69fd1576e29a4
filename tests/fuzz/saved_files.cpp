// States, replays, episodes and input scripts.
#include "episode/progress.hpp"
#include "fuzz/onlookers.hpp"
#include "fuzz/target.hpp"
#include "history/envelope.hpp"
#include "history/files.hpp"
#include "history/input_script.hpp"
#include "history/raw_state.hpp"
#include "history/state_layout.hpp"
#include "support/programs.hpp"

namespace waka::fuzz {
namespace {

using history::FileKind;

// A file is mostly RAM and picture. The input is its body with the runs of zeros cut out, so that
// nearly every mutation lands in a field. This mark and a word stand for that many zeros, or for
// the mark itself if the word is 0.
constexpr u8 run_mark = 0xFD;

base::Bytes with_zeros(std::string_view input) {
  constexpr std::size_t largest = 1 << 18;
  const auto bytes = base::bytes_of(input);
  base::Bytes body;
  for (std::size_t at = 0; at < bytes.size() && body.size() < largest; ++at) {
    if (bytes[at] != run_mark || at + 2 >= bytes.size()) {
      body.push_back(bytes[at]);
      continue;
    }
    const u16 zeros = make_word(bytes[at + 1], bytes[at + 2]);
    body.resize(body.size() + std::max<u16>(zeros, 1), zeros == 0 ? run_mark : 0);
    at += 2;
  }
  return body;
}

std::string without_zeros(std::span<const u8> body) {
  constexpr std::size_t margin = 32; // Zeros at either end of a run may be fields.
  const std::string_view bytes = base::text_of(body);
  history::Writer out;
  for (std::size_t at = 0; at < body.size(); ++at) {
    const std::size_t run = std::min(bytes.find_first_not_of('\0', at), body.size()) - at;
    if (run > 4 * margin) {
      const auto zeros = static_cast<u16>(std::min<std::size_t>(run - 2 * margin, 0xFFFF));
      out(body.subspan(at, margin), run_mark, high_byte(zeros), low_byte(zeros));
      at += margin + zeros - 1;
    } else if (body[at] == run_mark) {
      out(run_mark, u16{0});
    } else {
      out(body[at]);
    }
  }
  return std::string(base::text_of(out.bytes()));
}

/// Noise for graphics and sound, so that any field shows, and a program that leaves RAM blank.
const board::Machine& saved_machine() {
  static const board::Machine machine = [] {
    const auto code = test::frame_paced_program().add({test::next_frame, 0x18, 0xFD});
    board::Machine running(test::chips_with(code, test::random_chips(1)), board::no_outputs);
    running.run_until(board::t_states_per_frame / 2);
    return running;
  }();
  return machine;
}

/// Whole files go in as they are, to try the envelope. Anything else is given a sound one.
base::Bytes as_file(FileKind kind, std::string_view input) {
  return input.starts_with("WAKA") ? base::Bytes(input.begin(), input.end())
                                   : seal(kind, with_zeros(input));
}

Seeds seeds_from(FileKind kind, const base::Bytes& file) {
  return {without_zeros(unseal(kind, file).body), std::string(base::text_of(file))};
}

void fuzz_state(std::string_view input) {
  history::Timeline timeline(saved_machine());
  timeline.start_from(
      history::decode_state(as_file(FileKind::State, input), saved_machine(), {"set", true}));
  run_briefly(timeline);
}

Seeds state_seeds() {
  Seeds seeds = seeds_from(FileKind::State, history::encode_state({saved_machine()}, {"set"}));
  const auto with_chips = history::encode_state({board::Machine(board::Chips{})}, {"set", true});
  seeds.push_back(seeds_from(FileKind::State, with_chips).front());
  return seeds;
}

void fuzz_replay(std::string_view input) {
  history::Timeline timeline(saved_machine());
  timeline.play(history::decode_replay(as_file(FileKind::Replay, input), saved_machine(), {"set"}));
  run_briefly(timeline);
  timeline.reset();
  require(timeline.replay().end == timeline.now(), "a replay can be cut short and saved again");
}

Seeds replay_seeds() {
  history::Timeline timeline(saved_machine());
  timeline.run_until(history::checkpoint_period - board::t_states_per_frame / 2);
  timeline.start_from({board::Machine(timeline.machine())});
  timeline.step();
  timeline.set_controls(board::control::coin);
  timeline.poke(0x5003, 1);
  timeline.set_register(history::Register::Hl, 0x4000);
  timeline.run_frame();
  timeline.set_switches({.dsw = 1, .cocktail = true});
  timeline.set_bus_waits(false);
  timeline.reset();
  timeline.set_assisted(true);
  board::Chips patched = timeline.machine().roms().chips();
  patched.program[0x100] ^= 1;
  timeline.patch(patched);
  timeline.run_frame();
  history::Replay replay = timeline.replay();
  replay.start.restore(replay.start.state(), {});
  return seeds_from(FileKind::Replay, history::encode_replay(replay, {"set"}));
}

const history::RawStates& raw_states() {
  static const history::RawStates states(saved_machine().roms().chips());
  return states;
}

base::Bytes with_checksum(std::string_view input) {
  history::Writer file;
  file(with_zeros(input));
  file(base::crc32_of(file.bytes()));
  return std::move(file.bytes());
}

Seeds without_checksum(std::span<const u8> file) {
  return {without_zeros(file.first(file.size() - sizeof(u32)))};
}

void run_from(const board::State& state) {
  board::Machine machine = saved_machine();
  machine.restore(state);
  history::Timeline timeline(machine);
  run_briefly(timeline);
}

void fuzz_raw_state(std::string_view input) {
  run_from(raw_states().load(with_checksum(input)));
}

Seeds raw_state_seeds() {
  base::Bytes file(history::RawStates::size());
  raw_states().save(saved_machine().state(), file);
  return without_checksum(file);
}

void fuzz_episode(std::string_view input) {
  const base::Bytes file = encode_progress(episode::decode_progress(with_checksum(input)));
  const episode::Progress progress = episode::decode_progress(file);
  require(encode_progress(progress) == file, "a saved episode reads back");
  run_from(progress.now);
}

Seeds episode_seeds() {
  const board::State& state = saved_machine().state();
  episode::Progress progress{.start = std::make_shared<const board::State>(state),
                             .previous = state,
                             .now = state,
                             .targets = {game::Tile{3, 4}}};
  progress.log.add(episode::Action::Left);
  return without_checksum(encode_progress(progress));
}

void fuzz_input_script(std::string_view input) {
  const history::InputScript script(as_text(input), "script");
  require((script.controls_in(input.size()) & ~board::control::all) == 0,
          "a script holds real controls");
}

Seeds input_script_seeds() {
  return {"# A game\r\n1 coin\r\n9\r\n20\tStart1, left  # Go\r\n400 up2 test rack"};
}

} // namespace

std::vector<Target> saved_file_targets() {
  return {{"state", fuzz_state, state_seeds},
          {"raw-state", fuzz_raw_state, raw_state_seeds},
          {"replay", fuzz_replay, replay_seeds},
          {"episode", fuzz_episode, episode_seeds},
          {"input-script", fuzz_input_script, input_script_seeds}};
}

} // namespace waka::fuzz
