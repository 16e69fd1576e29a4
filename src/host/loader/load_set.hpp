// From what a user typed or dropped to a set that is ready to run.
#pragma once

#include "romset/identify.hpp"
#include "romset/romset.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace waka::host {

struct SetRequest {
  /// In UTF-8: the path of a folder, an archive, one chip or a flat binary, or a set's name. Empty
  /// means the bundled game, as does the name `glimmer`.
  std::string rom;

  /// Which set, if there are several. Empty picks one.
  std::string set;

  /// Where to look for a name, and for the chips that a split set lacks.
  std::vector<std::filesystem::path> folders;
};

/// The folders that the user configured, then `roms` in the working folder and in the data folder.
std::vector<std::filesystem::path>
search_folders(std::span<const std::filesystem::path> configured = {});

/// Throws an `InputError`, perhaps of several lines, that says what is wrong and what to do.
romset::RomSet load_set(const SetRequest& request);

/// What `load_set` would find; but a folder with the bundled game's name is examined itself.
romset::Identification examine_set(const SetRequest& request);

// These two do not know the bundled game by its name.
romset::RomSet load_set(const SetRequest& request, const romset::Catalogue& catalogue);
romset::Identification examine_set(const SetRequest& request, const romset::Catalogue& catalogue);

struct InstalledSet {
  std::string name;
  std::string title;
  std::filesystem::path path;
};

/// The archives and folders in `folders` that are named after a known set. None is opened.
std::vector<InstalledSet> installed_sets(std::span<const std::filesystem::path> folders);

} // namespace waka::host
