#include "suites/json_value.hpp"

#include <algorithm>

namespace waka::suites {

MemoryByte read_ram_byte(const std::array<JsonValue, 2>& row) {
  return {row[0].word(), row[1].byte()};
}

Pins read_pins(const std::array<JsonValue, 3>& row) {
  Pins pins;
  if (!row[0].is_null()) {
    pins.address = row[0].word();
  }
  if (!row[1].is_null()) {
    pins.data = row[1].byte();
  }
  const std::string_view strobes = row[2].text();
  const auto allowed = [](char given, char letter) { return given == letter || given == '-'; };
  if (!std::ranges::equal(strobes, std::string_view("rwmi"), allowed)) {
    row[2].reject(R"("rwmi", with a dash for each pin that is inactive)");
  }
  std::ranges::copy(strobes, pins.strobes.begin());
  return pins;
}

PortAccess read_port_access(const std::array<JsonValue, 3>& row) {
  const std::string_view direction = row[2].text();
  if (direction != "r" && direction != "w") {
    row[2].reject(R"("r" or "w")");
  }
  return {row[0].word(), row[1].byte(), direction == "w"};
}

} // namespace waka::suites
