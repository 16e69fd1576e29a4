// The instruction set as the assembler sees it. It is learned from the disassembler, so the two
// cannot disagree.
#pragma once

#include "base/bytes.hpp"

#include <span>
#include <string>

namespace waka::debug {

struct OperandPattern {
  enum class Kind : u8 {
    Name,     ///< `a`, `nz`, `(hl)`
    Constant, ///< A number that is part of the opcode: `bit 3`, `rst $38`
    Byte,
    Word,
    Target,   ///< Of JP or CALL.
    Relative, ///< Of JR or DJNZ.
    Port,     ///< `(n)`
    Memory,   ///< `(nn)`
    Indexed,  ///< `(ix+d)`
  };

  Kind kind = Kind::Name;
  std::string name{}; ///< For `Indexed`, the register's.
  u64 constant = 0;
  std::size_t offset = 0; ///< Of its number in the instruction.
};

struct Encoding {
  base::Bytes bytes;
  std::vector<OperandPattern> operands;
};

/// None for a word that is no mnemonic. The one that assemblers choose comes before its duplicates.
std::span<const Encoding> encodings_of(std::string_view mnemonic);

} // namespace waka::debug
