#include "debug/console/command.hpp"

#include "base/error.hpp"
#include "debug/console/console.hpp"
#include "debug/listing.hpp"

#include <fmt/core.h>

namespace waka::debug {

u64 number_in(Workbench& bench, std::string_view text, u64 least, u64 most) {
  const Value value = bench.workspace().value_of(text);
  if (value < 0 || static_cast<u64>(value) < least || static_cast<u64>(value) > most) {
    throw InputError(fmt::format("use a number from {} to {}, not {}", least, most, value));
  }
  return static_cast<u64>(value);
}

u64 count_or(Workbench& bench, std::string_view text, u64 fallback) {
  return text.empty() ? fallback : number_in(bench, text, 1, 1'000'000'000);
}

void say_instruction(Workbench& bench, u16 address) {
  const ListedInstruction listed = list_instruction(bench.machine(), bench.symbols(), address);
  const bool is_next = address == bench.machine().state().cpu.registers.pc;
  bench.say(fmt::format("{}{} {:04X}  {:<10} {:<28} {:>5} T",
                        bench.workspace().breakpoint_at(address) ? '*' : ' ', is_next ? '>' : ' ',
                        address, listed.bytes, listed.text, listed.timing()));
}

void say_position(Workbench& bench) {
  const board::State& state = bench.machine().state();
  const u16 pc = state.cpu.registers.pc;
  const std::string_view pending = pending_note(state);
  bench.say(fmt::format("{}, at {}{}{}", describe_time(state.now()),
                        describe_address(bench.symbols(), pc), pending.empty() ? "" : ", ",
                        pending));
  say_instruction(bench, pc);
}

void say_watches(Workbench& bench) {
  std::size_t number = 0;
  for (const std::string& watch : bench.workspace().watches()) {
    bench.say(
        fmt::format("{:>3}  {} = {}", ++number, watch, watch_value(bench.workspace(), watch)));
  }
}

} // namespace waka::debug
