#include "cli/run.hpp"

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/shared_options.hpp"
#include "host/progress.hpp"
#include "host/run/run_files.hpp"

#include <fmt/core.h>

namespace waka::cli {
namespace {

std::string progress_of(const session::Session& session, const host::RunFiles& files) {
  if (const pilot::Pilot* pilot = session.pilot(); pilot && pilot->perfect()) {
    return pilot->perfect()->progress();
  }
  const auto last = files.last_frame();
  return fmt::format("frame {}{}", session.state().frames_done(),
                     last ? fmt::format(" of {}", *last) : "");
}

void run_to_end(session::Session& session, const host::RunFiles& files) {
  host::ProgressLine progress;
  InterruptFlag interrupt;
  while (session.think() ||
         (!files.ends_at(session.play_frame()) && !files.has_lost_all_outputs())) {
    if (interrupt.take()) {
      if (!session.wind_up_pilot()) {
        throw InputError(fmt::format("interrupted after frame {}; no file was written",
                                     session.state().frames_done()));
      }
      progress.erase();
      print_warning("interrupted; the game ends where the search had got to");
    }
    if (progress.due()) {
      progress.show(progress_of(session, files));
    }
  }
}

} // namespace

void run_headless(const host::RunOptions& options, session::Driver* driver) {
  session::Session session(options.machine.load_program(), board::no_outputs,
                           options.record.empty() ? history::Keep::Recent : history::Keep::Log);
  host::RunFiles files(session, options, host::RunFiles::Place::Headless);
  if (driver) {
    session.attach(*driver);
  }
  run_to_end(session, files);
  files.finish();
}

void add_run_command(Command program) {
  const auto options = std::make_shared<host::RunOptions>();
  Command run = program.subcommand("run", "Run headless at full speed");
  declare_options(run, *options);
  run.action([options] {
    options->check();
    if (!options->says_how_long()) {
      throw UsageError("say how long to run, with --frames N (or give --replay or --autopilot)");
    }
    run_headless(*options);
    return ExitStatus::Done;
  });
}

} // namespace waka::cli
