#include "cli/machine_options.hpp"

#include "romset/load.hpp"

namespace waka::cli {

void MachineOptions::declare(Command command) {
  command.option("ROM", rom, "", "A folder, an archive or a set's name; else the bundled game");
  command.option("--set", set, "NAME", "Which set, if ROM holds several");
  command.option("--rom-path", rom_path, "FOLDER", "Where else to look for sets; repeatable");
  command.option("--profile", profile, "FILE", "What the RAM of your own program means");
  command.option("--dip", dips, "NAME=VALUE", "Set a switch, such as lives=5; repeatable");
  command.option("--bus-waits", bus_waits, "on|off", "on is the board's timing, off is MAME's")
      .one_of({"on", "off"});
}

romset::RomSet MachineOptions::load_set() const {
  romset::RomSet loaded = romset::load({rom, set, romset::search_folders(rom_path)});
  for (const std::string& warning : loaded.warnings) {
    print_warning(warning);
  }
  return loaded;
}

std::shared_ptr<const game::Profile> MachineOptions::find_profile(const board::Roms& roms) const {
  return game::find_profile(roms, {profile, profile_folder, print_warning});
}

board::Switches MachineOptions::with_dips(board::Switches switches, const board::Roms& roms) const {
  const auto known = dips.empty() && profile.empty() ? nullptr : find_profile(roms);
  for (const std::string& dip : dips) {
    game::set_switch(switches, game::switches_of(known.get()), dip);
  }
  return switches;
}

board::Machine MachineOptions::power_on(const romset::RomSet& loaded,
                                        board::Outputs outputs) const {
  board::Machine machine(loaded.chips, outputs);
  machine.set_switches(with_dips(loaded.switches, machine.roms()));
  machine.set_bus_waits(bus_waits != "off");
  return machine;
}

} // namespace waka::cli
