// BPS, as its author Near specified it: how to build one file from another, with checksums of both.
#pragma once

#include "base/bytes.hpp"

namespace waka::patch {

struct Bps {
  u64 source_size = 0;
  u64 target_size = 0;
  u32 source_checksum = 0;
  u32 target_checksum = 0;
  base::Bytes actions;

  /// Throws an `InputError`, as `parse_bps` does.
  base::Bytes apply(std::span<const u8> source) const;
};

bool is_bps(std::span<const u8> file);

/// Throws an `InputError` whose message completes a sentence about the file.
Bps parse_bps(std::span<const u8> file);

/// Both have one length.
base::Bytes make_bps(std::span<const u8> source, std::span<const u8> target);

} // namespace waka::patch
