// Messages as bytes: a header that gives the length, an empty line, and JSON.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace waka::dap {

using Json = nlohmann::json;

inline constexpr std::size_t largest_message = 1 << 20;

/// Takes bytes in pieces of any size.
class MessageReader {
public:
  void add(std::string_view bytes) { bytes_ += bytes; }

  /// None until more is added. A bad message is an `InputError`, and reading goes on at the next
  /// header.
  std::optional<Json> next();

  /// Whether a message has begun, and not ended.
  bool within_message() const;

private:
  bool read_header();

  std::string bytes_;
  std::optional<std::size_t> length_; ///< Of the body that `bytes_` begins with.
  bool skipping_ = false;             ///< What is left of a message that was refused.
};

std::string encode_message(const Json& message);

} // namespace waka::dap
