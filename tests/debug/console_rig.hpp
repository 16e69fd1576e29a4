#pragma once

#include "base/text.hpp"
#include "debug/console/console.hpp"
#include "game/profile/profiles.hpp"
#include "support/scribbler.hpp"

namespace waka::test {

/// A debugger that is typed at.
class ConsoleRig {
public:
  /// On the scribbler, with its labels.
  explicit ConsoleRig(const std::filesystem::path& folder = {})
      : ConsoleRig(scribbler::machine(), scribbler_program(), folder) {}

  ConsoleRig(const board::Machine& machine, debug::Program known,
             const std::filesystem::path& folder = {})
      : program(std::move(known)), timeline(machine),
        bench(timeline,
              {.label = [] { return history::SetLabel{"test-0123abcd"}; },
               .program = [this] { return program; },
               .reload = [this] { timeline.power_on(timeline.machine().roms().chips()); }},
              folder, [this](std::string_view text) { output_ += text; }) {}

  /// Carries out commands, separated by semicolons, and returns what they printed.
  std::string operator()(std::string_view commands) {
    for (const std::string_view line : base::split(commands, ';')) {
      debug::execute(bench, line);
      for (int patience = 5000; bench.debugger().running(); --patience) {
        if (patience == 0) {
          throw std::runtime_error("the debugger did not stop");
        }
        bench.debugger().advance();
      }
      debug::report_stop(bench);
    }
    return std::exchange(output_, {});
  }

  debug::Value value(std::string_view expression) { return bench.workspace().value_of(expression); }
  const board::State& state() const { return timeline.state(); }
  u16 pc() const { return state().cpu.registers.pc; }

private:
  static debug::Program scribbler_program() {
    debug::Program known;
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
  debug::Program program;
  history::Timeline timeline;
  debug::Workbench bench;
};

} // namespace waka::test
