// IPS: a list of bytes to write at offsets. The format says nothing of the file that it is for.
#pragma once

#include "base/bytes.hpp"

#include <optional>

namespace waka::patch {

struct Ips {
  struct Record {
    std::size_t offset;
    base::Bytes bytes;
  };

  std::vector<Record> records;
  std::optional<std::size_t> final_size; ///< Lunar IPS's extension, which cuts the file.

  /// The CRC-32 of the file that it was made for, if waka made it.
  std::optional<u32> source_checksum;

  /// How long a file must be to hold what it writes.
  std::size_t reach() const;

  /// `file` must be that long.
  void apply(base::Bytes& file) const;
};

bool is_ips(std::span<const u8> file);

/// Throws an `InputError` whose message completes a sentence about the file.
Ips parse_ips(std::span<const u8> file);

/// Both have one length, and they differ.
base::Bytes make_ips(std::span<const u8> source, std::span<const u8> target);

} // namespace waka::patch
