#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/run_extension.hpp"
#include "game/reading.hpp"
#include "host/error.hpp"
#include "host/progress.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace waka::cli {
namespace {

using RunExtensions = std::vector<std::unique_ptr<RunExtension>>;

RunExtensions all_extensions() {
  RunExtensions all;
  all.push_back(start_level_extension());
  all.push_back(autopilot_extension()); // It leaves notes for the overlay as it finishes.
  all.push_back(decisions_extension());
  all.push_back(overlay_extension());
  all.push_back(trace_extension());
  return all;
}

struct RunOptions {
  SessionOptions session;
  bool json = false;
  RunExtensions extensions = all_extensions();
};

void run_one_frame(Session& session, const RunExtensions& extensions) {
  std::optional<board::Controls> steered;
  for (const auto& extension : extensions) {
    if (const auto controls = extension->steer(session)) {
      steered = steered.value_or(0) | *controls;
    }
  }
  session.begin_frame(steered);
  for (const auto& extension : extensions) {
    extension->before_frame(session);
  }
  session.run_frame();
  session.end_frame();
}

void run_frames(Session& session, const RunExtensions& extensions) {
  host::ProgressLine progress;
  InterruptFlag interrupt;
  const auto done = [&](const auto& extension) { return extension->done(session); };
  const board::State& state = session.timeline().state();
  while (!session.over() && std::ranges::none_of(extensions, done)) {
    run_one_frame(session, extensions);
    if (interrupt.take()) {
      throw InputError(
          fmt::format("interrupted after frame {}; no file was written", state.frames_done()));
    }
    if (progress.due()) {
      const auto last = session.last_frame();
      progress.show(
          fmt::format("frame {}{}", state.frames_done(), last ? fmt::format(" of {}", *last) : ""));
    }
  }
}

void print_summary(Session& session, const RunExtensions& extensions) {
  const board::State& state = session.timeline().state();
  nlohmann::ordered_json summary{
      {"set", session.set().name}, {"frames", state.frames_done()}, {"t_states", state.now()}};
  if (const auto& profile = session.profile()) {
    const game::Status status = game::read_status(*profile, state);
    summary["game"] = {{"level", status.level}, {"score", status.score}, {"lives", status.lives}};
  }
  for (const auto& extension : extensions) {
    extension->report(session, summary);
  }
  fmt::print("{}\n", summary.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

ExitStatus run_headless(RunOptions& options) {
  RunExtensions& extensions = options.extensions;
  std::erase_if(extensions, [](const auto& extension) { return !extension->wanted(); });
  const bool ends_itself = std::ranges::any_of(extensions, &RunExtension::ends_run);
  if (!options.session.frames && options.session.replay.empty() && !ends_itself) {
    throw UsageError("say how long to run, with --frames N (or give --replay or --autopilot)");
  }
  Session session(options.session, board::no_outputs, history::Keep::Recent);
  if (ends_itself) {
    session.outlast_replay();
  }
  for (const auto& extension : extensions) {
    extension->start(session);
  }
  run_frames(session, extensions);

  std::optional<host::Image> screenshot;
  for (const auto& extension : extensions) {
    screenshot = screenshot ? screenshot : extension->screenshot(session);
    extension->finish(session);
  }
  session.finish(screenshot);
  if (options.json) {
    print_summary(session, extensions);
  }
  return ExitStatus::Done;
}

} // namespace

void add_run_command(Command program) {
  const auto options = std::make_shared<RunOptions>();
  Command run = program.subcommand("run", "Run headless at full speed");
  options->session.declare(run);
  for (const auto& extension : options->extensions) {
    extension->declare(run);
  }
  run.flag("--json", options->json, "Print a summary as one JSON object");
  run.action([options] { return run_headless(*options); });
}

} // namespace waka::cli
