// Folders of sets, which may be huge. They are listed, but only what is asked for is opened.
#pragma once

#include "romset/match.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace waka::host {

class SetLibrary {
public:
  SetLibrary(std::vector<std::filesystem::path> folders, const romset::Catalogue& catalogue);

  /// The archives and folders named after a set, in either case, in the order of the folders.
  /// An unpacked copy, which may have been edited, comes before the archive beside it.
  std::vector<std::filesystem::path> find(const std::string& name);

  /// Fills the gaps of a match from its parent, then from any other set with the same chips.
  /// `source` is where the match came from. Returns what was wrong with the lenders.
  std::vector<std::string> complete(romset::Match& match, const std::filesystem::path& source);

private:
  const romset::Contents& contents_of(const std::filesystem::path& path);

  std::vector<std::filesystem::path> unlisted_;
  const romset::Catalogue* catalogue_;
  std::map<std::string, std::vector<std::filesystem::path>> by_name_;
  std::map<std::filesystem::path, romset::Contents> opened_;
};

} // namespace waka::host
