// Telling an archive by its first bytes or its name, without opening it.
#pragma once

#include "base/bytes.hpp"

namespace waka::base {

/// How much of a file `starts_like_archive` needs.
inline constexpr std::size_t archive_signature_size = 512;

/// Also true of whatever `starts_like_compressed`.
bool starts_like_archive(std::span<const u8> bytes);

/// Gzip and its kind, which hold one file. That may be a tar.
bool starts_like_compressed(std::span<const u8> bytes);

/// The archive at the end of a program that unpacks it, or after any other preamble; or nothing.
std::span<const u8> archive_within(std::span<const u8> file);

/// Whether a lower-case name is that of one part of a split archive, as `set.7z.001` is.
bool is_name_of_volume(std::string_view name);

/// `game.6e` for `game.6e.gz`. The name is in lower case.
std::string_view without_compression_extension(std::string_view name);

/// A lower-case file name without its archive extension, if it has one.
std::string_view without_archive_extension(std::string_view name);

inline bool has_archive_extension(std::string_view name) {
  return without_archive_extension(name) != name;
}

} // namespace waka::base
