#include "made_up_sets.hpp"
#include "support/catch.hpp"

#include <fmt/core.h>

namespace waka::romset::made_up {
namespace {

using test::contains;

constexpr const char* end_record = ":00000001FF\n";

std::string hex_records(std::size_t address, std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 16) {
    const std::string_view part = bytes.substr(at, 16);
    std::size_t sum = part.size() + (address + at) + ((address + at) >> 8U);
    text += fmt::format(":{:02X}{:04X}00", part.size(), address + at);
    for (const u8 byte : base::bytes_of(part)) {
      text += fmt::format("{:02X}", byte);
      sum += byte;
    }
    text += fmt::format("{:02X}\n", (0x100 - sum % 0x100) % 0x100);
  }
  return text;
}

TEST_CASE("Intel HEX loads as its binary does") {
  const std::string text = GENERATE(
      as<std::string>{}, ":010004007685\n:020000003E01BF\n:00000001FF",
      "\xEF\xBB\xBF:020000040000FA\r\n:020000003e01bf\r\n\r\n:010004007685\r\n:00000001FF\x1A");
  const Disk disk;
  disk.write_all({{"demo.ihx", text}, {"demo.bin", {"\x3E\x01\0\0\x76", 5}}});
  CHECK(disk.open("demo.ihx").chips == disk.open("demo.bin").chips);
  CHECK(disk.open("demo.ihx").name == disk.open("demo.bin").name);
}

TEST_CASE("Intel HEX may fill both program areas, bare, packed or in a folder") {
  const std::string low = noise("low", 0x4000);
  const std::string high = noise("high", 0x4000);
  const std::string text = hex_records(0, low) + hex_records(0x8000, high) + end_record;
  const Disk disk;
  disk.write_all({{"a/big.hex", text},
                  {"a/big.c", "int main;\n"},
                  {"big.zip", test::pack({{"big.ihx", text}})}});
  const board::Chips chips = disk.open(GENERATE("a/big.hex", "a", "big.zip")).chips;
  CHECK(chips.wiring == board::Wiring::A15);
  CHECK(base::text_of(chips.program) == low);
  CHECK(base::text_of(chips.upper_program) == high);
}

TEST_CASE("Intel HEX that is wrong, or not for this board, is refused with the cause") {
  const std::string first = hex_records(0, "code");
  const std::map<std::string, std::string> texts_by_cause{
      {"demo.hex:2: this record's checksum", first + ":010004007686\n" + end_record},
      {"demo.hex:2: this record is not as long", first + ":020004007684\n" + end_record},
      {"demo.hex:2: this is not a record", first + "hello\n" + end_record},
      {"demo.hex:3: this record lies past FFFF", first + ":020000040001F9\n" + first + end_record},
      {"is cut short", first},
      {"before it has any bytes", end_record},
      {"4C00, where the board has no ROM", first + hex_records(0x4C00, "data") + end_record},
      {"4000, where the board has no ROM", hex_records(0x3FFF, "ab") + end_record},
      {"C000, where the board has no ROM", first + hex_records(0xC000, "data") + end_record}};
  const Disk disk;
  for (const auto& [cause, text] : texts_by_cause) {
    disk.write("demo.hex", text);
    CHECK_THROWS_WITH(disk.open("demo.hex"), contains(cause));
  }
}

} // namespace
} // namespace waka::romset::made_up
