#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/speed.hpp"
#include "history/input_script.hpp"
#include "host/files.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <memory>

namespace waka::cli {
namespace {

constexpr u64 default_bench_frames = 6000;

struct BenchOptions {
  host::MachineOptions machine;
  std::optional<u64> frames;
  std::filesystem::path inputs;
  std::filesystem::path save_inputs;
  bool no_shortcuts = false;
  bool json = false;
};

struct Speeds {
  double with_outputs;
  double without_outputs;
  double two_threads;
  double snapshot_seconds;
  std::optional<double> ghosts_observed; ///< Only for a program that has a profile.
};

/// The script's controls. Without one, a known program is played beforehand by an autopilot.
std::vector<board::Controls> controls_to_time(const BenchOptions& options,
                                              session::Session& session) {
  std::vector<board::Controls> controls(options.frames.value_or(default_bench_frames));
  if (!options.inputs.empty()) {
    const history::InputScript script(host::read_text_file(options.inputs),
                                      host::to_utf8(options.inputs));
    for (std::size_t i = 0; i < controls.size(); ++i) {
      controls[i] = script.controls_in(i + 1);
    }
  } else if (session.profile()) {
    session.engage({.endless = true});
    for (board::Controls& held : controls) {
      session.play_frame();
      held = session.state().controls;
    }
  }
  return controls;
}

void print_speeds(const std::string& title, std::size_t frames, const Speeds& speeds) {
  const auto row = [](std::string_view work, double speed) {
    fmt::print("{:<26}{:>9.0f} frames/s {:>7.0f} x the board\n", work, speed,
               speed / board::frames_per_second);
  };
  fmt::print("{}, {} frames from power-on\n", title, frames);
  row("Picture and sound", speeds.with_outputs);
  row("No picture or sound", speeds.without_outputs);
  row("Two machines, two threads", speeds.two_threads);
  fmt::print("{:<26}{:>9.0f} ns\n", "Snapshot and restore", speeds.snapshot_seconds * 1e9);
  if (speeds.ghosts_observed) {
    row("Only observing the ghosts", *speeds.ghosts_observed);
  }
}

void print_speeds_as_json(const std::string& set, std::size_t frames, const Speeds& speeds) {
  nlohmann::ordered_json report{{"set", set},
                                {"frames", frames},
                                {"frames_per_second",
                                 {{"picture_and_sound", std::llround(speeds.with_outputs)},
                                  {"no_outputs", std::llround(speeds.without_outputs)},
                                  {"two_threads", std::llround(speeds.two_threads)}}},
                                {"snapshot_seconds", speeds.snapshot_seconds}};
  if (speeds.ghosts_observed) {
    report["frames_per_second"]["ghosts_observed"] = std::llround(*speeds.ghosts_observed);
  }
  fmt::print("{}\n", report.dump());
}

ExitStatus run_bench(const BenchOptions& options) {
  session::Session session(options.machine.load_program(), board::no_outputs,
                           history::Keep::Recent);
  session.configure(options.machine.settings_for(session));
  host::OutputGuard guard;
  options.machine.list_inputs(session, guard);
  guard.add_input("--inputs", options.inputs);
  guard.add_output("the report", "/dev/stdout", host::FileFormat::Text);
  guard.add_output("--save-inputs", options.save_inputs, host::FileFormat::Script);
  const romset::RomSet& set = session.set();
  Workload workload{session.machine(), {}};
  workload.controls = controls_to_time(options, session);
  if (!options.save_inputs.empty()) {
    host::write_file(options.save_inputs, history::script_text(workload.controls));
  }
  if (options.no_shortcuts) {
    workload.machine.set_shortcuts(board::no_shortcuts);
  }
  Speeds speeds{frames_per_second(workload, {}), frames_per_second(workload, board::no_outputs),
                frames_per_second_on_two_threads(workload, {}), snapshot_seconds(workload)};
  if (const auto& profile = session.profile()) {
    speeds.ghosts_observed = observed_frames_per_second(workload, *profile);
  }
  if (options.json) {
    print_speeds_as_json(set.name, workload.controls.size(), speeds);
  } else {
    print_speeds(set.title, workload.controls.size(), speeds);
  }
  return ExitStatus::Done;
}

} // namespace

void add_bench_command(Command program) {
  const auto options = std::make_shared<BenchOptions>();
  Command bench = program.subcommand("bench", "Measure speed");
  declare_options(bench, options->machine);
  bench
      .option("--frames", options->frames, "N",
              fmt::format("How many frames to time (default {})", default_bench_frames))
      .between(1, 100'000'000);
  bench.option("--inputs", options->inputs, "FILE", "An input script; else an autopilot plays");
  bench.option("--save-inputs", options->save_inputs, "FILE", "Save the controls as a script");
  bench.flag("--no-shortcuts", options->no_shortcuts, "Turn off the fast paths");
  bench.flag("--json", options->json, "Print one JSON object");
  bench.action([options] { return run_bench(*options); });
}

} // namespace waka::cli
