#pragma once

#include "board/machine.hpp"
#include "symbols/table.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace waka::debug {

using Value = std::int64_t;

struct StackFrame;

/// What an expression can look at.
struct Scope {
  const board::Machine& machine;
  board::BusCycle access{};          ///< The one that set off a watchpoint.
  const StackFrame* frame = nullptr; ///< Whose locals it sees, if not the innermost one's.

  /// Is set if a C variable that it needs has no known value. That counts as 0.
  std::string* why_unknown = nullptr;
};

/// Which variables of a C program an expression can name, besides the globals.
struct Names {
  std::optional<u16> pc{};      ///< Those that are in scope there.
  bool variables_first = false; ///< They hide registers and symbols of the same name.
};

/// C's integer expressions over registers, symbols, C variables, `[byte]` and `{word}`. Evaluating
/// one cannot fail, and changes nothing.
using Expression = std::function<Value(const Scope&)>;

/// A number is decimal, unless it is written `$4E00`, `0x4E00` or `4E00h`. In an address, which
/// includes what is between brackets, four bare digits are hexadecimal too, and a C variable stands
/// for its place.
enum class Notation : u8 { Number, Address };

/// Throws an `InputError` whose last two lines repeat the text and point at the fault.
Expression parse_expression(std::string_view text, const symbols::Table& symbols,
                            Notation notation = Notation::Number, Names names = {});

/// Throws an `InputError` if it needs a value that is not known.
Value evaluate(const Expression& expression, Scope scope);

/// Parses an address and evaluates it.
u16 evaluate_address(std::string_view text, const symbols::Table& symbols,
                     const board::Machine& machine);

/// Says how the numbers in `text` that are addresses, and that look like hexadecimal but are not,
/// were read: "38 is $0026". It is empty if there are none.
std::string decimal_addresses(std::string_view text, Notation notation = Notation::Number);

/// Whether an expression would take `text` as the name of a symbol.
bool is_symbol_name(std::string_view text);

u16 peek_word(const board::Machine& machine, u16 address);

} // namespace waka::debug
