// Taking text a line at a time.
#pragma once

#include "base/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace waka::base {

/// With the no-break and other odd spaces of web pages and word processors made ordinary, and
/// without the characters that have no width. `text` is decoded already.
std::string plain_spaces(std::string_view text);

/// The lines of a decoded text, with `plain_spaces`. It keeps only one, however many there are.
class Lines {
public:
  explicit Lines(std::string_view text) : rest_(text) {}

  /// Valid until the next call.
  std::optional<std::string_view> next();

  /// Of the line that `next` gave, from 1.
  std::size_t number() const { return number_; }

private:
  std::string_view rest_;
  std::string line_;
  std::size_t number_ = 0;
};

/// `decode_text` for a pipe, whose lines are wanted as they come.
class LineDecoder {
public:
  /// Gives a line, without its end, if this byte completes one.
  std::optional<std::string> add(u8 byte);

  /// What has come since the last line.
  std::string rest() const;

private:
  Bytes pending_; ///< In UTF-16, it always begins with the byte-order mark.
  bool after_return_ = false;
};

} // namespace waka::base
