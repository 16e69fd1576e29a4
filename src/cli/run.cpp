#include "cli/run.hpp"

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "game/state/reading.hpp"
#include "host/progress.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace waka::cli {
namespace {

RunExtensions all_extensions() {
  RunExtensions all;
  all.push_back(start_level_extension());
  all.push_back(autopilot_extension()); // It leaves notes for the overlay as it finishes.
  all.push_back(decisions_extension());
  all.push_back(overlay_extension());
  all.push_back(trace_extension());
  return all;
}

void run_frames(Session& session, const RunExtensions& extensions) {
  host::ProgressLine progress;
  InterruptFlag interrupt;
  const auto done = [&](const auto& extension) { return extension->done(session); };
  const board::State& state = session.timeline().state();
  while (!session.over() && std::ranges::none_of(extensions, done)) {
    begin_frame(session, extensions);
    session.run_frame();
    session.end_frame();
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

} // namespace

void RunOptions::declare(Command command) {
  extensions = all_extensions();
  session.declare(command);
  for (const auto& extension : extensions) {
    extension->declare(command);
  }
  command.flag("--json", json, "Print a summary as one JSON object");
}

void RunOptions::drop_unwanted() {
  std::erase_if(extensions, [](const auto& extension) { return !extension->wanted(); });
}

bool RunOptions::says_how_long() const {
  return session.frames || !session.replay.empty() ||
         std::ranges::any_of(extensions, &RunExtension::ends_run);
}

void begin_frame(Session& session, const RunExtensions& extensions,
                 std::optional<board::Controls> live) {
  for (const auto& extension : extensions) {
    if (const auto controls = extension->steer(session)) {
      live = live.value_or(0) | *controls;
    }
  }
  session.begin_frame(live);
  for (const auto& extension : extensions) {
    extension->before_frame(session);
  }
}

void finish_run(Session& session, const RunOptions& options) {
  std::optional<base::Image> screenshot;
  for (const auto& extension : options.extensions) {
    screenshot = screenshot ? screenshot : extension->screenshot(session);
    extension->finish(session);
  }
  session.finish(screenshot);
  if (options.json) {
    print_summary(session, options.extensions);
  }
}

void run_headless(const RunOptions& options) {
  Session session(options.session, board::no_outputs, history::Keep::Recent);
  if (std::ranges::any_of(options.extensions, &RunExtension::ends_run)) {
    session.outlast_replay();
  }
  for (const auto& extension : options.extensions) {
    extension->start(session);
  }
  run_frames(session, options.extensions);
  finish_run(session, options);
}

void add_run_command(Command program) {
  const auto options = std::make_shared<RunOptions>();
  Command run = program.subcommand("run", "Run headless at full speed");
  options->declare(run);
  run.action([options] {
    options->drop_unwanted();
    if (!options->says_how_long()) {
      throw UsageError("say how long to run, with --frames N (or give --replay or --autopilot)");
    }
    run_headless(*options);
    return ExitStatus::Done;
  });
}

} // namespace waka::cli
