// The keys are those that Nicola Salmoria published in MAME.
#include "romset/plus_cipher.hpp"

#include "board/crossed_lines.hpp"

#include <array>
#include <string_view>

namespace waka::romset {
namespace {

struct Key {
  std::array<u8, 8> data_lines;
  u8 inverted; ///< After the lines are crossed.
};

/// Keys a, b and c: while A11 is low, and while it is high.
constexpr std::array<std::array<Key, 3>, 2> keys{{
    {{{{7, 6, 5, 4, 3, 2, 1, 0}, 0x00},
      {{6, 1, 3, 2, 5, 7, 0, 4}, 0x96},
      {{0, 3, 7, 6, 4, 2, 1, 5}, 0xD5}}},
    {{{{7, 6, 5, 4, 3, 2, 1, 0}, 0x28},
      {{6, 1, 5, 2, 3, 7, 0, 4}, 0xBE},
      {{0, 3, 4, 6, 7, 2, 1, 5}, 0xDD}}},
}};

constexpr std::array<u8, 5> choosing_lines{9, 7, 5, 2, 0};

/// The key for each value of those address lines.
constexpr std::string_view chosen_keys = "abcbcacbbabbcacbbbcacbcaacaccbcb";

const Key& key_for(u16 address) {
  const char letter = chosen_keys[board::cross(address, choosing_lines)];
  return keys[address >> 11U & 1U][static_cast<std::size_t>(letter - 'a')];
}

} // namespace

u8 decrypt_plus(u16 address, u8 stored) {
  const Key& key = key_for(address);
  return low_byte(board::cross(stored, key.data_lines) ^ key.inverted);
}

u8 encrypt_plus(u16 address, u8 plain) {
  const Key& key = key_for(address);
  return low_byte(board::uncross(plain ^ key.inverted, key.data_lines));
}

} // namespace waka::romset
