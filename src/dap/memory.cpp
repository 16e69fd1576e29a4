#include "dap/memory.hpp"

#include <fmt/core.h>

namespace waka::dap {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string to_base64(std::span<const u8> bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    u32 group = 0;
    for (std::size_t byte = at; byte < at + 3; ++byte) {
      group = group << 8U | (byte < bytes.size() ? bytes[byte] : 0U);
    }
    for (unsigned digit = 0; digit < 4; ++digit) {
      text += at + digit <= bytes.size() ? base64_digits[group >> (18 - 6 * digit) & 63U] : '=';
    }
  }
  return text;
}

base::Bytes from_base64(std::string_view text) {
  base::Bytes bytes;
  u32 held = 0;
  unsigned bits = 0;
  for (const char letter : text.substr(0, text.find_last_not_of('=') + 1)) {
    const std::size_t digit = base64_digits.find(letter);
    if (digit == std::string_view::npos) {
      throw InputError("'data' must be in base 64");
    }
    held = held << 6U | static_cast<u32>(digit);
    bits += 6;
    if (bits >= 8) {
      bits -= 8;
      bytes.push_back(static_cast<u8>(held >> bits));
    }
  }
  return bytes;
}

} // namespace

Json read_memory(const Arguments& arguments, const board::Machine& machine) {
  const std::int64_t asked = arguments.address("memoryReference");
  const std::int64_t first = std::max<std::int64_t>(asked, 0);
  const std::int64_t end = std::max(first, asked + arguments.number("count"));
  base::Bytes bytes;
  for (std::int64_t address = first; address < std::min(end, address_space); ++address) {
    bytes.push_back(machine.peek(static_cast<u16>(address)));
  }
  return {{"address", memory_reference(first)},
          {"data", to_base64(bytes)},
          {"unreadableBytes", end - first - std::ssize(bytes)}};
}

Json write_memory(const Arguments& arguments, debug::Console& console) {
  const std::int64_t first = arguments.address("memoryReference");
  const base::Bytes bytes = from_base64(arguments.text("data"));
  if (first < 0 || first + std::ssize(bytes) > address_space) {
    throw InputError("memory runs from $0000 to $FFFF");
  }
  if (!bytes.empty()) {
    std::string command = fmt::format("poke ${:04X}", first);
    for (const u8 byte : bytes) {
      command += fmt::format(" ${:02X}", byte);
    }
    console.execute(command);
  }
  return {{"bytesWritten", bytes.size()}};
}

} // namespace waka::dap
