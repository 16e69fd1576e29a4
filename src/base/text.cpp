#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>

namespace waka::base {
namespace {

void append_utf8(std::string& text, u32 code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const unsigned more = 1U + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xFF80U >> more | code >> (6 * more));
  for (unsigned left = more; left > 0; --left) {
    text += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3FU));
  }
}

constexpr bool is_surrogate(u32 code) {
  return code >= 0xD800 && code < 0xE000;
}

/// The length of the character that `text` begins with, or 0 if that is not UTF-8.
std::size_t utf8_length(std::string_view text) {
  const auto lead = static_cast<u8>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) {
    return 1;
  }
  if (length == 1 || length > 4 || length > text.size()) {
    return 0;
  }
  u32 code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    code = code << 6U | (static_cast<u8>(byte) & 0x3FU);
  }
  std::string shortest;
  append_utf8(shortest, code);
  return code <= 0x10FFFF && !is_surrogate(code) && text.starts_with(shortest) ? length : 0;
}

/// The C0 and C1 controls, which terminals obey, and U+FFFE and U+FFFF, which XML forbids.
bool starts_unprintable(std::string_view text) {
  const auto lead = static_cast<u8>(text.front());
  return lead < 0x20 || lead == 0x7F || (text >= "\xC2\x80" && text < "\xC2\xA0") ||
         text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF");
}

std::string from_utf16(std::span<const u8> bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> u32 {
    return big_endian ? make_word(bytes[at], bytes[at + 1]) : make_word(bytes[at + 1], bytes[at]);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    u32 code = unit(at);
    if (code >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
    }
    append_utf8(text, is_surrogate(code) ? 0xFFFD : code);
  }
  return text;
}

std::string from_utf8_or_latin1(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = utf8_length(bytes);
    if (length == 0) {
      append_utf8(text, static_cast<u8>(bytes.front()));
    }
    text += bytes.substr(0, length);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

std::string with_line_feeds(std::string_view text) {
  std::string result;
  char previous = 0;
  for (const char character : text) {
    if (character != '\n' || previous != '\r') {
      result += character == '\r' ? '\n' : character;
    }
    previous = character;
  }
  return result;
}

std::optional<u64> parse_digits(std::string_view text, int base) {
  u64 value = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  return error == std::errc{} && stop == text.data() + text.size() ? std::optional(value)
                                                                   : std::nullopt;
}

} // namespace

std::string decode_text(std::span<const u8> bytes) {
  const std::string_view raw = text_of(bytes);
  if (raw.starts_with("\xFF\xFE") || raw.starts_with("\xFE\xFF")) {
    return with_line_feeds(from_utf16(bytes.subspan(2), bytes[0] == 0xFE));
  }
  return with_line_feeds(from_utf8_or_latin1(raw.substr(raw.starts_with("\xEF\xBB\xBF") ? 3 : 0)));
}

std::string printable(std::string_view text, std::size_t limit) {
  std::string result;
  while (!text.empty() && result.size() < limit) {
    const auto lead = static_cast<u8>(text.front());
    const std::size_t length = starts_unprintable(text) ? 0 : utf8_length(text);
    result += length == 0 ? fmt::format("\\x{:02X}", lead) : std::string(text.substr(0, length));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text.empty() ? result : result + "...";
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  });
  return lower;
}

std::string join_choices(std::span<const std::string> choices, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (i > 0) {
      text += i + 1 == choices.size() ? fmt::format(" {} ", last) : ", ";
    }
    text += choices[i];
  }
  return text;
}

std::optional<u64> parse_decimal(std::string_view text) {
  return parse_digits(text, 10);
}

std::optional<u64> parse_hex(std::string_view text) {
  if (text.starts_with("0x") || text.starts_with("0X")) {
    text.remove_prefix(2);
  } else if (text.starts_with('$')) {
    text.remove_prefix(1);
  } else if (text.ends_with('h') || text.ends_with('H')) {
    text.remove_suffix(1);
  }
  return parse_digits(text, 16);
}

} // namespace waka::base
