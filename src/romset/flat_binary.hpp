// A whole program in one file.
#pragma once

#include "romset/match.hpp"

namespace waka::romset {

/// The file has 1 to `limit::chip_size` bytes. Past 16 KB it needs A15: up to 32 KB the rest goes
/// to 8000, and a longer file is an image of 0000-BFFF. But one that is laid out as 8bitworkshop's
/// are has graphics and PROMs after its 16 KB.
Match match_flat_binary(const FilePtr& file);

/// The same for a file of Intel HEX. Throws an `InputError` if it is wrong, or does not fit the
/// board.
Match match_intel_hex(const File& file);

} // namespace waka::romset
