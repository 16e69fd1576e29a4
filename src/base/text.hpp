// Text as people really save it, and the small steps of taking it apart.
#pragma once

#include "base/bytes.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waka::base {

/// Gives valid UTF-8 with LF line ends, from UTF-8 with or without a BOM, UTF-16 with one, or
/// Latin-1, and from LF, CRLF or CR.
std::string decode_text(std::span<const u8> bytes);

/// Someone else's text, made safe for a one-line message: control characters and bytes that are
/// not UTF-8 become `\xNN`, and more than `limit` bytes end in `...`.
std::string printable(std::string_view text, std::size_t limit = 200);

/// The pieces between separators, empty ones included. `split(text, '\n')[n]` is line n + 1.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The pieces between runs of any of `separators`.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " \t");

std::string_view trim(std::string_view text);

/// Changes ASCII letters only.
std::string to_lower(std::string_view text);

/// "a", "a or b", "a, b or c".
std::string join_choices(std::span<const std::string> choices, std::string_view last = "or");

/// The whole of `text` as a number with no sign.
std::optional<u64> parse_decimal(std::string_view text);

/// The same in hexadecimal, bare or as 0x4E00, $4E00 or 4E00h.
std::optional<u64> parse_hex(std::string_view text);

} // namespace waka::base
