// Text to machine code, in the mnemonics that the disassembler prints.
#pragma once

#include "base/bytes.hpp"
#include "board/machine.hpp"
#include "symbols/table.hpp"

#include <map>
#include <string>

namespace waka::debug {

struct Assembled {
  base::Bytes bytes;
  std::map<std::string, u16> labels; ///< Those that the text defines.
  bool has_data = false;             ///< Whether any of the bytes are from `db` or `dw`.
};

/// `text` is instructions, `db` and `dw`, parted by colons or line ends; `name:` defines a label.
/// Operands are the debugger's expressions without registers, and `$` is the instruction's own
/// address. `machine` answers their `[byte]` and `{word}`. Throws an `InputError`.
Assembled assemble(std::string_view text, u16 address, const symbols::Table& symbols,
                   const board::Machine& machine);

} // namespace waka::debug
