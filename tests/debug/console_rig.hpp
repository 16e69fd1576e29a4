#pragma once

#include "base/text.hpp"
#include "debug/hacking/assembler.hpp"
#include "game/profile/profiles.hpp"
#include "host/run/debugger_files.hpp"
#include "support/scribbler.hpp"

namespace waka::test {

/// Assembles `source` at `address` of `chips`, and keeps its labels.
inline session::Program assembled(std::string_view source, u16 address = 0,
                                  board::Chips chips = {}) {
  const debug::Assembled code = debug::assemble(source, address, {}, scribbler::machine());
  std::ranges::copy(code.bytes, chips.program.begin() + address);
  session::Program program{{.chips = chips}};
  for (const auto& [name, value] : code.labels) {
    program.symbols.add_label(name, value);
  }
  return program;
}

/// A debugger that is typed at.
class ConsoleRig {
public:
  /// On the scribbler, with its labels.
  ConsoleRig() : ConsoleRig(scribbler_program()) {}

  explicit ConsoleRig(session::Program program)
      : session(std::move(program)), timeline(session.timeline()), debugger(session),
        console(debugger, [this](std::string_view text) { output_ += text; }) {}

  explicit ConsoleRig(const board::Chips& chips) : ConsoleRig(session::Program{{.chips = chips}}) {}

  /// With the commands that take files, and with its workspace in `folder`.
  explicit ConsoleRig(const std::filesystem::path& folder) : ConsoleRig() { give_files(folder); }

  void give_files(const std::filesystem::path& folder, const host::MachineOptions& options = {}) {
    const symbols::Table labels = session.symbols();
    files_.emplace(console, options, folder);
    session.add_symbols(labels);
    files_->sync();
  }

  /// Carries out commands, separated by semicolons, and returns what they printed.
  std::string operator()(std::string_view commands) {
    for (const std::string_view line : base::split(commands, ';')) {
      console.execute(line);
      if (files_) {
        files_->sync();
      }
      for (int patience = 5000; debugger.running(); --patience) {
        if (patience == 0) {
          throw std::runtime_error("the debugger did not stop");
        }
        debugger.advance();
      }
      console.report_stop();
    }
    return std::exchange(output_, {});
  }

  debug::Value value(std::string_view expression) {
    return debugger.workspace().value_of(expression);
  }
  const board::State& state() const { return timeline.state(); }
  u16 pc() const { return state().cpu.registers.pc; }

private:
  static session::Program scribbler_program() {
    session::Program known{{.name = "test-0123abcd", .chips = scribbler::chips()}};
    known.symbols.add_label("handler", scribbler::handler);
    known.symbols.add_label("main_loop", scribbler::main_loop);
    known.symbols.add_label("work", scribbler::work);
    known.symbols.add_label("leaf", scribbler::leaf);
    known.symbols.add_label("endless", scribbler::endless);
    known.symbols.add_label("frame_count", scribbler::frame_count);
    known.symbols.add_label("last_tile", scribbler::last_tile);
    return known;
  }

  std::string output_;

public:
  session::Session session;
  history::Timeline& timeline;
  debug::Debugger debugger;
  debug::Console console;

private:
  std::optional<host::DebuggerFiles> files_;
};

} // namespace waka::test
