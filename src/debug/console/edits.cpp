// Commands that change the machine, and those that read and write files.
#include "base/error.hpp"
#include "base/image.hpp"
#include "board/address_map.hpp"
#include "debug/console/command.hpp"
#include "debug/registers.hpp"
#include "debug/words.hpp"
#include "history/input_script.hpp"
#include "host/files.hpp"
#include "host/media/png.hpp"
#include "host/saved_files.hpp"

#include <fmt/core.h>

#include <array>

namespace waka::debug {
namespace {

using Text = std::string_view;

void set_register(Workbench& bench, Text arguments) {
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
  field->write(bench.timeline(),
               parse_expression(value, bench.symbols(), notation)({bench.machine()}));
}

void poke_bytes(Workbench& bench, Text arguments) {
  const auto [start, values] = first_word(arguments);
  const u16 first = bench.workspace().address_of(start);
  std::vector<u8> bytes;
  for (const Text value : base::words(values, " ,")) {
    const auto address = static_cast<u16>(first + bytes.size());
    if (!board::is_ram(address) && !board::is_io(address)) {
      throw InputError(fmt::format("${:04X} is neither RAM nor a register", address));
    }
    bytes.push_back(static_cast<u8>(number_in(bench, value, 0, 0xFF)));
  }
  if (bytes.empty()) {
    throw InputError("give a byte to write, as in 'poke 4E13 $FF'");
  }
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    bench.timeline().poke(static_cast<u16>(first + i), bytes[i]);
  }
}

void hold_controls(Workbench& bench, Text arguments) {
  board::Controls held = 0;
  for (const Text word : base::words(arguments, " ,")) {
    held |= history::control_named(word);
  }
  bench.hold(held);
}

void load_state_file(Workbench& bench, Text file) {
  bench.timeline().start_from(
      host::load_state(host::from_utf8(file), bench.machine(), bench.label()));
  bench.debugger().pause("");
}

void load_replay_file(Workbench& bench, Text file) {
  bench.timeline().play(host::load_replay(host::from_utf8(file), bench.machine(), bench.label()));
  bench.debugger().pause("");
}

void save_picture(Workbench& bench, Text file) {
  const board::Machine machine = bench.timeline().portrait();
  const base::Image image = base::upright_image(machine);
  host::write_file(host::from_utf8(file), host::encode_png(image));
}

constexpr auto edits = std::to_array<ConsoleCommand>({
    {"set", "", "REGISTER VALUE", "Change a register or a flag", set_register},
    {"poke", "", "ADDRESS BYTE...", "Write to RAM or a register of the board", poke_bytes},
    {"hold", "", "[CONTROL...]", "Hold these controls from now on, and no others", hold_controls},
    {"reset", "", "", "Press the reset button", [](Workbench& b, Text) { b.timeline().reset(); }},
    {"reload", "", "", "Read the ROMs and their symbols again, and power on",
     [](Workbench& b, Text) { b.reload(); }},
    {"save", "", "FILE", "Save the state",
     [](Workbench& b, Text file) {
       host::save_state(host::from_utf8(file), b.timeline().portrait(), b.label());
     }},
    {"load", "", "FILE", "Load a state", load_state_file},
    {"record", "", "FILE", "Save the history, up to now, as a replay",
     [](Workbench& b, Text file) {
       host::save_replay(host::from_utf8(file), b.timeline().replay(), b.label());
     }},
    {"replay", "", "FILE", "Load a replay, and go to its start", load_replay_file},
    {"screenshot", "", "FILE", "Save the picture as a PNG", save_picture},
});

} // namespace

std::span<const ConsoleCommand> edit_commands() {
  return edits;
}

} // namespace waka::debug
