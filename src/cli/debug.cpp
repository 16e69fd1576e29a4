#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/session.hpp"
#include "debug/console/console.hpp"
#include "host/error.hpp"
#include "host/progress.hpp"
#include "host/text.hpp"

#include <fmt/core.h>

#include <iostream>

namespace waka::cli {
namespace {

struct DebugOptions {
  SessionOptions session;
  bool headless = false;
  std::filesystem::path script;
  bool fresh = false;
};

/// The console on standard input and output.
class TextDebugger {
public:
  explicit TextDebugger(const DebugOptions& options)
      : session_(options.session, board::no_outputs, history::Keep::Everything),
        bench_(session_.timeline(),
               {.label = [this] { return session_.label(); },
                .program = [this] { return session_.program(); },
                .reload = [this] { session_.reload(); }},
               options.fresh || !options.script.empty() ? "" : debug::user_workspace_folder(),
               [](std::string_view text) { fmt::print("{}", text); }) {
    session_.outlast_replay();
    session_.begin_frame();
  }

  /// Stops at the first mistake.
  void run_script(std::string_view text, std::string_view source) {
    for (const std::string_view line : host::split(text, '\n')) {
      if (!obey_script(line, source)) {
        break;
      }
    }
  }

  /// A pipe is a script, but is obeyed as its lines come.
  void run_pipe() {
    for (std::string line; std::getline(std::cin, line);) {
      if (!obey_script(host::trim(host::decode_text(host::bytes_of(line))), "<stdin>")) {
        break;
      }
    }
  }

  /// An empty line repeats the last command.
  void run_terminal() {
    bench_.say("'help' lists the commands. Ctrl-C breaks, and Ctrl-D leaves.");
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

  void finish() { session_.finish(); }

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
        session_.begin_frame();
        if (debugger.running() && session_.over()) {
          debugger.pause("This is the end that --frames set");
        }
      }
      if (interrupt.take()) {
        debugger.pause();
      }
    }
  }

  Session session_;
  debug::Workbench bench_;
  std::size_t line_number_ = 0;
};

void debug_as_text(DebugOptions& options) {
  if (options.script.empty() && !options.fresh) {
    options.session.machine.profile_folder = game::user_profile_folder();
  }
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

} // namespace

void add_debug_command(Command program) {
  const auto options = std::make_shared<DebugOptions>();
  Command command = program.subcommand("debug", "Play, paused, with the debugger open");
  options->session.declare(command);
  command.flag("--headless", options->headless, "Take commands as text, with no window");
  command.option("--script", options->script, "FILE", "The same, from a file; implies --fresh");
  command.flag("--fresh", options->fresh, "Neither read nor keep your labels and breakpoints");
  command.action([options] {
    debug_as_text(*options);
    return ExitStatus::Done;
  });
}

} // namespace waka::cli
