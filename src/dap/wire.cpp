#include "dap/wire.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace waka::dap {
namespace {

constexpr std::size_t longest_header = 1024;
constexpr int deepest_nesting = 64;

/// Copying and printing JSON recurse.
void check_nesting(std::string_view json) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char letter = json[at];
    if (quoted && letter == '\\') {
      ++at;
    } else if (letter == '"') {
      quoted = !quoted;
    } else if (!quoted && (letter == ']' || letter == '}')) {
      --depth;
    } else if (!quoted && (letter == '[' || letter == '{') && ++depth > deepest_nesting) {
      throw InputError(fmt::format("a message is nested more than {} deep", deepest_nesting));
    }
  }
}

} // namespace

bool MessageReader::read_header() {
  constexpr std::string_view empty_line = "\r\n\r\n";
  // Whether or not its end has come yet, so that it does not matter how the input is cut up.
  const std::size_t least_length = std::min(
      bytes_.find(empty_line), bytes_.size() - std::min(bytes_.size(), empty_line.size() - 1));
  if (least_length > longest_header) {
    bytes_.erase(0, least_length - longest_header);
    if (!std::exchange(skipping_, true)) {
      throw InputError("a message's header does not end; it needs an empty line, with CR LF");
    }
  }
  const std::size_t end = bytes_.find(empty_line);
  if (end == std::string::npos) {
    return false;
  }
  const std::string header = base::to_lower(std::string_view(bytes_).substr(0, end));
  bytes_.erase(0, end + empty_line.size());
  skipping_ = true;

  // The last, because the remains of a bad message may come before it.
  constexpr std::string_view field = "content-length:";
  const std::size_t found = header.rfind(field);
  if (found == std::string::npos) {
    throw InputError("a message has no Content-Length");
  }
  const std::string_view rest = std::string_view(header).substr(found + field.size());
  const std::string_view value = base::trim(rest.substr(0, rest.find('\r')));
  const auto length = base::parse_decimal(value);
  if (!length || *length > largest_message) {
    throw InputError(fmt::format("a message's Content-Length is '{}'; it must be from 0 to {}",
                                 base::printable(value, 40), largest_message));
  }
  length_ = static_cast<std::size_t>(*length);
  skipping_ = false;
  return true;
}

std::optional<Json> MessageReader::next() {
  if ((!length_ && !read_header()) || bytes_.size() < *length_) {
    return std::nullopt;
  }
  const std::string body = bytes_.substr(0, *length_);
  bytes_.erase(0, body.size());
  length_.reset();
  check_nesting(body);
  Json message = Json::parse(body, nullptr, false);
  if (!message.is_object()) {
    throw InputError(fmt::format("a message is not a JSON object: {}", base::printable(body, 80)));
  }
  return std::make_optional<Json>(std::move(message));
}

bool MessageReader::within_message() const {
  return length_ || (!skipping_ && bytes_.find_first_not_of(" \r\n") != std::string::npos);
}

std::string encode_message(const Json& message) {
  const std::string body = message.dump(-1, ' ', false, Json::error_handler_t::replace);
  return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

} // namespace waka::dap
