#include "cli/commands.hpp"
#include "cli/machine_options.hpp"
#include "cli/speed.hpp"
#include "history/input_script.hpp"
#include "host/files.hpp"
#include "pilot/pilot.hpp"

#include <fmt/core.h>

#include <memory>

namespace waka::cli {
namespace {

constexpr u64 default_bench_frames = 6000;

struct BenchOptions {
  MachineOptions machine;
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
};

/// The script's controls. Without one, a known program is played beforehand by an autopilot.
std::vector<board::Controls> controls_to_time(const BenchOptions& options, board::Machine machine) {
  std::vector<board::Controls> controls(options.frames.value_or(default_bench_frames));
  if (!options.inputs.empty()) {
    const history::InputScript script(host::read_text_file(options.inputs),
                                      host::to_utf8(options.inputs));
    for (std::size_t i = 0; i < controls.size(); ++i) {
      controls[i] = script.controls_in(i + 1);
    }
  } else if (const auto profile = options.machine.find_profile(machine.roms())) {
    pilot::Pilot player(pilot::Method::Rays, profile);
    for (board::Controls& held : controls) {
      held = player.steer(machine);
      machine.set_controls(held);
      machine.run_frame();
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
}

/// A set's name is safe as a file name, and so needs no escaping.
void print_speeds_as_json(const std::string& set, std::size_t frames, const Speeds& speeds) {
  fmt::print(R"({{"set":"{}","frames":{},"frames_per_second":{{"picture_and_sound":{:.0f},)"
             R"("no_outputs":{:.0f},"two_threads":{:.0f}}},"snapshot_seconds":{:.3g}}})"
             "\n",
             set, frames, speeds.with_outputs, speeds.without_outputs, speeds.two_threads,
             speeds.snapshot_seconds);
}

ExitStatus run_bench(const BenchOptions& options) {
  const romset::RomSet set = options.machine.load_set();
  Workload workload{options.machine.power_on(set, board::no_outputs), {}};
  workload.controls = controls_to_time(options, workload.machine);
  if (!options.save_inputs.empty()) {
    host::write_file(options.save_inputs, history::script_text(workload.controls));
  }
  if (options.no_shortcuts) {
    workload.machine.set_shortcuts(board::no_shortcuts);
  }
  const Speeds speeds{frames_per_second(workload, {}),
                      frames_per_second(workload, board::no_outputs),
                      frames_per_second_on_two_threads(workload, {}), snapshot_seconds(workload)};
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
  options->machine.declare(bench);
  bench
      .option("--frames", options->frames, "N",
              fmt::format("How many frames to time (default {})", default_bench_frames))
      .between(1, 100'000'000);
  bench.option("--inputs", options->inputs, "FILE", "An input script; else an autopilot plays");
  bench.option("--save-inputs", options->save_inputs, "FILE", "Save the controls as a script");
  bench.flag("--no-shortcuts", options->no_shortcuts, "Run every cycle, read and nibble");
  bench.flag("--json", options->json, "Print one JSON object");
  bench.action([options] { return run_bench(*options); });
}

} // namespace waka::cli
