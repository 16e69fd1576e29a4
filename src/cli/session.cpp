#include "cli/session.hpp"

#include "base/error.hpp"
#include "board/address_map.hpp"
#include "host/files.hpp"
#include "host/media/png.hpp"
#include "host/saved_files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::cli {
namespace {

std::vector<Poke> checked_pokes(const SessionOptions& options) {
  options.check();
  std::vector<Poke> pokes(options.pokes.size());
  std::ranges::transform(options.pokes, pokes.begin(), parse_poke);
  std::ranges::stable_sort(pokes, {}, &Poke::frame);
  return pokes;
}

template <class File>
void open_if_named(std::optional<File>& file, const std::filesystem::path& path) {
  if (!path.empty()) {
    file.emplace(path);
  }
}

void complete(host::OutputFile& file, const base::Bytes& contents) {
  file.write(contents);
  file.commit();
}

base::Bytes ram_of(const board::Machine& machine) {
  base::Bytes ram;
  for (u16 address = board::tile_ram_start; address < board::io_start; ++address) {
    ram.push_back(machine.peek(address));
  }
  return ram;
}

} // namespace

Session::Session(const SessionOptions& options, board::Outputs outputs, history::Keep keep)
    : options_(options), pokes_(checked_pokes(options)), set_(options.machine.load_set()),
      timeline_(options.machine.power_on(set_, {.picture = outputs.picture,
                                                .sound = outputs.sound || !options.wav.empty()}),
                keep == history::Keep::Recent && !options.record.empty() ? history::Keep::Log
                                                                         : keep) {
  if (!options.inputs.empty()) {
    script_.emplace(host::read_text_file(options.inputs), host::to_utf8(options.inputs));
    if (script_->empty()) {
      print_warning(host::to_utf8(options.inputs) + " names no frame, so nothing is held");
    }
  }
  load_start();
  if (options.frames) {
    end_ = board::end_of_frame(timeline_.state().frames_done() + *options.frames);
  }
  schedule_pokes();
  open_if_named(wav_, options.wav);
  open_if_named(screenshot_, options.screenshot);
  open_if_named(dump_ram_, options.dump_ram);
  open_if_named(save_state_, options.save_state);
  open_if_named(record_, options.record);
}

history::SetLabel Session::label() const {
  return {set_.name, set_.chips == romset::bundled_game().chips};
}

const std::shared_ptr<const game::Profile>& Session::profile() {
  if (profiled_roms_ != timeline_.machine().shared_roms()) {
    profile_ = options_.machine.find_profile(timeline_.machine().roms());
    profiled_roms_ = timeline_.machine().shared_roms();
  }
  return profile_;
}

debug::Program Session::program() {
  return debug::describe_program(profile(), set_.source, options_.symbols, print_warning);
}

void Session::reload() {
  set_ = options_.machine.load_set();
  timeline_.power_on(set_.chips);
}

void Session::load_start() {
  const auto roms = timeline_.machine().shared_roms();
  if (!options_.load_state.empty()) {
    timeline_.start_from(host::load_state(options_.load_state, timeline_.machine(), label()));
  } else if (!options_.replay.empty()) {
    timeline_.play(host::load_replay(options_.replay, timeline_.machine(), label()));
    end_ = timeline_.latest();
    check_replay();
  } else {
    return;
  }
  if (timeline_.machine().shared_roms() != roms) {
    print_warning("the file is from another release of the bundled game, so that one is running");
  }
  apply_settings(*roms);
}

/// A file brings its own switches and timing, and the command line changes only those it names.
void Session::apply_settings(const board::Roms& roms) {
  const MachineOptions& asked = options_.machine;
  const board::State& state = timeline_.state();
  const board::Switches switches = asked.with_dips(state.switches, roms);
  const bool bus_waits = asked.bus_waits.empty() ? state.bus_waits : asked.bus_waits == "on";
  if (switches == state.switches && bus_waits == state.bus_waits) {
    return;
  }
  if (!options_.replay.empty()) {
    throw UsageError("the replay holds other switches or timing; leave out --dip and --bus-waits");
  }
  timeline_.set_switches(switches);
  timeline_.set_bus_waits(bus_waits);
}

void Session::schedule_pokes() {
  const u64 first = std::max(timeline_.state().frame(), board::frame_at(timeline_.latest()) - 1);
  const u64 last = options_.frames ? board::frame_at(end_) - 1 : history::never;
  for (const Poke& poke : pokes_) {
    if (poke.frame < first || poke.frame > last) {
      print_warning(fmt::format("the poke in frame {} is {}, and is not made", poke.frame,
                                poke.frame > last ? "after the end of the run"
                                                  : "within the state or replay"));
    }
  }
  std::erase_if(pokes_, [first](const Poke& poke) { return poke.frame < first; });
}

void Session::begin_frame(std::optional<board::Controls> live) {
  if ((script_ || live) && !timeline_.has_future()) {
    const board::Controls scripted = script_ ? script_->controls_in(timeline_.state().frame()) : 0;
    timeline_.set_controls(scripted | live.value_or(0));
  }
}

std::span<const audio::Sample> Session::run_frame() {
  timeline_.run_until(frame_end());
  return take_sound();
}

std::span<const audio::Sample> Session::take_sound() {
  const auto sound = timeline_.take_sound();
  if (wav_) {
    wav_->append(sound);
  }
  return sound;
}

void Session::end_frame() {
  check_replay();
  if (timeline_.has_future()) {
    return;
  }
  const u64 frame = timeline_.state().frames_done();
  for (const Poke& poke : std::ranges::equal_range(pokes_, frame, {}, &Poke::frame)) {
    timeline_.poke(poke.address, poke.value);
  }
}

void Session::check_replay() const {
  if (const auto& desync = timeline_.desync(); desync && !options_.replay.empty()) {
    throw InputError(fmt::format(
        "{} is out of step at frame {}; it last agreed at frame {}. Play it with the release of "
        "waka that recorded it",
        host::to_utf8(options_.replay), desync->frame, desync->last_good_frame));
  }
}

std::optional<u64> Session::last_frame() const {
  return end_ == history::never ? std::nullopt : std::optional(board::frame_at(end_) - 1);
}

void Session::outlast_replay() {
  if (!options_.frames) {
    end_ = history::never;
  }
}

void Session::finish(const std::optional<base::Image>& screenshot) {
  if (record_) {
    complete(*record_, history::encode_replay(timeline_.replay(), label()));
  }
  if (save_state_) {
    complete(*save_state_, history::encode_state(timeline_.portrait(), label()));
  }
  if (dump_ram_) {
    complete(*dump_ram_, ram_of(timeline_.machine()));
  }
  if (screenshot_) {
    const board::Machine machine = timeline_.portrait();
    const auto plain = base::upright_image(machine);
    complete(*screenshot_, host::encode_png(screenshot.value_or(plain)));
  }
  if (wav_) {
    wav_->commit();
  }
}

} // namespace waka::cli
