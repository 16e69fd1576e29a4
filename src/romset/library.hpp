// Folders of sets, which may be huge. They are listed, but only what is asked for is opened.
#pragma once

#include "romset/match.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace waka::romset {

class Library {
public:
  Library(std::vector<std::filesystem::path> folders, const Catalogue& catalogue);

  /// The archives and folders named after a set, in either case, in the order of the folders.
  std::vector<std::filesystem::path> find(const std::string& name);

  /// Fills the gaps of a match from its parent, then from any other set with the same chips.
  /// `source` is where the match came from. Returns what was wrong with the lenders.
  std::vector<std::string> complete(Match& match, const std::filesystem::path& source);

private:
  const Contents& contents_of(const std::filesystem::path& path);

  std::vector<std::filesystem::path> unlisted_;
  const Catalogue* catalogue_;
  std::map<std::string, std::vector<std::filesystem::path>> by_name_;
  std::map<std::filesystem::path, Contents> opened_;
};

/// The sets that usually hold a chip of `set`: its parent first, if that does.
std::vector<std::string> usual_holders(const Chip& chip, const SetInfo& set,
                                       const Catalogue& catalogue);

} // namespace waka::romset
