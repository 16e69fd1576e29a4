// From what a user typed or dropped to a set that is ready to run.
#pragma once

#include "romset/romset.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace waka::romset {

struct Request {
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
RomSet load(const Request& request);

} // namespace waka::romset
