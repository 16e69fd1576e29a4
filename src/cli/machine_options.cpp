#include "cli/machine_options.hpp"

#include "game/dip_switches.hpp"
#include "romset/load.hpp"

#include <fmt/core.h>

namespace waka::cli {

void MachineOptions::declare(Command command) {
  command.option("ROM", rom, "", "A folder, an archive or a set's name; else the bundled game");
  command.option("--set", set, "NAME", "Which set, if ROM holds several");
  command.option("--rom-path", rom_path, "FOLDER", "Where else to look for sets; repeatable");
  command.option("--dip", dips, "NAME=VALUE", "Set a switch, such as lives=5; repeatable");
  command.option("--bus-waits", bus_waits, "on|off", "on is the board's timing, off is MAME's")
      .one_of({"on", "off"});
}

romset::RomSet MachineOptions::load_set() const {
  romset::RomSet loaded = romset::load({rom, set, romset::search_folders(rom_path)});
  for (const std::string& warning : loaded.warnings) {
    fmt::print(stderr, "waka: warning: {}\n", warning);
  }
  return loaded;
}

board::Machine MachineOptions::power_on(const romset::RomSet& loaded,
                                        board::Outputs outputs) const {
  board::Switches switches = loaded.switches;
  for (const std::string& dip : dips) {
    game::set_switch(switches, game::standard_switches(), dip);
  }
  board::Machine machine(loaded.chips, outputs);
  machine.set_switches(switches);
  machine.set_bus_waits(bus_waits != "off");
  return machine;
}

} // namespace waka::cli
