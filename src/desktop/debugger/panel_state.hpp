#pragma once

#include "debug/call_stack.hpp"
#include "debug/variables/cells.hpp"
#include "host/run/debugger_files.hpp"
#include "play/frontend.hpp"

#include <deque>

namespace waka::desktop {

/// What the panels share. They change things only through console commands, so the console shows
/// the text of all that is done with the mouse.
class PanelState {
public:
  struct Line {
    enum class Kind : u8 { Output, Command, Problem };

    std::string text;
    Kind kind;
  };

  /// What takes a re-run of the past to find out.
  struct Hindsight {
    std::vector<debug::Call> calls;
    std::optional<board::Step> last_step;
  };

  explicit PanelState(play::Frontend& frontend);
  PanelState(const PanelState&) = delete;
  PanelState& operator=(const PanelState&) = delete;

  session::Session& session() { return debugger_.session(); }
  debug::Debugger& debugger() { return debugger_; }
  debug::Workspace& workspace() { return debugger_.workspace(); }
  debug::Inspector& inspector() { return debugger_.inspector(); }
  history::Timeline& timeline() { return debugger_.timeline(); }
  const board::Machine& machine() const { return debugger_.machine(); }
  const z80::Registers& registers() const { return machine().state().cpu.registers; }
  const symbols::Table& symbols() const { return debugger_.symbols(); }

  /// Queues a command. The machine must hold still while the panels are being drawn.
  void command(std::string line) { queued_.push_back(std::move(line)); }

  /// An item of a menu, which queues a command.
  void menu_item(const char* title, std::string line);

  /// Gathers as much of the log of code and data as one picture can wait for.
  void gather_log();

  /// Whether a command by this name was carried out just before this picture.
  bool just_did(std::string_view name) const { return last_command_ == name; }

  void run_to_cursor();
  void toggle_breakpoint(u16 address);
  void toggle_breakpoint(symbols::Location line);

  /// Whether the Code panel shows source for the cursor; whether it would for PC.
  bool shows_source() const { return has_source(cursor); }
  bool steps_by_line() const { return has_source(registers().pc); }

  /// Carries out the queue, and takes up what others did to the timeline. False after `quit`.
  bool work();

  /// Writes to the console why the debugger stopped, if it just did.
  void report_stop();

  /// Evaluates what the user typed. A mistake goes to the console and the status line.
  std::optional<u16> address_of(std::string_view text);

  /// Null while running.
  const Hindsight* hindsight();

  const std::deque<Line>& lines() const { return lines_; }

  /// Counts all lines ever written.
  std::size_t lines_written() const { return lines_written_; }

  /// The last thing worth telling someone who is not looking at the console.
  const Line& status() const { return status_; }

  /// A mistake in it goes to the console and the status line.
  void attempt(const std::function<void()>& action);

  bool source_wanted = true;                 ///< In the Code panel, wherever there is some.
  u16 cursor = 0;                            ///< The instruction that is selected.
  std::optional<u16> code_wanted;            ///< Asks the code panel to show an address.
  std::optional<u16> memory_wanted;          ///< The same for the memory panel.
  std::vector<debug::Drawn> picked;          ///< What lay under the last click on the picture.
  std::optional<debug::Drawn> figure_wanted; ///< Asks the viewers to put it on the easel.

private:
  bool has_source(u16 address) const;
  void write(std::string_view text, Line::Kind kind);

  std::deque<Line> lines_;
  std::size_t lines_written_ = 0;
  Line status_{};
  debug::Debugger debugger_;
  debug::Console console_;
  host::DebuggerFiles files_;
  std::vector<std::string> queued_;
  std::string last_command_;
  std::optional<Hindsight> hindsight_;
  std::pair<Tick, std::size_t> hindsight_of_; ///< A position and a revision.
};

} // namespace waka::desktop
