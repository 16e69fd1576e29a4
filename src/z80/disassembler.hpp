// Machine code to text, in Zilog's mnemonics: `ld (ix+$05),$FF`.
#pragma once

#include "types.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace waka::z80 {

/// `LD rr,(nn)` after ED, behind an index prefix that does nothing.
inline constexpr std::size_t max_instruction_length = 5;

/// Where control can go, besides the next instruction.
enum class Flow : u8 {
  Next,
  Jump,   ///< JP, JR and DJNZ.
  Call,   ///< CALL and RST.
  Return, ///< RET, RETI and RETN.
  Repeat, ///< A block instruction that runs itself again.
  Halt,
};

struct Instruction {
  std::string text;
  unsigned length = 0;
  unsigned t_states = 0;       ///< Without wait states, when a condition fails or a repeat ends.
  unsigned t_states_taken = 0; ///< The same when it holds, or the repeat goes on.
  Flow flow = Flow::Next;
  bool conditional = false;
  std::optional<u16> target; ///< Of a jump, call or repeat, unless it comes from a register.
  bool documented = true;    ///< Whether Zilog lists it, and these are the bytes `text` gives.
};

/// What an instruction does with a 16-bit number.
enum class WordUse : u8 {
  Target,    ///< `call nn`
  Memory,    ///< `ld a,(nn)`
  Immediate, ///< `ld hl,nn`, which may or may not be an address.
};

/// Gives the label to print in place of a number, or an empty string to keep the number.
using Labels = std::function<std::string(u16 value, WordUse use)>;

/// Decodes the instruction at the start of `bytes`, which lie at `address`. Bytes past the end
/// read as 0, and then `length` exceeds `bytes.size()`. An index prefix belongs to the instruction
/// after it, even where it changes nothing; before another one, it stands alone as `db`.
Instruction disassemble(std::span<const u8> bytes, u16 address, const Labels& labels = {});

} // namespace waka::z80
