#include "host/run/machine_options.hpp"

#include "base/archive_format.hpp"
#include "base/text.hpp"
#include "host/archive.hpp"
#include "host/loader/load_set.hpp"
#include "host/loader/profile_files.hpp"
#include "host/loader/symbol_files.hpp"
#include "patch/share.hpp"
#include "session/self_test.hpp"
#include "session/switch_table.hpp"

namespace waka::host {
namespace {

/// Those that came in an exported zip, and then the files'.
symbols::Table symbols_for(const romset::RomSet& set, std::span<const std::filesystem::path> files,
                           const Warn& warn) {
  symbols::Table all;
  try {
    all = files.empty() ? patch::packed_symbols(set) : all;
  } catch (const InputError& error) {
    warn(error.what());
  }
  all.merge(load_symbols(files, from_utf8(set.source), warn));
  return all;
}

} // namespace

session::Program MachineOptions::load_program(const Warn& warn) const {
  session::Program program{load_set({rom, set, search_folders(rom_path)})};
  for (const std::filesystem::path& file : patches) {
    patch::apply_patch(program.set, read_unpacked(file, 16 << 20), to_utf8(file));
  }
  std::ranges::for_each(program.set.warnings, warn);
  program.profiles = load_profiles(profile, profile_folder, warn);
  program.cheats = cheats;
  if (const auto warning = session::self_test_warning(program)) {
    warn(program.set.warnings.emplace_back(*warning));
  }
  return program;
}

session::Program MachineOptions::load_with_symbols(const Warn& warn) const {
  session::Program program = load_program(warn);
  program.symbols = symbols_for(program.set, symbols, warn);
  return program;
}

void MachineOptions::read_symbols(session::Session& session, const Warn& warn) const {
  session.set_symbols(symbols_for(session.set(), symbols, warn));
}

void MachineOptions::list_inputs(const session::Session& session, OutputGuard& guard) const {
  const auto add = [&](const std::string& role, const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
      guard.add_input(role, file);
    }
  };
  const std::filesystem::path source = from_utf8(session.set().source);
  add("the ROM set", {source});
  std::vector<std::filesystem::path> archives = entries_of(source);
  std::erase_if(archives, [](const auto& file) {
    return !base::has_archive_extension(base::to_lower(to_utf8(file)));
  });
  add("the ROM folder", archives);
  add("--patch", patches);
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
  program.symbols = symbols_for(program.set, symbols, warn);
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
