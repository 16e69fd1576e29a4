// Telling an archive by its first bytes or its name, without opening it.
#pragma once

#include "base/bytes.hpp"

namespace waka::base {

/// How much of a file `starts_like_archive` needs.
inline constexpr std::size_t archive_signature_size = 262;

bool starts_like_archive(std::span<const u8> bytes);

/// A lower-case file name without its archive extension, if it has one.
std::string_view without_archive_extension(std::string_view name);

inline bool has_archive_extension(std::string_view name) {
  return without_archive_extension(name) != name;
}

} // namespace waka::base
