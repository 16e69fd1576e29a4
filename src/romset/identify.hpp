// What a path holds, and why that will or will not run.
#pragma once

#include "romset/match.hpp"

#include <string>
#include <vector>

namespace waka::romset {

struct Identification {
  std::string source;
  std::vector<Match> sets;           ///< The likeliest first.
  std::vector<std::string> problems; ///< A line each. There is one if there are no sets.

  /// The set that would be loaded, or null.
  const Match* playable() const;

  /// A sentence, if that is one of several and the source is not named after it.
  std::optional<std::string> choice_made() const;
};

struct Question {
  std::string source;         ///< Names the files in messages, and hints at the set.
  std::string set;            ///< If not empty, only this set is wanted.
  const File* chip = nullptr; ///< If given, only the sets that have this chip are.
  std::string folder; ///< The name of the folder that `source` is, if its path does not show it.
};

Identification identify(const Contents& contents, const Question& question,
                        const Catalogue& catalogue);

/// Takes a lone file for a whole program. `start` is its first bytes, or all of them.
Identification identify_flat_binary(const FilePtr& file, std::span<const u8> start,
                                    std::string source);

/// The chips of `bundled_game`, as if they were in a folder.
Identification identify_bundled_game();

/// The set that a folder or an archive is named after: `pacman` for `roms/PACMAN.ZIP`.
std::string set_name_of(std::string_view path);

} // namespace waka::romset
