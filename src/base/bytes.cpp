#include "base/bytes.hpp"

#include <zlib.h>

#include <algorithm>

namespace waka::base {

std::span<const u8> bytes_of(std::string_view text) {
  return {reinterpret_cast<const u8*>(text.data()), text.size()};
}

std::string_view text_of(std::span<const u8> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

bool is_blank(std::span<const u8> bytes) {
  const auto all_are = [&](u8 filler) {
    return std::ranges::all_of(bytes, [&](u8 byte) { return byte == filler; });
  };
  return all_are(0x00) || all_are(0xFF);
}

u32 crc32_of(std::span<const u8> bytes) {
  return static_cast<u32>(crc32_z(0, bytes.data(), bytes.size()));
}

} // namespace waka::base
