// Giving a hack to others, and taking theirs. docs/hacking.md says what the offsets count.
#pragma once

#include "base/bytes.hpp"
#include "romset/romset.hpp"
#include "symbols/table.hpp"

namespace waka::patch {

enum class Format : u8 { Ips, Bps };

struct Shared {
  base::Bytes bytes;
  std::string note; ///< How to use it.
};

/// What turns `before` into `after`, for a file called `name`. Throws an `InputError` if they are
/// the same, or if the name is a chip's and another chip differs.
Shared make_patch(const romset::RomSet& set, const board::Chips& before, const board::Chips& after,
                  Format format, std::string_view name);

/// The chips of `after` as MAME loads them, with `symbols` and the way back to `before`. Throws an
/// `InputError` if MAME has no set that could hold them.
Shared make_zip(const romset::RomSet& set, const board::Chips& before, const board::Chips& after,
                const symbols::Table& symbols);

/// Makes `set` a hack of what it was, with a name of its own. `file` is IPS or BPS. An `InputError`
/// names it, and leaves the set as it was; what had to be assumed is added to the set's warnings.
void apply_patch(romset::RomSet& set, std::span<const u8> file, std::string_view name);

/// If the set is from `make_zip`, gives it its parent again.
void recall_parent(romset::RomSet& set);

/// The symbols that `make_zip` put in it.
symbols::Table packed_symbols(const romset::RomSet& set);

} // namespace waka::patch
