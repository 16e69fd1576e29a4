#include "cli/poke.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "board/address_map.hpp"

#include <fmt/core.h>

namespace waka::cli {

Poke parse_poke(std::string_view text) {
  const auto refusal = [&](std::string_view cause) {
    return UsageError(fmt::format("--poke {}: {}", base::printable(text), cause));
  };
  const auto colon = text.find(':');
  const auto equals = text.find('=', colon);
  if (equals == std::string_view::npos) {
    throw refusal("write it as FRAME:ADDRESS=BYTE, such as 560:4E13=FF");
  }
  const auto frame = base::parse_decimal(text.substr(0, colon));
  const auto address = base::parse_hex(text.substr(colon + 1, equals - colon - 1));
  const auto value = base::parse_hex(text.substr(equals + 1));
  if (!frame || *frame == 0) {
    throw refusal("the frame is a decimal number from 1 up");
  }
  if (!address || *address > 0xFFFF || !board::is_ram(static_cast<u16>(*address))) {
    throw refusal("the address must be in RAM, 4000-47FF or 4C00-4FFF in hex");
  }
  if (!value || *value > 0xFF) {
    throw refusal("the byte is 00 to FF in hex");
  }
  return {*frame, static_cast<u16>(*address), static_cast<u8>(*value)};
}

} // namespace waka::cli
