#include "host/run/machine_options.hpp"

#include "host/files.hpp"
#include "host/loader/load_set.hpp"
#include "host/loader/profile_files.hpp"
#include "host/loader/symbol_files.hpp"
#include "session/switch_table.hpp"

namespace waka::host {

session::Program MachineOptions::load_program() const {
  romset::RomSet loaded = load_set({rom, set, search_folders(rom_path)});
  std::ranges::for_each(loaded.warnings, print_warning);
  return {std::move(loaded), load_profiles(profile, profile_folder, print_warning)};
}

void MachineOptions::read_symbols(session::Session& session, const Warn& warn) const {
  session.set_symbols(load_symbols(symbols, from_utf8(session.set().source), warn));
}

void MachineOptions::list_inputs(const session::Session& session, OutputGuard& guard) const {
  const auto add = [&](const std::string& role, const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
      guard.add_input(role, file);
    }
  };
  const std::filesystem::path source = from_utf8(session.set().source);
  add("the ROM set", {source});
  add("--symbols", symbols);
  add("the set's symbols", symbol_files_beside(source));
  add("the profile", files_of_profiles(profile, profile_folder));
  if (!profile_folder.empty()) {
    add("the settings", entries_of(profile_folder.parent_path()));
  }
}

void MachineOptions::reload(session::Session& session, const Warn& warn) const {
  MachineOptions again = *this;
  if (romset::lasting_name(set) != set) {
    again.set = session.set().title; // A rebuild changes the checksum in a homebrew's name.
  }
  session::Program program = again.load_program();
  program.symbols = load_symbols(symbols, from_utf8(program.set.source), warn);
  session.reload(std::move(program));
}

session::BoardSettings MachineOptions::settings_for(const session::Session& session) const {
  session::BoardSettings settings = session.settings();
  for (const std::string& dip : dips) {
    if (const auto warning = session::SwitchTable(session).set(settings.switches, dip)) {
      print_warning(*warning);
    }
  }
  if (!bus_waits.empty()) {
    settings.bus_waits = bus_waits == "on";
  }
  if (!sprites.empty()) {
    settings.sprites = sprites == "8" ? 8 : 6;
  }
  return settings;
}

} // namespace waka::host
