#include "debug/expression.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "debug/operators.hpp"
#include "debug/source/places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace waka::debug {
namespace {

/// This also bounds how deep parsing and evaluation recurse.
constexpr std::size_t longest_expression = 400;

Expression constant(u64 value) {
  return [value](const Scope&) { return static_cast<Value>(value); };
}

class ExpressionParser {
public:
  ExpressionParser(std::string_view text, const symbols::Table& symbols, Notation notation,
                   Names names)
      : text_(text), symbols_(symbols), notation_(notation), names_(names) {}

  Expression parse() {
    Expression whole = binary(1);
    if (!rest().empty()) {
      fail(rest().front() == '=' ? "use == to compare" : "expected an operator");
    }
    return whole;
  }

private:
  Expression binary(int least_precedence) {
    Expression left = unary();
    for (const BinaryOperator* next = binary_operator_at(rest());
         next && next->precedence >= least_precedence; next = binary_operator_at(rest())) {
      place_ += next->sign.size();
      Expression right = binary(next->precedence + 1);
      left = [apply = next->apply, a = std::move(left), b = std::move(right)](const Scope& scope) {
        return apply(a(scope), b(scope));
      };
    }
    return left;
  }

  Expression unary() {
    if (accept('-')) {
      return
          [a = unary()](const Scope& s) { return static_cast<Value>(0 - static_cast<u64>(a(s))); };
    }
    if (accept('~')) {
      return [a = unary()](const Scope& s) { return ~a(s); };
    }
    if (accept('!')) {
      return [a = unary()](const Scope& s) { return a(s) == 0 ? 1 : 0; };
    }
    if (accept('(')) {
      return enclosed(')', notation_);
    }
    if (accept('[')) {
      return [a = enclosed(']', Notation::Address)](const Scope& s) {
        return s.machine.peek(static_cast<u16>(a(s)));
      };
    }
    if (accept('{')) {
      return [a = enclosed('}', Notation::Address)](const Scope& s) {
        return peek_word(s.machine, static_cast<u16>(a(s)));
      };
    }
    Expression named = variable();
    return named ? std::move(named) : operand();
  }

  /// Empty unless a C variable comes next.
  Expression variable() {
    std::string_view ahead = rest();
    const bool wants_address = ahead.starts_with('&');
    ahead.remove_prefix(wants_address ? 1 : 0);
    auto found = take_place(ahead, symbols_, names_);
    if (!found) {
      return {};
    }
    place_ = static_cast<std::size_t>(ahead.data() - text_.data());
    return wants_address || notation_ == Notation::Address ? address_of(std::move(*found))
                                                           : value_at(std::move(*found));
  }

  Expression enclosed(char closer, Notation inside) {
    const Notation outside = std::exchange(notation_, inside);
    Expression contents = binary(1);
    if (!accept(closer)) {
      fail(fmt::format("expected {}", closer));
    }
    notation_ = outside;
    return contents;
  }

  Expression operand() {
    const bool only_symbol = accept('@');
    const std::string_view ahead = rest();
    const std::string_view word(ahead.begin(), std::ranges::find_if_not(ahead, in_word));
    if (word.empty()) {
      fail("expected a number, a register or a symbol");
    }
    Expression meaning = only_symbol ? Expression() : built_in_name(base::to_lower(word));
    if (!meaning) {
      auto symbol = symbols_.find(word);
      if (const auto* function = symbol ? nullptr : symbols_.source().find_function(word)) {
        symbol = function->entry;
      }
      meaning = constant(symbol ? *symbol : number(word));
    }
    place_ += word.size();
    return meaning;
  }

  u64 number(std::string_view word) const {
    const bool four_digits = word.size() == 4 && notation_ == Notation::Address;
    const std::string lower = base::to_lower(word);
    const bool marked = lower.starts_with('$') || lower.starts_with("0x") ||
                        (is_digit(lower.front()) && lower.ends_with('h'));
    const auto hex = base::parse_hex(word);
    if (const auto value = marked || four_digits ? hex : base::parse_decimal(word)) {
      return *value;
    }
    if (marked || is_digit(word.front())) {
      fail(hex ? fmt::format("write hexadecimal as ${}", word) : "this is not a number");
    }
    fail(fmt::format("there is no register or symbol '{}'", word));
  }

  std::string_view rest() {
    place_ = std::min(text_.find_first_not_of(" \t", place_), text_.size());
    return text_.substr(place_);
  }

  bool accept(char sign) {
    const bool found = rest().starts_with(sign);
    place_ += found ? 1 : 0;
    return found;
  }

  [[noreturn]] void fail(const std::string& cause) const {
    const std::size_t column = base::printable(text_.substr(0, place_), longest_expression).size();
    throw InputError(fmt::format("{}\n  {}\n  {}^", cause,
                                 base::printable(text_, longest_expression),
                                 std::string(column, ' ')));
  }

  std::string_view text_;
  const symbols::Table& symbols_;
  Notation notation_;
  Names names_;
  std::size_t place_ = 0;
};

} // namespace

Expression parse_expression(std::string_view text, const symbols::Table& symbols, Notation notation,
                            Names names) {
  if (text.size() > longest_expression) {
    throw InputError(fmt::format("an expression has at most {} characters", longest_expression));
  }
  return ExpressionParser(text, symbols, notation, names).parse();
}

Value evaluate(const Expression& expression, Scope scope) {
  std::string why;
  scope.why_unknown = &why;
  const Value value = expression(scope);
  if (!why.empty()) {
    throw InputError(fmt::format("a variable's value is not known: {}", why));
  }
  return value;
}

u16 evaluate_address(std::string_view text, const symbols::Table& symbols,
                     const board::Machine& machine) {
  const Value address = evaluate(
      parse_expression(text, symbols, Notation::Address, {machine.state().cpu.registers.pc}),
      {machine});
  if (address < 0 || address > 0xFFFF) {
    throw InputError(fmt::format("{} is outside $0000-$FFFF", base::printable(text)));
  }
  return static_cast<u16>(address);
}

std::string decimal_addresses(std::string_view text, Notation notation) {
  std::string note;
  bool begins_address = notation == Notation::Address;
  while (!(text = base::trim(text)).empty()) {
    const std::string_view word(text.begin(), std::ranges::find_if_not(text, in_word));
    for (const std::string_view bound : base::words(word, ".")) {
      const auto number = base::parse_decimal(bound);
      if (begins_address && number >= 10U && bound.size() < 4) {
        note += fmt::format("{}{} is ${:04X}", note.empty() ? "" : ", ", bound, *number);
      }
    }
    begins_address = text.front() == '[' || text.front() == '{';
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return note;
}

bool is_symbol_name(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) && text.front() != '$' &&
         std::ranges::all_of(text, in_word) && !built_in_name(base::to_lower(text));
}

u16 peek_word(const board::Machine& machine, u16 address) {
  return make_word(machine.peek(static_cast<u16>(address + 1)), machine.peek(address));
}

} // namespace waka::debug
