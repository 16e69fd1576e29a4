// The types and variables of a C program.
#pragma once

#include "z80/types.hpp"

#include <memory>
#include <string>
#include <vector>

namespace waka::symbols {

struct Type {
  enum class Kind : u8 { Void, Integer, Bool, Float, BitField, Pointer, Array, Struct, Function };

  Kind kind = Kind::Void;
  u16 size = 0; ///< In bytes.
  bool is_signed = false;
  u16 count = 0; ///< An array's elements, or a bit field's bits.
  u8 first_bit = 0;
  std::shared_ptr<const Type> inner{}; ///< The element, the target or the result.
  std::string tag{};                   ///< A struct's or a union's. Empty if it has none.
  std::string layout{};                ///< What `SourceMap::members_of` finds it by.
  bool is_union = false;

  /// As a cast spells it: "unsigned char[3]", "struct Ball *".
  std::string name() const;
};

struct Member {
  std::string name;
  u16 offset = 0;
  Type type;
};

/// Where a value is.
struct Storage {
  enum class Kind : u8 { Unknown, Memory, Stack, Registers };

  Kind kind = Kind::Unknown;

  /// On the stack, a parameter's counts up from the return address. A local's is negative, and
  /// counts down from the registers that the function saves.
  u16 address = 0;

  std::vector<std::string> registers{}; ///< One for each byte, the lowest first: "e", "d".
  std::string why_unknown{};
};

inline Storage unknown_storage(std::string why) {
  return {.why_unknown = std::move(why)};
}

struct Variable {
  std::string name;
  Type type;
  Storage storage;
  std::string module{}; ///< Of one that is static outside any function.

  // For a local: the lines of its block, and how deep that is.
  unsigned first_line = 0;
  unsigned last_line = ~0U;
  unsigned depth = 0;
};

struct Function {
  std::string name;
  std::string module;
  u16 entry = 0;
  u16 body = 0; ///< Past the code that makes its frame.
  u16 last = 0; ///< Its last instruction.
  std::vector<Variable> locals{};
  u16 locals_size = 0; ///< What they and the compiler's own temporaries take of the stack.
};

} // namespace waka::symbols
