// The addresses of the patches and traps, and the order of the crossed lines, are those that MAME's
// `pacman` driver documents.
#include "daughterboard.hpp"

#include "crossed_lines.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace waka::board::daughterboard {
namespace {

/// Eight bytes at `address` come from the eight at `source`, in U5.
struct Patch {
  u16 address;
  u16 source;
};

constexpr std::array<Patch, 40> patches{{
    {0x0410, 0x8008}, {0x08E0, 0x81D8}, {0x0A30, 0x8118}, {0x0BD0, 0x80D8}, {0x0C20, 0x8120},
    {0x0E58, 0x8168}, {0x0EA8, 0x8198}, {0x1000, 0x8020}, {0x1008, 0x8010}, {0x1288, 0x8098},
    {0x1348, 0x8048}, {0x1688, 0x8088}, {0x16B0, 0x8188}, {0x16D8, 0x80C8}, {0x16F8, 0x81C8},
    {0x19A8, 0x80A8}, {0x19B8, 0x81A8}, {0x2060, 0x8148}, {0x2108, 0x8018}, {0x21A0, 0x81A0},
    {0x2298, 0x80A0}, {0x23E0, 0x80E8}, {0x2418, 0x8000}, {0x2448, 0x8058}, {0x2470, 0x8140},
    {0x2488, 0x8080}, {0x24B0, 0x8180}, {0x24D8, 0x80C0}, {0x24F8, 0x81C0}, {0x2748, 0x8050},
    {0x2780, 0x8090}, {0x27B8, 0x8190}, {0x2800, 0x8028}, {0x2B20, 0x8100}, {0x2B30, 0x8110},
    {0x2BF0, 0x81D0}, {0x2CC0, 0x80D0}, {0x2CD8, 0x80E0}, {0x2CF0, 0x81E0}, {0x2D60, 0x8160},
}};

constexpr u16 on_trap = 0x3FF8;
constexpr std::array<u16, 7> off_traps{0x0038, 0x03B0, 0x1600, 0x2120, 0x3FF0, 0x8000, 0x97F0};

constexpr std::array<u8, 11> u5_address_lines{8, 7, 5, 9, 10, 6, 3, 4, 2, 1, 0};
constexpr std::array<u8, 12> u6_u7_address_lines{11, 3, 7, 9, 10, 8, 6, 5, 4, 2, 1, 0};
constexpr std::array<u8, 8> data_lines{0, 4, 5, 7, 6, 3, 2, 1};

constexpr unsigned u5_start = 0x0000;
constexpr unsigned u6_start = 0x1000;
constexpr unsigned u7_start = 0x3000;

constexpr u16 block_of(u16 address) {
  return address & 0xFFF8;
}

} // namespace

std::optional<u16> own_offset(u16 address) {
  const auto patch = std::ranges::find(patches, block_of(address), &Patch::address);
  if (patch != patches.end()) {
    address = patch->source | (address & 7);
  }
  if (address >= 0x3000 && address < 0x4000) {
    return static_cast<u16>(u7_start + cross(address, u6_u7_address_lines));
  }
  if (address >= 0x8000 && address < 0x8800) {
    return static_cast<u16>(u5_start + cross(address, u5_address_lines));
  }
  if (address >= 0x8800 && address < 0x9800) {
    return static_cast<u16>(u6_start + cross(address, u6_u7_address_lines));
  }
  return std::nullopt;
}

u8 decoded_byte(const Chips& chips, u16 address) {
  const auto offset = own_offset(address);
  return offset ? low_byte(cross(chips.upper_program[*offset], data_lines))
                : chips.program[address & 0x3FFF];
}

u8 scrambled(u8 byte) {
  return low_byte(uncross(byte, data_lines));
}

std::optional<bool> trap_at(u16 address) {
  if (block_of(address) == on_trap) {
    return true;
  }
  if (std::ranges::find(off_traps, block_of(address)) != off_traps.end()) {
    return false;
  }
  return std::nullopt;
}

} // namespace waka::board::daughterboard
