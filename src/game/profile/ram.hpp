// Looking at a program's variables in a snapshot.
#pragma once

#include "board/address_map.hpp"
#include "board/state.hpp"

#include <algorithm>
#include <vector>

namespace waka::game {

/// An address in RAM. One that a profile leaves out reads as zeros.
struct Variable {
  u16 address = 0;

  explicit operator bool() const { return address != 0; }

  Variable operator+(std::size_t offset) const {
    return address == 0 ? *this : Variable{static_cast<u16>(address + offset)};
  }

  u8 byte(const board::State& state) const {
    if (address >= board::work_ram_start) {
      return state.work_ram[address & 0x3FF];
    }
    if (address >= board::colour_ram_start) {
      return state.colour_ram[address & 0x3FF];
    }
    return address == 0 ? 0 : state.tile_ram[address & 0x3FF];
  }

  bool flag(const board::State& state) const { return byte(state) != 0; }

  u16 word(const board::State& state) const {
    return make_word((*this + 1).byte(state), byte(state));
  }
};

/// Tests of single bytes, all of which must pass. One that a profile leaves out never holds.
struct Condition {
  struct Test {
    Variable variable;
    int least;
    int most;
    bool negated;
  };

  std::vector<Test> tests;

  explicit operator bool() const { return !tests.empty(); }

  bool holds(const board::State& state) const {
    return !tests.empty() && std::ranges::all_of(tests, [&](const Test& test) {
      const int value = test.variable.byte(state);
      return (value >= test.least && value <= test.most) != test.negated;
    });
  }
};

/// A byte for `Machine::poke`.
struct RamWrite {
  u16 address;
  u8 value;

  bool operator==(const RamWrite&) const = default;
};

} // namespace waka::game
