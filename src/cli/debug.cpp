#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/play.hpp"
#include "debug/console/console.hpp"
#include "host/files.hpp"
#include "host/progress.hpp"

#include <fmt/core.h>

#include <iostream>

namespace waka::cli {
namespace {

struct DebugOptions {
  RunOptions run;
  bool headless = false;
  std::filesystem::path script;
};

/// The console on standard input and output.
class TextDebugger {
public:
  explicit TextDebugger(const DebugOptions& options)
      : options_(options.run),
        session_(options.run.session, board::no_outputs, history::Keep::Everything),
        bench_(session_.timeline(),
               {.label = [this] { return session_.label(); },
                .program = [this] { return session_.program(); },
                .reload = [this] { session_.reload(); }},
               options.script.empty() ? debug::user_workspace_folder() : "",
               [](std::string_view text) { fmt::print("{}", text); }) {
    session_.outlast_replay();
    for (const auto& extension : options_.extensions) {
      extension->start(session_);
    }
    begin_new_frame();
  }

  /// Stops at the first mistake.
  void run_script(std::string_view text, std::string_view source) {
    for (const std::string_view line : base::split(text, '\n')) {
      if (!obey_script(line, source)) {
        break;
      }
    }
  }

  /// A pipe is a script, but is obeyed as its lines come.
  void run_pipe() {
    for (std::string line; std::getline(std::cin, line);) {
      if (!obey_script(base::trim(base::decode_text(base::bytes_of(line))), "<stdin>")) {
        break;
      }
    }
  }

  /// An empty line repeats the last command.
  void run_terminal() {
    bench_.say("'help' lists the commands. Ctrl-C breaks, and Ctrl-D leaves.");
    const InterruptFlag harmless_at_the_prompt;
    obey("where");
    std::string command;
    for (bool more = true; more;) {
      fmt::print("(waka) ");
      std::fflush(stdout);
      std::string line;
      if (!std::getline(std::cin, line)) {
        bench_.say("");
        return;
      }
      command = line.empty() ? command : line;
      try {
        more = obey(command);
      } catch (const InputError& error) {
        fmt::print(stderr, "{}\n", error.what());
      }
    }
  }

  void finish() { finish_run(session_, options_); }

private:
  bool obey_script(std::string_view line, std::string_view source) {
    ++line_number_;
    try {
      return obey(line);
    } catch (const InputError& error) {
      std::fflush(stdout);
      throw InputError(fmt::format("{}:{}: {}", source, line_number_, error.what()));
    }
  }

  bool obey(std::string_view line) {
    const bool more = debug::execute(bench_, line);
    run_to_goal();
    debug::report_stop(bench_);
    std::fflush(stdout);
    return more;
  }

  void run_to_goal() {
    debug::Debugger& debugger = bench_.debugger();
    InterruptFlag interrupt;
    while (debugger.running()) {
      if (debugger.advance()) {
        session_.take_sound();
        session_.end_frame();
        begin_new_frame();
        if (debugger.running() && session_.over()) {
          debugger.pause("This is the end that --frames set");
        }
      }
      if (interrupt.take()) {
        if (line_number_ > 0) {
          throw InputError("interrupted");
        }
        debugger.pause();
      }
    }
  }

  void begin_new_frame() {
    if (!session_.timeline().has_future() && !session_.over()) {
      begin_frame(session_, options_.extensions, bench_.held());
    }
  }

  const RunOptions& options_;
  Session session_;
  debug::Workbench bench_;
  std::size_t line_number_ = 0; ///< Stays 0 in a terminal.
};

void debug_as_text(DebugOptions& options) {
  if (options.script.empty()) {
    options.run.session.machine.profile_folder = game::user_profile_folder();
  }
  options.run.drop_unwanted();
  TextDebugger debugger(options);
  if (!options.script.empty()) {
    debugger.run_script(host::read_text_file(options.script), host::to_utf8(options.script));
  } else if (host::is_terminal(stdin)) {
    debugger.run_terminal();
  } else {
    debugger.run_pipe();
  }
  debugger.finish();
}

bool debug_in_window(RunOptions& options) {
  desktop::Launch launch = launch_for(options);
  launch.debugger = true;
  const bool opened = desktop::play_in_window(launch);
  if (!opened) {
    fmt::print(stderr, "waka: there is no display, so the debugger takes commands as text\n");
  }
  return opened;
}

} // namespace

void add_debug_command(Command program) {
  const auto options = std::make_shared<DebugOptions>();
  Command command = program.subcommand("debug", "Play, paused, with the debugger open");
  options->run.declare(command);
  command.flag("--headless", options->headless, "Take commands as text, with no window");
  command.option("--script", options->script, "FILE",
                 "The same from a file, without your labels and breakpoints");
  command.footer(
      "F5 runs and breaks, F11 steps, F10 steps over and F8 steps back. As text, try help.");
  command.action([options] {
    if (options->headless || !options->script.empty() || !debug_in_window(options->run)) {
      debug_as_text(*options);
    }
    return ExitStatus::Done;
  });
}

} // namespace waka::cli
