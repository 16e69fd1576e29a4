// What a path holds, and why that will or will not run.
#pragma once

#include "romset/match.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace waka::romset {

struct Identification {
  std::filesystem::path source;
  std::vector<Match> sets;           ///< The likeliest first.
  std::vector<std::string> problems; ///< A line each. There is one if there are no sets.

  /// The set that would be loaded, or null.
  const Match* playable() const;
};

struct Question {
  std::filesystem::path source; ///< Names the files in messages, and hints at the set.
  std::string set;              ///< If not empty, only this set is wanted.
  const File* chip = nullptr;   ///< If given, only the sets that have this chip are.
};

/// Judges files that are in memory, without touching the disk.
Identification identify(const Contents& contents, const Question& question,
                        const Catalogue& catalogue);

} // namespace waka::romset
