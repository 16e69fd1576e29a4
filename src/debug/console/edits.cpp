// Commands that change the machine.
#include "base/error.hpp"
#include "board/address_map.hpp"
#include "debug/console/command.hpp"
#include "debug/registers.hpp"
#include "debug/words.hpp"
#include "history/input_script.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

using Text = std::string_view;

void set_register(Console& console, Text arguments) {
  const std::size_t end = std::min(arguments.find_first_of(" ="), arguments.size());
  const Text name = arguments.substr(0, end);
  Text value = base::trim(arguments.substr(end));
  value.remove_prefix(value.starts_with('=') ? 1 : 0);
  const RegisterField* field = find_register(base::to_lower(name));
  if (!field) {
    throw InputError(fmt::format("there is no register '{}'; see 'help expressions', or use 'poke' "
                                 "for memory",
                                 base::printable(name)));
  }
  const Notation notation = field->largest > 0xFF ? Notation::Address : Notation::Number;
  field->write(console.timeline(),
               parse_expression(value, console.symbols(), notation)({console.machine()}));
  if (notation == Notation::Address) {
    say_decimal_addresses(console, value);
  }
}

void poke_bytes(Console& console, Text arguments) {
  const auto [start, values] = first_word(arguments);
  const u16 first = console.workspace().address_of(start);
  std::vector<u8> bytes;
  for (const Text value : base::words(values, " ,")) {
    const auto address = static_cast<u16>(first + bytes.size());
    if (!board::is_ram(address) && !board::is_io(address)) {
      throw InputError(fmt::format("${:04X} is neither RAM nor a register", address));
    }
    bytes.push_back(static_cast<u8>(number_in(console, value, 0, 0xFF)));
  }
  if (bytes.empty()) {
    throw InputError("give a byte to write, as in 'poke 4E13 $FF'");
  }
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    console.timeline().poke(static_cast<u16>(first + i), bytes[i]);
  }
}

void hold_controls(Console& console, Text arguments) {
  board::Controls held = 0;
  for (const Text word : base::words(arguments, " ,")) {
    held |= history::control_named(word);
  }
  console.debugger().hold(held);
}

} // namespace

ConsoleCommands edit_commands() {
  return {
      {"set", "", "REGISTER VALUE", "Change a register or a flag", set_register},
      {"poke", "", "ADDRESS BYTE...", "Write to RAM or a register of the board", poke_bytes},
      {"hold", "", "[CONTROL...]", "Hold these controls from now on, and no others", hold_controls},
      {"reset", "", "", "Press the reset button", [](Console& c, Text) { c.timeline().reset(); }},
  };
}

} // namespace waka::debug
