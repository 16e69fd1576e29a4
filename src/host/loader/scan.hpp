// Reading a file, an archive or a folder from the disk into `Contents`.
#pragma once

#include "romset/catalogue.hpp"
#include "romset/contents.hpp"

#include <filesystem>
#include <string>

namespace waka::host {

enum class Reach : u8 { LooseFiles, SubfoldersAndArchives };

/// Throws an `InputError` if `path` itself cannot be read or is past a limit. Trouble further
/// down becomes a problem in the result.
romset::Contents scan(const std::filesystem::path& path, const romset::Catalogue& catalogue,
                      Reach reach = Reach::SubfoldersAndArchives);

/// Up to `count` bytes from the start of a file.
base::Bytes read_start(const std::filesystem::path& path, std::size_t count);

} // namespace waka::host
