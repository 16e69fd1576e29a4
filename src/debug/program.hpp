#pragma once

#include "game/profile/profile.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <span>

namespace waka::debug {

/// What is known about the program in the ROMs.
struct Program {
  std::shared_ptr<const game::Profile> profile; ///< Null if it is unknown.
  symbols::Table symbols;
};

/// Throws an `InputError` if the file is not one of pasmo, sjasmplus or SDCC.
symbols::Table read_symbols(const std::filesystem::path& file);

/// Takes the profile's symbols, and those of `symbol_files`. If there are no such files, it reads
/// those that lie with `source`, where the ROMs came from, and only warns if one is unusable.
Program describe_program(std::shared_ptr<const game::Profile> profile,
                         const std::filesystem::path& source,
                         std::span<const std::filesystem::path> symbol_files,
                         const std::function<void(const std::string&)>& warn);

/// A set's name without the checksum that a rebuild would change.
std::string lasting_name(std::string_view set);

} // namespace waka::debug
