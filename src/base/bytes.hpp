#pragma once

#include "z80/types.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace waka::base {

using Bytes = std::vector<u8>;

std::span<const u8> bytes_of(std::string_view text);
std::string_view text_of(std::span<const u8> bytes);

/// Whether all are 00 or all are FF, as tools and erased chips pad.
bool is_blank(std::span<const u8> bytes);

/// The CRC of zip and PNG.
u32 crc32_of(std::span<const u8> bytes);

} // namespace waka::base
