// Expressions, console commands and the debugger's own files.
#include "debug/code/source.hpp"
#include "debug/console/console.hpp"
#include "debug/words.hpp"
#include "fuzz/onlookers.hpp"
#include "fuzz/target.hpp"
#include "game/glimmer.hpp"
#include "host/files.hpp"
#include "host/run/debugger_files.hpp"

#include <fmt/core.h>

namespace waka::fuzz {
namespace {

/// With few symbols, which are copied at every change, and no way to start a level, which takes
/// hundreds of frames.
const session::Program& debugged_program() {
  static const session::Program program = [] {
    game::Profile profile = *test::glimmer_profile();
    profile.start_level = {};
    profile.symbols = symbols::parse_symbols("lives EQU 04E14H\nstart EQU 00038H\n", "symbols");
    return session::Program{romset::bundled_game(), {profile}, profile.symbols};
  }();
  return program;
}

void fuzz_expression(std::string_view input) {
  const auto notation = static_cast<debug::Notation>(input.size() % 2);
  debug::describe_value(
      parse_expression(input, debugged_program().symbols, notation)({game_in_play()}));
}

Seeds expression_seeds() {
  return {"a == 3 && [lives] > 1 || !zf", "({sp + 2} << 4 ^ ~$FF) % -af' / 0x10 * 10h",
          "@start - t >> line != old & value | address <= frame"};
}

/// Gives a command that takes a file a scratch one, whatever the line names.
std::string confined(const debug::Console& console, std::string_view line,
                     const std::filesystem::path& file) {
  const std::string word = base::to_lower(debug::first_word(debug::plain_command(line)).first);
  for (const debug::ConsoleCommands& group : console.groups()) {
    for (const debug::ConsoleCommand& command : group) {
      if (command.usage.find("FILE") != std::string_view::npos && !word.empty() &&
          (word == command.name || word == command.alias)) {
        return fmt::format("{} {}", word, host::to_utf8(file));
      }
    }
  }
  return std::string(line);
}

void fuzz_console(std::string_view input) {
  session::Session session(debugged_program());
  session.load_state({game_in_play()});
  debug::Debugger debugger(session);
  debug::Console console(debugger, [](std::string_view) {});
  const host::DebuggerFiles files(console, {}, {});
  const std::filesystem::path file = scratch_file("console", "later EQU 00100H\n");
  const std::string script = as_text(input);
  int advances_left = 6;
  for (const std::string_view line : base::split(script, '\n')) {
    if (!console.execute(confined(console, line, file))) {
      return;
    }
    if (debugger.running() && advances_left-- > 0) {
      debugger.advance();
    }
    console.report_stop();
  }
}

Seeds console_seeds() {
  return {
      "step 3\nnext\nback 2\nregs\nbus\nstack\ntrace 4\nwhere\nhelp break\n",
      "break write lives..$4E20 if value < old\ndisable 1\nenable 1\nbl\nc\ndelete all\n",
      "watch [hl]\ncontinue\npause\nunwatch 1\n",
      "label here pc\nlabels e\ndisasm here, 3\nmem 4E00 20\nunlabel here\nprint hl + 1\n",
      "set sp $4C01\npoke 5003 1\nhold left coin\nline 20\nreset\nirq\nreload\n",
      "frame\nfinish\nwho 4FF2\nprofile 1\nbackframe\n",
      "break on reversal flit\nbreak port 0\nuntil interrupt\nreverse start\ndecision\nlog 2\n",
      "frame\nback 9\nasm pc x: jr x\npatch tiles:1 2 3\nundo\nwhatif\ndiff\ncompare f\n",
      "paint tile 1 2 3,4\npaint ink 1 2,3,1\ncheat lives\npatches\nunpatch all\nreload same\n",
      "search new word\nsearch less by 1\nsearch undo\nsearch bcd 120\nsearch bytes 3A ?? \"A\"\n",
      "freeze lives 3\nplot lives\nunplot 1\nunfreeze all\npixel 9 9\ndump 5040\n",
      "comment start #1\nwords 0100..0103\narguments start table\nunmark 0101\nnotes\n",
      "symbols f\n",
      "save f\nload f\n",
      "s\nrecord f\nreplay f\nquit\n"};
}

void fuzz_workspace(std::string_view input) {
  debug::Workspace workspace(game_in_play());
  workspace.set_program(test::glimmer_profile(), debugged_program().symbols);
  workspace.add_text(as_text(input), "workspace");
  for (const std::string& watch : workspace.watches()) {
    watch_value(workspace, watch);
  }
  debug::Workspace again(game_in_play());
  again.add_text(workspace.to_text(), "saved");
  require(again.to_text() == workspace.to_text(), "a workspace reads back as it was saved");
}

Seeds workspace_seeds() {
  return {"waka-debugger 1\nlabel mine $0123\nbreak at mine if a == 1\n"
          "disabled change lives..4E20\nbreak on junction hoot\nbreak in 0\nwatch [lives] # Left\n",
          "waka-debugger 2\narguments $0028 until $FF\ncode 0100\nwords $1000..$1005\ndata $1003\n"
          "comment $0123 Row #1\n"};
}

void fuzz_code_log(std::string_view input) {
  const history::Timeline timeline(game_in_play());
  debug::CodeLog log(timeline);
  log.add_text(as_text(input), "log");
  debug::CodeLog again(timeline);
  again.add_text(log.to_text(), "saved");
  require(again.to_text() == log.to_text(), "a log of code and data reads back as it was saved");
  debug::write_source(timeline.machine(), log, debug::Workspace(timeline.machine()));
}

Seeds code_log_seeds() {
  history::Timeline timeline(game_in_play());
  timeline.run_frame();
  debug::CodeLog log(timeline);
  log.go_on();
  require(log.revision() > 0, "the seed has pages that fit");
  return {log.to_text()};
}

} // namespace

std::vector<Target> debugger_targets() {
  return {{"expression", fuzz_expression, expression_seeds},
          {"console", fuzz_console, console_seeds},
          {"workspace", fuzz_workspace, workspace_seeds},
          {"code-log", fuzz_code_log, code_log_seeds}};
}

} // namespace waka::fuzz
