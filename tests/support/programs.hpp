// Small programs and chips for tests.
#pragma once

#include "board/chips.hpp"

#include <cstddef>
#include <initializer_list>
#include <random>
#include <span>
#include <string_view>
#include <vector>

namespace waka::test {

/// The same numbers on every platform, which the standard's distributions do not promise.
class Random {
public:
  explicit Random(u32 seed) : engine_(seed) {}

  unsigned below(std::size_t limit) { return static_cast<unsigned>(engine_() % limit); }
  bool one_in(unsigned odds) { return below(odds) == 0; }
  u8 byte() { return low_byte(below(0x100)); }
  void fill(std::span<u8> bytes);

private:
  std::mt19937 engine_;
};

/// Z80 machine code, put together an instruction at a time.
class Code {
public:
  Code() = default;
  Code(std::initializer_list<u8> bytes) : bytes_(bytes) {}

  Code& add(const Code& more);

  /// An opcode and its 16-bit operand.
  Code& add(u8 opcode, unsigned word) { return add({opcode, low_byte(word), high_byte(word)}); }

  /// LD A,value and LD (address),A: 20 T.
  Code& store(unsigned address, unsigned value);

  /// NOPs up to `address`.
  Code& pad_to(unsigned address);

  /// JR to itself.
  Code& spin() { return add({0x18, 0xFE}); }

  unsigned size() const { return static_cast<unsigned>(bytes_.size()); }
  std::span<const u8> bytes() const { return bytes_; }

private:
  std::vector<u8> bytes_;
};

/// The start of a program that keeps in step with the frames. What is added to it runs from
/// power-on, in interrupt mode 1 with the stack at the top of work RAM.
Code frame_paced_program();

/// RST 08. In such a program it feeds the watchdog, and halts until the next VBLANK. Changes AF.
inline constexpr u8 next_frame = 0xCF;

/// Puts `code` at address 0 of `chips`, which by default are all zeros: NOPs, black and silence.
board::Chips chips_with(const Code& code, board::Chips chips = {});

/// Noise in every chip.
board::Chips random_chips(u32 seed, board::Wiring wiring = board::Wiring::Plain);

/// The chips of the program in `roms/NAME`.
board::Chips bundled_chips(std::string_view name);

} // namespace waka::test
