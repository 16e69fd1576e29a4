// Lines and functions as places to stop.
#pragma once

#include "symbols/table.hpp"

namespace waka::debug {

/// The file that a name means. Throws an `InputError` if there is none, or more than one.
std::size_t file_named(std::string_view name, const symbols::SourceMap& source);

/// `FILE:LINE`, if the text has that shape. Throws an `InputError` if there is no such file.
std::optional<symbols::Location> parse_location(std::string_view text,
                                                const symbols::SourceMap& source);

/// That of the line, or of the next that has any. Throws an `InputError` if none has.
symbols::SourceMap::LineCode code_of_line(symbols::Location location,
                                          const symbols::SourceMap& source);

/// The code of `FILE:LINE`, or of the first line of a C function. None if the text is neither.
/// Throws an `InputError` if there is no code there.
std::optional<symbols::SourceMap::LineCode> parse_line_code(std::string_view text,
                                                            const symbols::Table& symbols);

/// Throws an `InputError` that says how to get them, if the program has no lines.
void require_lines(const symbols::SourceMap& source);

} // namespace waka::debug
