// A chip that was read, or written, as if it were a larger one.
#pragma once

#include "romset/contents.hpp"

namespace waka::romset {

/// The chip of `size` bytes that a longer file holds several times over, or once with 00 or FF
/// after it. Null if the file is anything else.
FilePtr chip_in_overdump(const File& file, std::size_t size);

} // namespace waka::romset
