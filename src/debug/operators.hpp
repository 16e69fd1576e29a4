// The operators and the built-in names of expressions.
#pragma once

#include "debug/expression.hpp"

namespace waka::debug {

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

/// Whether it can be part of a number or a name.
constexpr bool in_word(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         std::string_view("_.$?'").find(c) != std::string_view::npos;
}

struct BinaryOperator {
  std::string_view sign;
  int precedence; ///< The higher, the tighter.
  Value (*apply)(Value, Value);
};

/// The operator that `text` begins with, or null.
const BinaryOperator* binary_operator_at(std::string_view text);

/// A register, a flag or a variable such as `frame`, by its name in lower case. Empty if there is
/// none.
Expression built_in_name(std::string_view name);

} // namespace waka::debug
