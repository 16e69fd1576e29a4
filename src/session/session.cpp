#include "session/session.hpp"

#include "base/error.hpp"
#include "game/state/reading.hpp"
#include "history/stride.hpp"

#include <fmt/core.h>

namespace waka::session {
namespace {

/// Long enough for a memory test, a coin and an opening tune, twice over.
constexpr Tick level_start_patience = board::end_of_frame(6000);

board::Machine at_power_on(const romset::RomSet& set, board::Outputs outputs) {
  board::Machine machine(set.chips, outputs);
  machine.set_switches(set.switches);
  return machine;
}

/// Only a profile that the user named can be refused, so the others can wait until they are wanted.
void check_named_profile(const Program& program, const board::Chips& chips) {
  if (program.profiles.named) {
    game::find_profile(board::Roms(chips), program.profiles, program.set.parent_chips.get());
  }
}

} // namespace

Session::Session(Program program, board::Outputs outputs, history::Keep keep)
    : program_(std::move(program)), timeline_(at_power_on(program_.set, outputs), keep),
      outputs_(outputs) {
  check_named_profile(program_, set().chips);
  restarted();
  for (const std::string& name : program_.cheats) {
    cheats_.set(*this, name, true);
  }
}

const std::shared_ptr<const game::Profile>& Session::profile() const {
  if (!profile_) {
    profile_ = game::find_profile(*profiled_roms_, program_.profiles, set().parent_chips.get());
  }
  return *profile_;
}

const symbols::Table& Session::symbols() const {
  if (!symbols_) {
    symbols_ = profile() ? profile()->symbols : symbols::Table();
    symbols_->merge(program_.symbols);
    symbols_->settle(timeline_.origin().roms().image(true));
  }
  return *symbols_;
}

void Session::set_symbols(symbols::Table symbols) {
  program_.symbols = std::move(symbols);
  program_changed();
}

void Session::add_symbols(const symbols::Table& symbols) {
  program_.symbols.merge(symbols);
  program_changed();
}

void Session::program_changed() {
  symbols_.reset();
  ++program_revision_;
}

const game::Journal& Session::journal() {
  if (!profile()) {
    throw InputError(std::string(*game::why_no_ghosts(nullptr)));
  }
  if (!journal_) {
    journal_.emplace(profile());
  }
  journal_->follow(timeline_);
  return *journal_;
}

void Session::attach(Recorder& recorder) {
  const Recorder::Needs more = recorder.needs();
  if (const auto lack = more.ghosts ? game::why_no_ghosts(profile().get()) : std::nullopt) {
    throw InputError(std::string(*lack));
  }
  recorders_.push_back(&recorder);
  needs_ = {needs_.steps || more.steps, needs_.ghosts || more.ghosts, needs_.sound || more.sound,
            needs_.turns || more.turns};
  choose_outputs(outputs_);
}

void Session::set_outputs(board::Outputs outputs) {
  outputs_ = outputs;
  choose_outputs(outputs);
}

void Session::choose_outputs(board::Outputs wanted) {
  timeline_.set_outputs(
      {wanted.picture, wanted.sound || needs_.sound, wanted.turns || needs_.turns});
}

BoardSettings Session::settings() const {
  return {state().switches, state().bus_waits, state().sprites};
}

void Session::configure(const BoardSettings& wanted) {
  const BoardSettings current = settings();
  if (wanted.sprites != current.sprites) {
    timeline_.set_sprites(wanted.sprites);
  }
  if (wanted.switches != current.switches) {
    timeline_.set_switches(wanted.switches);
  }
  if (wanted.bus_waits != current.bus_waits) {
    timeline_.set_bus_waits(wanted.bus_waits);
  }
  if (wanted != current && timeline_.latest() == 0) {
    timeline_.start_from(timeline_.saved_state());
  }
}

void Session::rewind(u64 frames) {
  refuse_if_clean("rewind");
  seek(history::frames_before(timeline_.now(), frames));
}

void Session::end_after(u64 frames) {
  end_ = board::end_of_frame(state().frames_done() + frames);
  if (frames == 0) {
    due_.push_back(Stop::End);
  }
}

void Session::mark(Tick time, Stop stop) {
  marks_.push_back({time, stop});
  if (time == timeline_.now()) {
    due_.push_back(stop);
  }
}

std::string Session::explain(Stop stop) const {
  switch (stop) {
  case Stop::ReplayEnded: return "End of the replay";
  case Stop::Desync:
    return fmt::format(
        "{} is out of step at frame {}; it last agreed at frame {}. Play it with the "
        "release of waka that recorded it",
        replay_name_, timeline_.desync()->frame, timeline_.desync()->last_good_frame);
  case Stop::PilotFinished: return "The autopilot has finished";
  case Stop::PilotStalled:
    return fmt::format("the autopilot stopped on level {}, after two minutes without a dot",
                       game::read_status(*profile(), state()).level);
  case Stop::NoGameBegan:
    return fmt::format("no game began in two minutes; check that the [when] table of the profile "
                       "for {} fits the program",
                       profile()->name);
  default: return {};
  }
}

std::optional<std::string> Session::engage(const PilotOptions& options) {
  refuse_if_clean("the autopilots");
  if (!profile()) {
    throw InputError(fmt::format("{}: there is no profile for this program, so an autopilot "
                                 "cannot see its maze; give one with --profile",
                                 set().name));
  }
  if (options.method == pilot::Method::Perfect && !profile()->points) {
    throw InputError(fmt::format("the profile for {} has no [points] table, so the perfect "
                                 "autopilot cannot tell what a level offers; try search",
                                 profile()->name));
  }
  autopilot_.emplace(options, profile());
  std::erase_if(marks_, std::mem_fn(&Mark::is_pilots));
  if (const auto stop = timeline_.has_future() ? std::nullopt : autopilot_->check(state())) {
    mark(timeline_.now(), *stop);
  }
  return game::why_no_steering(*profile());
}

bool Session::think() {
  const bool steers_next = autopilot_ && !timeline_.has_future() && !starting_alone() &&
                           std::ranges::none_of(marks_, &Mark::is_pilots);
  return steers_next && begun_frame_ != state().frame() && autopilot_->pilot().think(machine());
}

bool Session::wind_up_pilot() {
  pilot::Perfect* perfect = autopilot_ ? autopilot_->pilot().perfect() : nullptr;
  if (perfect) {
    perfect->wind_up();
  }
  return perfect != nullptr;
}

void Session::start_at_level(unsigned level) {
  refuse_if_clean("the choice of a level");
  level_start_ = LevelStart(profile(), level);
}

void Session::restart_at_level(unsigned level) {
  refuse_if_clean("the choice of a level");
  level_start_ = LevelStart(profile(), level, timeline_.now() + level_start_patience);
  timeline_.set_controls(0);
  timeline_.reset();
  follow_timeline();
  while (!level_start_->over(state())) {
    run_slice(history::never, nullptr);
  }
  due_.clear();
  if (!std::exchange(level_start_, std::nullopt)->poked()) {
    throw InputError("the program did not start a game; check its switches");
  }
}

history::SetLabel Session::label() const {
  return {set().name, set().chips == romset::bundled_game().chips};
}

base::Bytes Session::save_state() const {
  return history::encode_state(timeline_.saved_state(), label());
}

base::Bytes Session::save_replay(Tick from) const {
  return history::encode_replay(timeline_.replay(from), label());
}

history::SavedState Session::read_state(std::span<const u8> file) const {
  return decode_for_set(
      [&](const board::Machine& own) { return history::decode_state(file, own, label()); });
}

void Session::load_state(const history::SavedState& saved) {
  refuse_if_clean("states");
  check_named_profile(program_, saved.machine.roms().chips());
  announce_restart();
  timeline_.start_from(saved);
  restarted();
}

void Session::load_replay(std::span<const u8> file, std::string name) {
  refuse_if_clean("replays");
  history::Replay replay = decode_for_set(
      [&](const board::Machine& own) { return history::decode_replay(file, own, label()); });
  check_named_profile(program_, replay.start.roms().chips());
  announce_restart();
  timeline_.play(std::move(replay));
  restarted();
  replay_name_ = std::move(name);
  replaying_ = true;
  watched_ = true;
  played_ = false;
  mark(timeline_.latest(), Stop::ReplayEnded);
}

void Session::reload(Program program) {
  check_named_profile(program, program.set.chips);
  announce_restart();
  program_ = std::move(program);
  timeline_.power_on(set().chips);
  restarted();
}

void Session::announce_restart() {
  for (Recorder* recorder : recorders_) {
    recorder->restarting();
  }
}

void Session::restarted() {
  // A file from another release of the bundled game brings other ROMs with it.
  if (profiled_roms_ != timeline_.origin().shared_roms()) {
    profiled_roms_ = timeline_.origin().shared_roms();
    observer_.reset();
    journal_.reset();
    profile_.reset();
    program_changed();
  }
  follow_timeline();
  marks_.clear();
  due_.clear();
  frontier_ = timeline_.now();
  desync_reported_ = false;
  watched_ = false;
  switches_at_start_ = state().switches;
  played_ = timeline_.now() > 0;
  for (Driver* driver : drivers_) {
    driver->restarted(*this);
  }
  if (const auto last = std::exchange(autopilot_, std::nullopt); last && profile()) {
    engage(last->options());
  }
}

} // namespace waka::session
