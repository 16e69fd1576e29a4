#include "debug/console/console.hpp"

#include "base/error.hpp"
#include "debug/console/command.hpp"
#include "debug/source/objects.hpp"
#include "debug/words.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

constexpr std::string_view where_help = R"(WHERE is one of these, and may end in 'if CONDITION':
  ADDRESS                      before the instruction there
  FILE:LINE  FUNCTION          before a line of source, or a C function's first
  read|write|access RANGE      after one that does so, through any mirror
  change RANGE                 after a write of a different byte
  in|out|port [RANGE]          after one that uses a port
  interrupt                    at the start of the handler
  watchdog                     as the watchdog resets the Z80
  on decision|junction [GHOST] as a ghost picks an exit; a junction has several
  on reversal|up-bug [GHOST]   as it turns round, or aims with the facing-up bug
  on mode                      as scatter, chase or fright begins
RANGE is ADDRESS or FIRST..LAST. Example: break write lives if value < old)";

constexpr std::string_view expression_help =
    R"(Expressions have C's operators, but & | ^ bind tighter than comparisons.
  10  $4E00  0x4E00  4E00h     numbers; as an address, a bare 4E00 is hexadecimal too
  [level]  {sp}                the byte and the word at an address
  a b c d e f h l i r ixh ixl iyh iyl af bc de hl ix iy sp pc wz af' bc' de' hl' im iff1 iff2
  sf zf yf hf xf pf nf cf      flags
  frame  line  t               the time
  address  value  old          the access that set off a watchpoint
  @line                        a symbol that has one of those names
  ball.x  p->trail[2]  *p  &n  C variables; where an address is wanted, one stands for its place
Example: a == 3 && [level] > 1)";

constexpr std::string_view search_help =
    R"(search [new] [STORAGE] [TEST] [between FRAME FRAME] narrows RAM down to a variable.
  new                          begins again with all of RAM, as it is now
  byte word bcd bcd4 bcd6 bcd8 how it is stored, lowest byte first
  3  != 3  > 3  <= 3           tests of its value
  changed  unchanged           against the last search
  greater [by N]  less [by N]  the same
  between FRAME FRAME          compares the starts of two frames instead
search list, search undo       all the candidates; the ones before the last test
search bytes 3A ?? 4E          a string of bytes in hexadecimal, in ROM or RAM
search "SCORE"                 the same for text
Example: search less by 1 between 1200 1400)";

std::string help_line(const ConsoleCommand& command) {
  return fmt::format("{:<27}{:<5}{}", fmt::format("{} {}", command.name, command.usage),
                     command.alias, command.help);
}

void check_arguments(const ConsoleCommand& command, std::string_view arguments) {
  if (command.usage.empty() && !arguments.empty()) {
    throw InputError(fmt::format("nothing can follow '{}'", command.name));
  }
  if (!command.usage.empty() && !command.usage.starts_with('[') && arguments.empty()) {
    throw InputError(fmt::format("write it as '{} {}'", command.name, command.usage));
  }
}

bool means_quit(std::string_view word) {
  return word == "quit" || word == "q" || word == "exit";
}

bool means_help(std::string_view word) {
  return word == "help" || word == "?";
}

} // namespace

Console::Console(Debugger& debugger, TextSink sink)
    : debugger_(debugger), sink_(std::move(sink)),
      groups_{motion_commands(), mark_commands(), view_commands(), edit_commands(),
              source_commands()} {
  for (const auto commands : {code_commands, variable_commands}) {
    std::ranges::move(commands(), std::back_inserter(groups_.at(
                                      static_cast<std::size_t>(ConsoleCommand::Group::Views))));
  }
  for (const auto commands : {patch_commands, paint_commands, what_if_commands, cheat_commands}) {
    for (ConsoleCommand& command : commands()) {
      add(ConsoleCommand::Group::Edits, std::move(command));
    }
  }
}

void Console::add(ConsoleCommand::Group group, ConsoleCommand command) {
  groups_.at(static_cast<std::size_t>(group)).push_back(std::move(command));
}

void Console::say(std::string_view line) const {
  sink_(fmt::format("{}\n", line));
}

const ConsoleCommand* Console::find_command(std::string_view word) const {
  const std::string name = base::to_lower(word);
  for (const ConsoleCommands& group : groups_) {
    for (const ConsoleCommand& command : group) {
      if (command.name == name || command.alias == name) {
        return &command;
      }
    }
  }
  return nullptr;
}

bool Console::is_command(std::string_view line) const {
  const std::string word = base::to_lower(first_word(plain_command(line)).first);
  return means_quit(word) || means_help(word) || find_command(word) != nullptr;
}

const ConsoleCommand& Console::command_named(std::string_view word) const {
  if (const ConsoleCommand* command = find_command(word)) {
    return *command;
  }
  throw InputError(
      fmt::format("there is no command '{}'; 'help' lists them", base::printable(word, 40)));
}

void Console::say_help(std::string_view topic) const {
  if (topic == "where") {
    say(where_help);
  } else if (topic == "expressions") {
    say(expression_help);
  } else if (topic == "search") {
    say(search_help);
  } else if (!topic.empty()) {
    say(help_line(command_named(topic)));
  } else {
    for (const ConsoleCommands& group : groups_) {
      for (const ConsoleCommand& command : group) {
        say(help_line(command));
      }
      say("");
    }
    say(help_line({"help", "?", "[TOPIC]", "Explain a command, 'where' or 'expressions'"}));
    say(help_line({"quit", "q", "", "Leave the debugger"}));
  }
}

bool Console::execute(std::string_view line) {
  const std::string plain = plain_command(line);
  auto [typed_word, arguments] = first_word(plain);
  const std::string word = base::to_lower(typed_word);
  if (means_quit(word)) {
    return false;
  }
  if (means_help(word)) {
    say_help(base::to_lower(arguments));
  } else if (!word.empty()) {
    const ConsoleCommand& command = command_named(typed_word);
    // A no-break space is a space anywhere but within a file's name.
    const std::string verbatim = without_remark(std::string(line));
    if (command.usage == "FILE" && first_word(verbatim).first == typed_word) {
      arguments = first_word(verbatim).second;
    }
    check_arguments(command, arguments);
    debugger_.what_if().keep_future();
    command.run(*this, arguments);
    debugger_.follow_program();
  }
  return true;
}

std::optional<std::string> Console::report_stop() {
  auto news = debugger_.take_news();
  if (news) {
    if (!news->empty()) {
      say(*news);
    }
    say_position(*this);
    say_watches(*this);
  }
  return news;
}

std::string watch_value(const Workspace& workspace, const std::string& watch) {
  try {
    const symbols::SourceMap& source = workspace.symbols().source();
    const board::Machine& machine = workspace.machine();
    const auto object =
        find_object(watch, innermost_frame(machine, source), workspace.symbols(), machine, false);
    return object ? describe_object(*object, source, machine)
                  : describe_value(workspace.value_of(watch));
  } catch (const InputError& error) {
    return std::string(cut(error.what(), "\n").first);
  }
}

} // namespace waka::debug
