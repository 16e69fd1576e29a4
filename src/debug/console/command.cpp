#include "debug/console/command.hpp"

#include "base/error.hpp"
#include "debug/listing.hpp"
#include "debug/words.hpp"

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

u64 frame_in_history(Console& console, std::string_view text) {
  return number_in(console, text, board::frame_at(console.timeline().earliest()),
                   board::frame_at(console.timeline().latest()));
}

std::pair<std::string_view, std::string_view> address_and_count(std::string_view arguments) {
  const bool two_words = base::words(arguments).size() == 2;
  return cut(arguments, two_words && arguments.find(',') == std::string_view::npos ? " " : ",");
}

void say_decimal_addresses(Console& console, std::string_view text) {
  if (const std::string note = decimal_addresses(text, Notation::Address); !note.empty()) {
    console.say(fmt::format("In hexadecimal, {}", note));
  }
}

void say_instruction(Console& console, u16 address) {
  say_listed(console, list_instruction(console.machine(), console.symbols(), address));
}

void say_listed(Console& console, const ListedInstruction& listed) {
  const u16 address = listed.address;
  const bool is_next = address == console.machine().state().cpu.registers.pc;
  if (const std::string_view comment = console.workspace().notes().comment_at(address);
      !comment.empty()) {
    console.say(fmt::format("{:9}; {}", "", comment));
  }
  const std::string timing = listed.timing();
  console.say(fmt::format(
      "{}{} {:04X}  {:<10} {}", console.workspace().breakpoint_at(address) ? '*' : ' ',
      is_next ? '>' : ' ', address, listed.bytes,
      timing.empty() ? listed.text : fmt::format("{:<28} {:>5} T", listed.text, timing)));
}

void say_position(Console& console) {
  const board::State& state = console.machine().state();
  const u16 pc = state.cpu.registers.pc;
  const std::string_view pending = pending_note(state);
  console.say(fmt::format("{}, at {}{}{}", describe_time(state.now()),
                          describe_address(console.symbols(), pc), pending.empty() ? "" : ", ",
                          pending));
  say_source_line(console);
  say_instruction(console, pc);
}

void say_watches(Console& console, std::size_t first) {
  std::size_t number = first;
  for (const std::string& watch : std::span(console.workspace().watches()).subspan(first)) {
    const std::string note = decimal_addresses(watch);
    console.say(fmt::format("{:>3}  {} = {}{}", ++number, watch,
                            watch_value(console.workspace(), watch),
                            note.empty() ? "" : fmt::format("  ({})", note)));
  }
}

} // namespace waka::debug
