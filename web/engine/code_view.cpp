// The Z80: the code round its program counter, its registers and the breakpoints.
#include "debug/listing.hpp"
#include "debug/registers.hpp"
#include "engine/views.hpp"

namespace waka::web {
namespace {

val code_rows(debug::Debugger& debugger, unsigned count) {
  const debug::Listing listing = debugger.inspector().listing();
  const u16 pc = debugger.machine().state().cpu.registers.pc;
  std::deque<u16> addresses{pc};
  while (addresses.size() <= count * 2 / 3) {
    addresses.push_front(listing.row_before(addresses.front()));
  }
  while (addresses.size() < count) {
    addresses.push_back(listing.row_at(addresses.back()).following);
  }
  return array(addresses, [&](u16 address) {
    const debug::Row row = listing.row_at(address);
    return object(
        {{"address", address},
         {"label", row.label},
         {"bytes", row.bytes},
         {"text", row.text + (row.comment.empty() ? "" : "  ; ") + std::string(row.comment)},
         {"current", address == pc},
         {"breakpoint", debugger.workspace().breakpoint_at(address) != nullptr}});
  });
}

} // namespace

val processor_view(Cabinet& cabinet, unsigned rows) {
  constexpr std::array names{"af", "bc", "de", "hl", "ix", "iy", "sp", "pc"};
  debug::Debugger& debugger = cabinet.debugger();
  const board::State& state = debugger.machine().state();
  const z80::Registers& registers = state.cpu.registers;
  const auto register_view = [&](const char* name) {
    return object({{"name", name}, {"value", debug::find_register(name)->read(registers)}});
  };
  const auto breakpoint_view = [](const debug::Breakpoint& breakpoint) {
    return object({{"number", breakpoint.number}, {"text", breakpoint.text}});
  };
  const std::string_view pending = debug::pending_note(state);
  return object({
      {"position", debug::describe_address(debugger.symbols(), registers.pc) + ", " +
                       debug::describe_time(state.now()) + (pending.empty() ? "" : "; ") +
                       std::string(pending)},
      {"rows", code_rows(debugger, rows)},
      {"registers", array(names, register_view)},
      {"flags", debug::flag_letters(registers.f)},
      {"breakpoints", array(debugger.workspace().breakpoints(), breakpoint_view)},
  });
}

} // namespace waka::web
