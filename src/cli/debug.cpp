#include "base/error.hpp"
#include "base/lines.hpp"
#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/shared_options.hpp"
#include "desktop/launch.hpp"
#include "host/files.hpp"
#include "host/run/debugger_files.hpp"
#include "host/run/run_files.hpp"
#include "host/system.hpp"
#include "host/user_folders.hpp"

#include <fmt/core.h>

#include <iostream>
#include <sstream>

namespace waka::cli {
namespace {

struct DebugOptions {
  host::RunOptions run;
  bool headless = false;
};

/// The console on standard input and output.
class TextDebugger {
public:
  TextDebugger(const host::RunOptions& options, const std::filesystem::path& workspaces)
      : session_(options.machine.load_program(), board::no_outputs),
        run_(session_, options, host::RunFiles::Place::Headless), debugger_(session_),
        console_(debugger_, [](std::string_view text) { host::write_text(stdout, text); }),
        files_(console_, options.machine, workspaces, print_warning, &run_) {}

  /// Obeys lines as they come, so that a pipe can wait for answers. Stops at the first mistake.
  void run_script(std::istream& script, std::string_view source) {
    base::LineDecoder decoder;
    for (char byte = 0; script.get(byte);) {
      const auto line = decoder.add(static_cast<u8>(byte));
      if (line && !obey_script(*line, source)) {
        return;
      }
    }
    obey_script(decoder.rest(), source);
  }

  /// An empty line repeats the last command.
  void run_terminal() {
    console_.say("'help' lists the commands. Ctrl-C breaks, and Ctrl-D leaves.");
    const InterruptFlag harmless_at_the_prompt;
    obey("where");
    std::string command;
    for (bool more = true; more;) {
      fmt::print("(waka) ");
      std::fflush(stdout);
      const auto line = host::read_typed_line();
      if (!line) {
        console_.say("");
        return;
      }
      command = line->empty() ? command : *line;
      try {
        more = obey(command);
      } catch (const InputError& error) {
        fmt::print(stderr, "{}\n", error.what());
      }
    }
  }

  void finish() { run_.finish(); }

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
    const bool more = console_.execute(line);
    line_number_ > 0 ? files_.sync_in_passing() : files_.sync();
    run_to_goal();
    console_.report_stop();
    std::fflush(stdout);
    return more;
  }

  void run_to_goal() {
    using session::Stop;
    InterruptFlag interrupt;
    while (debugger_.running()) {
      const Stop stop = debugger_.advance();
      // A run that is bound for somewhere goes on past the end of a replay.
      if (run_.ends_at(stop) &&
          (stop == Stop::ReplayEnded ? debugger_.running_endlessly() : debugger_.running())) {
        debugger_.pause(stop == Stop::End ? "This is the end that --frames set"
                                          : session_.explain(stop));
      }
      if (interrupt.take()) {
        if (line_number_ > 0) {
          throw InputError("interrupted");
        }
        debugger_.pause();
      }
    }
  }

  session::Session session_;
  host::RunFiles run_;
  debug::Debugger debugger_;
  debug::Console console_;
  host::DebuggerFiles files_;
  std::size_t line_number_ = 0; ///< Stays 0 in a terminal.
};

void debug_as_text(host::RunOptions options) {
  const bool has_script = !options.script.empty();
  if (!has_script) {
    options.machine.profile_folder = host::profile_folder();
    options.script = "/dev/stdin"; // It may be a file, which no output is to replace.
  }
  TextDebugger debugger(options, has_script ? "" : host::workspace_folder());
  if (has_script) {
    std::istringstream script(host::read_text_file(options.script));
    debugger.run_script(script, host::to_utf8(options.script));
  } else if (host::is_terminal(stdin)) {
    debugger.run_terminal();
  } else {
    debugger.run_script(std::cin, "<stdin>");
  }
  debugger.finish();
}

bool debug_in_window(const host::RunOptions& options) {
  const bool opened = desktop::play_in_window(options, true);
  if (!opened) {
    fmt::print(stderr, "waka: there is no display, so the debugger takes commands as text\n");
  }
  return opened;
}

} // namespace

void add_debug_command(Command program) {
  const auto options = std::make_shared<DebugOptions>();
  Command command = program.subcommand("debug", "Play, paused, with the debugger open");
  declare_options(command, options->run);
  command.flag("--headless", options->headless, "Take commands as text, with no window");
  command.option("--script", options->run.script, "FILE",
                 "The same from a file, without your labels and breakpoints");
  command.footer(
      "F5 runs and breaks, F11 steps, F10 steps over and F8 steps back. As text, try help.");
  command.action([options] {
    options->run.check();
    if (options->headless || !options->run.script.empty() || !debug_in_window(options->run)) {
      debug_as_text(options->run);
    }
    return ExitStatus::Done;
  });
}

} // namespace waka::cli
