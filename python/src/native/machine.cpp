#include "machine.hpp"

#include "base/text.hpp"
#include "game/ghosts/explain.hpp"
#include "game/profile/profiles.hpp"
#include "history/input_script.hpp"
#include "host/files.hpp"
#include "host/run/crew.hpp"
#include "host/run/output_guard.hpp"

#include <fmt/core.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

namespace waka::python {
namespace {

using session::Session;
using session::Stop;

constexpr board::Outputs silent{.picture = true, .sound = false};

/// Calls a function as it goes out of scope.
template <class Undo> struct Finally {
  explicit Finally(Undo action) : undo(std::move(action)) {}
  Finally(const Finally&) = delete;
  Finally& operator=(const Finally&) = delete;
  ~Finally() { undo(); } // NOLINT(bugprone-exception-escape): only for want of memory.

  Undo undo;
};

/// A stopper that only takes notes. Unlike a recorder, it costs nothing once it has gone.
struct DecisionTaker final : session::Stopper {
  DecisionTaker(const game::Profile& profile, const board::State& state)
      : observer(profile, state) {}

  const board::AddressSet* addresses() const override { return &observer.stops(); }
  bool needs_steps() const override { return false; }

  bool stops_here(const board::Machine& machine, const board::Step* /*step*/) override {
    std::ranges::copy_if(observer.look(machine.state()), std::back_inserter(events),
                         [](const game::GhostEvent& event) { return event.as<game::Decision>(); });
    return false;
  }

  game::Observer observer;
  std::vector<game::GhostEvent> events;
};

std::size_t choose(std::string_view kind, const std::vector<std::string>& names,
                   const std::string& name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw InputError(fmt::format("there is no {} '{}'; use {}", kind, base::printable(name),
                                 base::join_choices(names)));
  }
  return found - names.begin();
}

pilot::Method pilot_named(const std::string& name) {
  return pilot::methods.at(choose("autopilot", pilot::method_names(), name));
}

u64 last_frame(const Session& session, std::optional<u64> max_frames) {
  return max_frames ? session.state().frames_done() + *max_frames : history::never;
}

} // namespace

Machine::Machine(const Rom& rom)
    : label_{rom.set->program.set.name, rom.set->program.set.chips == romset::bundled_game().chips},
      session_(rom.set->program, silent, history::Keep::Log) {
  session_.attach(held_);
}

void Machine::check(Stop stop) const {
  if (stop == Stop::Desync || stop == Stop::NoGameBegan) {
    throw InputError(session_.explain(stop));
  }
}

/// Goes on holding what a loaded state holds, whoever had the controls before.
void Machine::start_afresh() {
  held_.held = session_.state().controls;
  stage_ = base::SoundStage();
  debugger_.reset(); // Its steps stop wherever it has stood before.
}

void Machine::hold(const std::vector<std::string>& controls) {
  board::Controls held = 0;
  for (const std::string& name : controls) {
    held |= history::control_named(name);
  }
  const Turn turn(busy_);
  session_.timeline().set_controls(held);
  held_.held = held;
}

void Machine::run_frames(u64 count, Unlocked& unlocked, session::Stopper* stopper,
                         const auto& each) {
  for (const u64 last = last_frame(session_, count); session_.state().frames_done() < last;) {
    const Tick end = board::end_of_frame(session_.state().frame());
    check(session_.advance(end, stopper));
    each();
    unlocked.answer_signals();
  }
}

void Machine::run(u64 frames) {
  at_length([&](Session&, Unlocked& unlocked) { run_frames(frames, unlocked, nullptr, [] {}); });
}

debug::Debugger& Machine::debugger() {
  if (!debugger_) {
    debugger_.emplace(session_);
  }
  debugger_->follow_program();
  return *debugger_;
}

bool Machine::reach_goal(std::optional<u64> max_frames, Unlocked& unlocked) {
  const u64 last = last_frame(session_, max_frames);
  while (debugger_->running() && session_.state().frames_done() < last) {
    check(debugger_->advance());
    unlocked.answer_signals();
  }
  return !debugger_->running();
}

