// Intel HEX, as SDCC and most assemblers write it.
#pragma once

#include "base/bytes.hpp"

#include <string_view>
#include <vector>

namespace waka::base {

struct HexRecord {
  u16 address;
  Bytes bytes; ///< Never empty, and never past FFFF.
};

/// Whether the first line is shaped like a record. `start` is a file's first bytes.
bool starts_like_intel_hex(std::span<const u8> start);

/// The data records, in the file's order; there is at least one. `text` is decoded already. A wrong
/// line, or a missing end record, is an `InputError` that begins with `name`.
std::vector<HexRecord> parse_intel_hex(std::string_view text, std::string_view name);

/// Memory from 0000 up to the last byte of any record, with 00 between records.
Bytes image_of(std::span<const HexRecord> records);

} // namespace waka::base
