#include "debug/console/command.hpp"

#include "base/error.hpp"
#include "debug/listing.hpp"

#include <fmt/core.h>

namespace waka::debug {

u64 number_in(Console& console, std::string_view text, u64 least, u64 most) {
  const Value value = console.workspace().value_of(text);
  if (value < 0 || static_cast<u64>(value) < least || static_cast<u64>(value) > most) {
    throw InputError(fmt::format("use a number from {} to {}, not {}", least, most, value));
  }
  return static_cast<u64>(value);
}

u64 count_or(Console& console, std::string_view text, u64 fallback) {
  return text.empty() ? fallback : number_in(console, text, 1, 1'000'000'000);
}

void say_instruction(Console& console, u16 address) {
  const ListedInstruction listed = list_instruction(console.machine(), console.symbols(), address);
  const bool is_next = address == console.machine().state().cpu.registers.pc;
  console.say(fmt::format(
      "{}{} {:04X}  {:<10} {:<28} {:>5} T", console.workspace().breakpoint_at(address) ? '*' : ' ',
      is_next ? '>' : ' ', address, listed.bytes, listed.text, listed.timing()));
}

void say_position(Console& console) {
  const board::State& state = console.machine().state();
  const u16 pc = state.cpu.registers.pc;
  const std::string_view pending = pending_note(state);
  console.say(fmt::format("{}, at {}{}{}", describe_time(state.now()),
                          describe_address(console.symbols(), pc), pending.empty() ? "" : ", ",
                          pending));
  say_instruction(console, pc);
}

void say_watches(Console& console) {
  std::size_t number = 0;
  for (const std::string& watch : console.workspace().watches()) {
    console.say(
        fmt::format("{:>3}  {} = {}", ++number, watch, watch_value(console.workspace(), watch)));
  }
}

} // namespace waka::debug
