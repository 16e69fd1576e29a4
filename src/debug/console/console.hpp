#pragma once

#include "debug/debugger.hpp"
#include "debug/trace.hpp"

#include <array>

namespace waka::debug {

class Console;

struct ConsoleCommand {
  /// The paragraphs of `help`.
  enum class Group : u8 { Motion, Marks, Views, Edits, Source };

  std::string_view name;
  std::string_view alias;
  std::string_view usage; ///< Of the arguments. Those in brackets are optional.
  std::string_view help;
  std::function<void(Console& console, std::string_view arguments)> run;
};

using ConsoleCommands = std::vector<ConsoleCommand>;

/// The debugger's commands as text, for a terminal, a script and the console panel alike.
class Console {
public:
  /// `sink` takes all that there is to tell the user.
  Console(Debugger& debugger, TextSink sink);

  /// For the commands that need files, which only a front end has.
  void add(ConsoleCommand::Group group, ConsoleCommand command);
  std::span<const ConsoleCommands> groups() const { return groups_; }

  /// Carries out one line. A command that runs only sets the debugger's goal. Returns false for
  /// `quit`, and throws an `InputError` for a mistake.
  bool execute(std::string_view line);

  /// Whether the line begins with the name of a command.
  bool is_command(std::string_view line) const;

  /// If the debugger has stopped since the last call, says why and where, and shows the watches.
  /// Returns the reason then.
  std::optional<std::string> report_stop();

  void say(std::string_view line) const;
  const TextSink& sink() const { return sink_; }

  /// Whether a stop shows its line of source. Until that is set, it does while a line has a
  /// breakpoint.
  std::optional<bool>& source_shown() { return source_shown_; }

  /// Sets it, unless the user has.
  void offer_source() { source_shown_ = source_shown_.value_or(true); }

  Debugger& debugger() { return debugger_; }
  session::Session& session() { return debugger_.session(); }
  Workspace& workspace() { return debugger_.workspace(); }
  history::Timeline& timeline() { return debugger_.timeline(); }
  const board::Machine& machine() const { return debugger_.machine(); }
  const symbols::Table& symbols() const { return debugger_.symbols(); }

private:
  const ConsoleCommand* find_command(std::string_view word) const;
  const ConsoleCommand& command_named(std::string_view word) const;
  void say_help(std::string_view topic) const;

  Debugger& debugger_;
  TextSink sink_;
  std::array<ConsoleCommands, 5> groups_;
  std::optional<bool> source_shown_;
};

/// A watch's value, or what is wrong with it.
std::string watch_value(const Workspace& workspace, const std::string& watch);

} // namespace waka::debug
