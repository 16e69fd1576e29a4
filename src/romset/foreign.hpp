// Telling people what they have, when it is not a program for this board.
#pragma once

#include "romset/catalogue.hpp"
#include "romset/contents.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace waka::romset {

inline constexpr std::string_view part_of_archive =
    "one part of a split archive; unpack the whole, as with `7z x`";

/// Whether it is an IPS or a BPS patch, by how it starts or else by its lower-case name.
bool is_patch(std::string_view name, std::span<const u8> start);

/// Whether a file's first bytes are plainly text, in any encoding that people save.
bool is_text(std::span<const u8> bytes);

/// Whether they are those of an archive that waka cannot open.
bool is_closed_archive(std::span<const u8> start);

/// A sentence, if the file is a program for a console or a home computer. `start` is its first
/// bytes, or all of them.
std::optional<std::string> for_another_machine(const File& file, std::span<const u8> start);

/// A sentence, if the file is no program at all: text, a picture, a broken download.
std::optional<std::string> not_a_program(const File& file, std::span<const u8> start);

/// The arcade game for other hardware that `name` names, or else that the files are; or null.
const OtherGame* find_other_game(std::span<const FilePtr> files, std::string_view name,
                                 const Catalogue& catalogue);

std::string describe_other_game(std::string_view subject, const OtherGame& game);

} // namespace waka::romset
