#include "base/lines.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace waka::base {
namespace {

/// Characters from `first` to `last`, in UTF-8, which sorts as they do.
struct OddSpaces {
  std::string_view first;
  std::string_view last;
  std::string_view plain;
};

constexpr auto odd_spaces = std::to_array<OddSpaces>({
    {"\xC2\xA0", "\xC2\xA0", " "},         // no-break
    {"\xE2\x80\x80", "\xE2\x80\x8A", " "}, // en quad to hair space
    {"\xE2\x80\xAF", "\xE2\x80\xAF", " "}, // narrow no-break
    {"\xE3\x80\x80", "\xE3\x80\x80", " "}, // ideographic
    {"\f", "\f", " "},                     // a listing's page break
    {"\x1A", "\x1A", ""},                  // the end of a file in CP/M and DOS
    {"\xC2\xAD", "\xC2\xAD", ""},          // soft hyphen
    {"\xE2\x80\x8B", "\xE2\x80\x8F", ""},  // zero-width space, joiners and direction marks
    {"\xE2\x81\xA0", "\xE2\x81\xA0", ""},  // word joiner
    {"\xEF\xBB\xBF", "\xEF\xBB\xBF", ""},  // the byte-order mark of a file that was appended
});

} // namespace

std::string plain_spaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const bool is_ordinary = text.front() >= ' ' && text.front() <= '~';
    const auto odd = is_ordinary ? odd_spaces.end()
                                 : std::ranges::find_if(odd_spaces, [&](const OddSpaces& spaces) {
                                     const auto start = text.substr(0, spaces.first.size());
                                     return start >= spaces.first && start <= spaces.last;
                                   });
    plain += odd == odd_spaces.end() ? text.substr(0, 1) : odd->plain;
    text.remove_prefix(odd == odd_spaces.end() ? 1 : std::min(odd->first.size(), text.size()));
  }
  return plain;
}

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) {
    return std::nullopt;
  }
  const std::size_t length = std::min(rest_.find('\n'), rest_.size());
  line_ = plain_spaces(rest_.substr(0, length));
  rest_.remove_prefix(std::min(length + 1, rest_.size()));
  ++number_;
  return line_;
}

std::optional<std::string> LineDecoder::add(u8 byte) {
  pending_.push_back(byte);
  const bool big_endian = text_of(pending_).starts_with("\xFE\xFF");
  const bool is_utf16 = big_endian || text_of(pending_).starts_with("\xFF\xFE");
  u16 code = byte;
  if (is_utf16) {
    if (pending_.size() % 2 != 0) {
      return std::nullopt;
    }
    const u8 previous = pending_[pending_.size() - 2];
    code = big_endian ? make_word(previous, byte) : make_word(byte, previous);
  }
  const bool ends_pair = std::exchange(after_return_, code == '\r') && code == '\n';
  if (code != '\r' && code != '\n') {
    return std::nullopt;
  }
  std::string line = rest();
  line.pop_back();
  pending_.resize(is_utf16 ? 2 : 0);
  return ends_pair ? std::nullopt : std::optional(std::move(line));
}

std::string LineDecoder::rest() const {
  return decode_text(pending_);
}

} // namespace waka::base