void Machine::step(u64 count) {
  at_length([&](Session&, Unlocked& unlocked) {
    debugger().step(count);
    reach_goal({}, unlocked);
  });
}

bool Machine::run_until(const std::string& breakpoint, std::optional<u64> max_frames) {
  return at_length([&](Session&, Unlocked& unlocked) {
    debugger().run_to(debug::parse_rule(breakpoint, debugger().workspace().vocabulary()));
    return reach_goal(max_frames, unlocked);
  });
}

void Machine::start_game(unsigned level) {
  at_length([&](Session& session, Unlocked&) {
    held_.held.reset();
    episode::begin_play(session, level);
  });
}

std::string Machine::autoplay(const std::string& pilot, u64 seed, std::optional<u64> max_frames,
                              std::optional<unsigned> until_level) {
  return at_length([&](Session& session, Unlocked& unlocked) {
    const pilot::Method method = pilot_named(pilot);
    const unsigned threads = method == pilot::Method::Perfect ? host::core_count() : 1;
    const auto lack =
        session.engage({.method = method,
                        .seed = seed,
                        .pace = pilot::Pace::Unhurried,
                        .until_level = until_level,
                        .gives_up = !max_frames,
                        .effort = {.workers = std::make_shared<host::Crew>(threads)}});
    held_.held.reset();
    const Finally letting_go([&] {
      session.disengage();
      if (!session.timeline().has_future()) {
        session.timeline().set_controls(0); // At once, so that a copy does the same.
      }
    });
    const u64 last = last_frame(session, max_frames);
    while (session.state().frames_done() < last) {
      while (session.think()) {
        unlocked.answer_signals();
      }
      const Stop stop = session.advance(board::end_of_frame(session.state().frame()));
      check(stop);
      if (stop == Stop::PilotFinished || stop == Stop::PilotStalled) {
        return lack.value_or(stop == Stop::PilotStalled ? session.explain(stop) : "");
      }
      unlocked.answer_signals();
    }
    return lack.value_or("");
  });
}

std::vector<float> Machine::record_sound(u64 frames, const std::string& model) {
  const auto chosen = static_cast<base::SoundModel>(choose(
      "sound model", {base::sound_model_names.begin(), base::sound_model_names.end()}, model));
  return at_length([&](Session& session, Unlocked& unlocked) {
    stage_.set_model(chosen);
    session.set_outputs({.turns = chosen == base::SoundModel::Cabinet});
    const Finally silencing([&] { session.set_outputs(silent); });
    std::vector<float> samples;
    run_frames(frames, unlocked, nullptr, [&] {
      for (const float sample : stage_.process(session.sound())) {
        samples.push_back(sample / 0x8000);
      }
    });
    return samples;
  });
}

std::vector<game::GhostEvent> Machine::record_decisions(u64 frames) {
  return at_length([&](Session& session, Unlocked& unlocked) {
    if (const auto lack = game::why_no_ghosts(session.profile().get())) {
      throw InputError(std::string(*lack));
    }
    DecisionTaker taker(*session.profile(), session.state());
    run_frames(frames, unlocked, &taker, [] {});
    return std::move(taker.events);
  });
}

Snapshot Machine::snapshot() {
  const Turn turn(busy_);
  const history::Timeline& timeline = session_.timeline();
  if (session_.machine().shared_roms() != timeline.origin().shared_roms()) {
    return {timeline.saved_state(), label_};
  }
  // The picture is always drawn here, so nothing need be run again for it.
  Snapshot taken{{session_.machine()}, label_};
  if (timeline.assisted()) {
    taken.saved.set_standing(history::Standing::Assisted);
  }
  return taken;
}

void Machine::restore(const Snapshot& snapshot) {
  const Turn turn(busy_);
  if (snapshot.saved.machine.shared_roms() == session_.timeline().origin().shared_roms()) {
    session_.load_state(snapshot.saved);
  } else {
    session_.load_state(history::encode_state(snapshot.saved, snapshot.label));
  }
  start_afresh();
}

void Machine::load_state(const nb::bytes& file) {
  const Turn turn(busy_);
  session_.load_state(span_of(file));
  start_afresh();
}

