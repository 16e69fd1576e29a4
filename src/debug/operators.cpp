#include "debug/operators.hpp"

#include "debug/registers.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace waka::debug {
namespace {

template <class Operation> Value exactly(Value a, Value b) {
  return static_cast<Value>(Operation{}(a, b));
}

/// Overflow wraps round.
template <class Operation> Value wrapping(Value a, Value b) {
  return static_cast<Value>(Operation{}(static_cast<u64>(a), static_cast<u64>(b)));
}

Value quotient(Value a, Value b) {
  return b == 0 || b == -1 ? wrapping<std::multiplies<>>(a, b) : a / b;
}

Value modulo(Value a, Value b) {
  return b == 0 || b == -1 ? 0 : a % b;
}

Value shift_left(Value a, Value b) {
  return b < 0 || b > 63 ? 0 : a << b;
}

Value shift_right(Value a, Value b) {
  return b < 0 || b > 63 ? 0 : a >> b;
}

/// Longer signs come first. Unlike in C, `f & 1 == 1` tests a bit.
constexpr auto binary_operators = std::to_array<BinaryOperator>({
    {"||", 1, exactly<std::logical_or<>>},
    {"&&", 2, exactly<std::logical_and<>>},
    {"==", 3, exactly<std::equal_to<>>},
    {"!=", 3, exactly<std::not_equal_to<>>},
    {"<=", 4, exactly<std::less_equal<>>},
    {">=", 4, exactly<std::greater_equal<>>},
    {"<<", 8, shift_left},
    {">>", 8, shift_right},
    {"<", 4, exactly<std::less<>>},
    {">", 4, exactly<std::greater<>>},
    {"|", 5, exactly<std::bit_or<>>},
    {"^", 6, exactly<std::bit_xor<>>},
    {"&", 7, exactly<std::bit_and<>>},
    {"+", 9, wrapping<std::plus<>>},
    {"-", 9, wrapping<std::minus<>>},
    {"*", 10, wrapping<std::multiplies<>>},
    {"/", 10, quotient},
    {"%", 10, modulo},
});

struct BuiltInVariable {
  std::string_view name;
  u64 (*read)(const Scope&);
};

constexpr auto built_in_variables = std::to_array<BuiltInVariable>({
    {"frame", [](const Scope& s) { return s.machine.state().frame(); }},
    {"t", [](const Scope& s) { return s.machine.state().now(); }},
    {"line", [](const Scope& s) -> u64 { return video::beam_at(s.machine.state().now()).line; }},
    {"address", [](const Scope& s) -> u64 { return s.access.address; }},
    {"value", [](const Scope& s) -> u64 { return s.access.data; }},
    {"old", [](const Scope& s) -> u64 { return s.access.replaced; }},
});

} // namespace

const BinaryOperator* binary_operator_at(std::string_view text) {
  const auto found = std::ranges::find_if(
      binary_operators, [&](const BinaryOperator& known) { return text.starts_with(known.sign); });
  return found == binary_operators.end() ? nullptr : &*found;
}

Expression built_in_name(std::string_view name) {
  if (const RegisterField* field = find_register(name)) {
    return [field](const Scope& scope) { return field->read(scope.machine.state().cpu.registers); };
  }
  const auto variable = std::ranges::find(built_in_variables, name, &BuiltInVariable::name);
  if (variable == built_in_variables.end()) {
    return {};
  }
  return [read = variable->read](const Scope& scope) { return static_cast<Value>(read(scope)); };
}

} // namespace waka::debug
