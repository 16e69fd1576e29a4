// What a profile tells those who change a program: its self-test, and its cheats.
#pragma once

#include "base/bytes.hpp"
#include "board/roms.hpp"

#include <string>
#include <vector>

namespace waka::game {

/// The bytes at `first`, `first + step` and so on up to `last` must add up to `total`, modulo 256.
struct RomSum {
  u16 first = 0;
  u16 last = 0;
  u16 step = 1;
  u8 total = 0;
  u16 spare = 0; ///< One of them, which is there only to make up the sum.

  /// What must be added to the spare byte.
  u8 shortfall(const board::Roms& roms) const;
};

/// "$0000-$0FFF and $2000-$2FFF": where sums are wrong. Empty if none is.
std::string wrong_sums(std::span<const RomSum> sums, const board::Roms& roms);

struct Cheat {
  /// ROM is patched, and RAM is written again in every frame.
  struct Write {
    u16 address;
    u8 value;
  };

  std::string name; ///< In lower case.
  std::string title;
  std::vector<Write> writes;
};

class ProfileNode;

std::vector<RomSum> read_self_test(const ProfileNode& table);
std::vector<Cheat> read_cheats(const ProfileNode& list);

} // namespace waka::game