void Machine::load_replay(std::span<const u8> file, std::string name) {
  session_.load_replay(file, std::move(name));
  replay_.assign(file.begin(), file.end());
  start_afresh();
  held_.held.reset();
}

void Machine::load(const std::filesystem::path& path, bool replay) {
  at_length([&](Session& session, Unlocked&) {
    const base::Bytes file = host::read_file(path);
    try {
      if (replay) {
        load_replay(file, host::to_utf8(path));
      } else {
        session.load_state(file);
        start_afresh();
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("cannot load {}: {}", host::to_utf8(path), error.what()));
    }
  });
}

nb::bytes Machine::history() {
  return to_python(at_length([&](Session& session, Unlocked&) {
    return session.timeline().has_future() ? replay_ : session.save_replay();
  }));
}

void Machine::resume(const nb::bytes& history, Tick time) {
  const std::span<const u8> file = span_of(history);
  at_length([&](Session& session, Unlocked& unlocked) {
    constexpr Tick stretch = board::end_of_frame(2000);
    load_replay(file, "The copied machine");
    time = std::min(time, session.timeline().latest());
    while (session.state().now() < time) {
      session.seek(std::min(time, session.state().now() + stretch));
      unlocked.answer_signals();
    }
  });
}

namespace {

using Place = std::pair<int, int>;
using DecisionRow = std::tuple<u64, std::string, std::string_view, Place, std::optional<Place>,
                               std::string_view, std::string_view, std::string>;

std::vector<DecisionRow> decision_rows(Machine& machine, u64 frames) {
  const std::vector<game::GhostEvent> events = machine.record_decisions(frames);
  const auto profile = machine.briefly([](Session& session) { return session.profile(); });
  std::vector<DecisionRow> rows;
  for (const game::GhostEvent& event : events) {
    const game::Decision& made = *event.as<game::Decision>();
    const auto& target = made.target;
    rows.emplace_back(event.frame, profile->ghosts[made.ghost].name, name_of(made.reason),
                      Place{made.origin.column, made.origin.row},
                      target ? std::optional(Place{target->column, target->row}) : std::nullopt,
                      name_of(made.heading), name_of(made.chosen), game::explain(*profile, event));
  }
  return rows;
}

nb::bytearray sound_bytes(Machine& machine, u64 frames, const std::string& model) {
  const std::vector<float> samples = machine.record_sound(frames, model);
  return nb::bytearray(samples.data(), samples.size() * sizeof(float));
}

/// Returns warnings.
std::vector<std::string> save_file(Machine& machine, const std::filesystem::path& path,
                                   bool replay) {
  return machine.at_length([&](Session& session, Unlocked&) {
    std::vector<std::string> warnings;
    host::OutputGuard guard;
    guard.warn_with(keep_in(warnings));
    guard.add_input("the ROM set", host::from_utf8(session.set().source));
    if (replay) {
      guard.write("save_replay", path, host::FileFormat::Replay, session.save_replay());
    } else {
      guard.write("save_state", path, host::FileFormat::State, session.save_state());
    }
    return warnings;
  });
}

} // namespace

void bind_machine(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<Snapshot>(module, "Snapshot").def("encode", [](const Snapshot& snapshot) {
    return to_python(history::encode_state(snapshot.saved, snapshot.label));
  });
  nb::class_<Machine> machine(module, "Machine");
  machine.def(nb::init<const Rom&>())
      .def("hold", &Machine::hold)
      .def("run", &Machine::run)
      .def("step", &Machine::step)
      .def("run_until", &Machine::run_until, "breakpoint"_a, "max_frames"_a.none())
      .def("start_game", &Machine::start_game)
      .def("autoplay", &Machine::autoplay, "pilot"_a, "seed"_a, "max_frames"_a.none(),
           "until_level"_a.none())
      .def("record_sound", &sound_bytes)
      .def("record_decisions", &decision_rows)
      .def("snapshot", &Machine::snapshot)
      .def("restore", &Machine::restore)
      .def("load_state", &Machine::load_state)
      .def("load", &Machine::load)
      .def("save", &save_file, "path"_a, "replay"_a)
      .def("history", &Machine::history)
      .def("resume", &Machine::resume);
  bind_views(machine);
}

} // namespace waka::python
