// The name that keys a set's slots and score. No two programs may share one.
#pragma once

#include "romset/match.hpp"

#include <string>
#include <string_view>

namespace waka::romset {

enum class Origin : u8 {
  Known,
  Hack,     ///< A chip differs, but some of the program has a known set's checksums.
  Homebrew, ///< None of it has, whatever its files are called.
};

Origin origin_of(const Match& match);

/// `match.info`, with the name and title under which the match runs. Borrowed chips count.
SetInfo identity_of(const Match& match);

/// A file's name without its socket or extension.
std::string_view stem_of(std::string_view name);

/// Names a homebrew after a file, and after its program's bytes: `blast-1f0c22ab`.
void name_after(const File& file, Match& match);

/// Sets `match.place`. `folder` is the name of the one that the files' paths start from.
void note_place(Match& match, std::string_view folder, const Catalogue& catalogue);

/// Whether `name`, in lower case, is the match's title or name, or its name before a rebuild.
bool answers_to(const Match& match, std::string_view name);

} // namespace waka::romset
