// How much the loader takes on. docs/roms.md lists these beside the figures of real sets.
#pragma once

#include "base/error.hpp"

#include <cstddef>

namespace waka::romset {

namespace limit {
/// A longer file cannot be a chip or a flat binary, so its contents are not kept.
inline constexpr std::size_t chip_size = 0xC000;
/// The same for Intel HEX, which takes about three times the room.
inline constexpr std::size_t hex_size = 1 << 20;
/// Of an archive, and of each of its members.
inline constexpr std::size_t member_size = 64 << 20;
/// Of all archives and members under one path.
inline constexpr std::size_t total_size = 256 << 20;
/// The members of all archives under one path; and the entries of all its folders.
inline constexpr std::size_t file_count = 10'000;
inline constexpr int archive_nesting = 3;
inline constexpr int folder_nesting = 16;
/// Of more archives and subfolders than this, only those named after a known set are opened.
inline constexpr std::size_t small_folder = 200;
} // namespace limit

class LimitError : public InputError {
public:
  using InputError::InputError;
};

} // namespace waka::romset
