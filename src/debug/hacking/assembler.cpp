#include "debug/hacking/assembler.hpp"

#include "base/error.hpp"
#include "debug/expression.hpp"
#include "debug/hacking/encodings.hpp"
#include "debug/operators.hpp"
#include "debug/words.hpp"

#include <fmt/core.h>

#include <array>

namespace waka::debug {
namespace {

constexpr std::array<std::string_view, 22> operand_registers{
    "a",  "b",  "c",  "d",  "e",   "f",  "h",  "l",   "i",   "r",   "af",
    "bc", "de", "hl", "sp", "af'", "ix", "iy", "ixh", "ixl", "iyh", "iyl"};

bool names_register(std::string_view lower) {
  return std::ranges::find(operand_registers, lower) != operand_registers.end();
}

bool in_operand_word(char c) {
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         std::string_view("_.$?").find(c) != std::string_view::npos;
}

/// The length of the quoted text at `at`, with its quotes; or 0. The quote of `af'` opens none.
std::size_t quoted_length(std::string_view text, std::size_t at) {
  if ((text[at] != '"' && text[at] != '\'') || (at > 0 && in_operand_word(text[at - 1]))) {
    return 0;
  }
  const std::size_t end = text.find(text[at], at + 1);
  if (end == std::string_view::npos) {
    throw InputError(fmt::format("{} lacks its closing quote", base::printable(text.substr(at))));
  }
  return end + 1 - at;
}

/// The trimmed pieces between separators that are not quoted, up to any comment.
std::vector<std::string_view> split_unquoted(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  std::size_t at = 0;
  for (; at < text.size() && text[at] != ';';
       at += std::max<std::size_t>(quoted_length(text, at), 1)) {
    if (text[at] == separator) {
      pieces.push_back(base::trim(text.substr(start, at - start)));
      start = at + 1;
    }
  }
  pieces.push_back(base::trim(text.substr(start, at - start)));
  return pieces;
}

/// In lower case, and without spaces.
std::string squeezed(std::string_view text) {
  std::string plain = base::to_lower(text);
  std::erase(plain, ' ');
  return plain;
}

/// What is inside `(x)`. Nothing for `(x)+(y)`, which is a number.
std::optional<std::string_view> inside_brackets(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += (text[at] == '(' ? 1 : 0) - (text[at] == ')' ? 1 : 0);
    if (depth == 0) {
      return at > 0 && at + 1 == text.size() ? std::optional(base::trim(text.substr(1, at - 1)))
                                             : std::nullopt;
    }
  }
  return std::nullopt;
}

bool is_indexed(std::string_view inside) {
  const std::string plain = squeezed(inside);
  return (inside.size() >= 2 && (plain.starts_with("ix") || plain.starts_with("iy"))) &&
         (plain.size() == 2 || plain[2] == '+' || plain[2] == '-');
}

bool has_shape(const OperandPattern& pattern, std::string_view operand) {
  using enum OperandPattern::Kind;
  const auto inside = inside_brackets(operand);
  switch (pattern.kind) {
  case Name: return squeezed(operand) == pattern.name;
  case Indexed:
    return inside && is_indexed(*inside) && base::to_lower(*inside).starts_with(pattern.name);
  case Port:
  case Memory: return inside && !is_indexed(*inside) && !names_register(squeezed(*inside));
  default: return !inside && !names_register(squeezed(operand));
  }
}

bool ends_in_operand(std::string_view expression) {
  return !expression.empty() &&
         (in_operand_word(expression.back()) ||
          std::string_view(")]}").find(expression.back()) != std::string_view::npos);
}

bool is_directive(std::string_view word) {
  return word == "db" || word == "defb" || word == "dw" || word == "defw";
}

/// One pass over the text. In the first, a number that is not known yet counts as 0.
class AssemblerPass {
public:
  AssemblerPass(u16 origin, const symbols::Table& symbols, const board::Machine& machine, bool last)
      : origin_(origin), symbols_(symbols), machine_(machine), last_(last) {}

  Assembled run(std::string_view text) {
    for (const std::string_view line : base::split(text, '\n')) {
      const auto statements = split_unquoted(line, ':');
      for (const std::string_view& statement : statements) {
        add_statement(statement, &statement != &statements.back());
      }
    }
    return std::move(result_);
  }

private:
  void add_statement(std::string_view statement, bool before_colon) {
    here_ = static_cast<u16>(origin_ + result_.bytes.size());
    const auto [word, rest] = first_word(statement);
    const std::string mnemonic = base::to_lower(word);
    const auto operands =
        rest.empty() ? std::vector<std::string_view>() : split_unquoted(rest, ',');
    if (is_directive(mnemonic)) {
      add_data(operands, mnemonic.ends_with('w'));
    } else if (!encodings_of(mnemonic).empty()) {
      add_instruction(mnemonic, operands, statement);
    } else if (before_colon && rest.empty() && !word.empty()) {
      add_label(word);
    } else if (!word.empty()) {
      throw InputError(fmt::format("the Z80 has no instruction '{}'", base::printable(word, 40)));
    }
  }

  void add_label(std::string_view name) {
    if (!is_symbol_name(name)) {
      throw InputError(fmt::format("'{}' cannot be a label", base::printable(name, 40)));
    }
    if (!result_.labels.emplace(name, here_).second) {
      throw InputError(fmt::format("the label '{}' is there twice", name));
    }
  }

  void add_data(std::span<const std::string_view> operands, bool words) {
    if (operands.empty()) {
      throw InputError("give the data, as in 'db $FF, \"text\"'");
    }
    result_.has_data = true;
    for (const std::string_view operand : operands) {
      if (words) {
        const u16 word = word_of(operand, Notation::Number);
        result_.bytes.push_back(low_byte(word));
        result_.bytes.push_back(high_byte(word));
      } else if (!operand.empty() && quoted_length(operand, 0) == operand.size()) {
        std::ranges::copy(base::bytes_of(operand.substr(1, operand.size() - 2)),
                          std::back_inserter(result_.bytes));
      } else {
        result_.bytes.push_back(byte_of(operand));
      }
    }
  }

  void add_instruction(const std::string& mnemonic, std::vector<std::string_view> operands,
                       std::string_view statement) {
    const Encoding* encoding = choose(mnemonic, operands);
    if (!encoding && names_a_or_not(mnemonic, operands)) {
      encoding = choose(mnemonic, operands);
    }
    if (!encoding) {
      throw InputError(fmt::format("the Z80 has no instruction '{}'", base::printable(statement)));
    }
    base::Bytes bytes = encoding->bytes;
    for (std::size_t i = 0; i < operands.size(); ++i) {
      fill_in(encoding->operands[i], operands[i], bytes);
    }
    std::ranges::copy(bytes, std::back_inserter(result_.bytes));
  }

  /// People write both `sub a,b` and `add b`. This gives the other spelling, if there is one.
  static bool names_a_or_not(std::string_view mnemonic, std::vector<std::string_view>& operands) {
    constexpr std::array<std::string_view, 8> arithmetic{"add", "adc", "sub", "sbc",
                                                         "and", "xor", "or",  "cp"};
    if (std::ranges::find(arithmetic, mnemonic) == arithmetic.end() || operands.empty()) {
      return false;
    }
    if (operands.size() == 1) {
      operands.insert(operands.begin(), "a");
    } else if (squeezed(operands[0]) == "a") {
      operands.erase(operands.begin());
    }
    return true;
  }

  const Encoding* choose(std::string_view mnemonic, std::span<const std::string_view> operands) {
    const auto agrees = [this](const OperandPattern& pattern, std::string_view operand) {
      return pattern.kind != OperandPattern::Kind::Constant || !last_ ||
             value_of(operand, Notation::Number) == static_cast<Value>(pattern.constant);
    };
    for (const Encoding& encoding : encodings_of(mnemonic)) {
      if (std::ranges::equal(encoding.operands, operands, has_shape) &&
          std::ranges::equal(encoding.operands, operands, agrees)) {
        return &encoding;
      }
    }
    return nullptr;
  }

  void fill_in(const OperandPattern& pattern, std::string_view operand, base::Bytes& bytes) const {
    using enum OperandPattern::Kind;
    const std::string_view text = inside_brackets(operand).value_or(operand);
    switch (pattern.kind) {
    case Name:
    case Constant: break;
    case Byte:
    case Port: bytes[pattern.offset] = byte_of(text); break;
    case Relative: bytes[pattern.offset] = distance_to(text); break;
    case Indexed:
      bytes[pattern.offset] = static_cast<u8>(
          value_in(fmt::format("0{}", text.substr(2)), Notation::Number, -0x80, 0x7F));
      break;
    default:
      const u16 word = word_of(text, pattern.kind == Word ? Notation::Number : Notation::Address);
      bytes[pattern.offset] = low_byte(word);
      bytes[pattern.offset + 1] = high_byte(word);
    }
  }

  u8 distance_to(std::string_view text) const {
    const u16 target = word_of(text, Notation::Address);
    const auto distance = static_cast<std::int16_t>(target - here_ - 2);
    if (last_ && (distance < -0x80 || distance > 0x7F)) {
      throw InputError(fmt::format("${:04X} is too far from ${:04X} for a relative jump; use jp",
                                   target, here_));
    }
    return static_cast<u8>(distance);
  }

  u8 byte_of(std::string_view text) const {
    return static_cast<u8>(value_in(text, Notation::Number, -0x80, 0xFF));
  }

  u16 word_of(std::string_view text, Notation notation) const {
    return static_cast<u16>(value_in(text, notation, -0x8000, 0xFFFF));
  }

  Value value_in(std::string_view text, Notation notation, Value least, Value most) const {
    const Value value = last_ ? value_of(text, notation) : 0;
    if (value < least || value > most) {
      throw InputError(fmt::format("use a number from {} to {}, not {}", least, most, value));
    }
    return value;
  }

  /// Puts what only an assembler knows into the debugger's terms, and evaluates that.
  Value value_of(std::string_view text, Notation notation) const {
    std::string expression;
    for (std::size_t at = 0; at < text.size();) {
      const auto [translated, length] = translate(text, at, ends_in_operand(expression));
      expression += translated;
      at += length;
    }
    return parse_expression(expression, symbols_, notation)({machine_});
  }

  /// The token at `at` in the debugger's terms, and its length in `text`.
  std::pair<std::string, std::size_t> translate(std::string_view text, std::size_t at,
                                                bool after_operand) const {
    const std::string_view rest = text.substr(at);
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, in_operand_word));
    if (!word.empty()) {
      return {term_for(word), word.size()};
    }
    if (quoted_length(text, at) == 3) {
      return {std::to_string(static_cast<u8>(rest[1])), 3};
    }
    if (!after_operand && (rest.starts_with("%0") || rest.starts_with("%1"))) {
      const std::size_t length = std::min(rest.find_first_not_of("01", 1), rest.size());
      return {binary(rest.substr(1, length - 1)), length};
    }
    const bool parts_words = after_operand && rest.size() > 1 && in_operand_word(rest[1]);
    const bool means_nothing =
        rest[0] == '@' || (rest[0] == '+' && !after_operand) || (rest[0] == ' ' && !parts_words);
    return {std::string(means_nothing ? 0 : 1, rest[0]), 1};
  }

  std::string term_for(std::string_view word) const {
    const bool built_in = static_cast<bool>(built_in_name(base::to_lower(word)));
    if (word == "$") {
      return fmt::format("${:04X}", here_);
    }
    if (built_in && !symbols_.find(word)) {
      throw InputError(fmt::format("'{}' is not a symbol, so it cannot be part of a number", word));
    }
    return fmt::format("{}{}", built_in ? "@" : "", word);
  }

  static std::string binary(std::string_view digits) {
    if (digits.size() > 16) {
      throw InputError("a binary number has at most 16 digits");
    }
    return fmt::format("${:X}", std::stoul(std::string(digits), nullptr, 2));
  }

  u16 origin_;
  const symbols::Table& symbols_;
  const board::Machine& machine_;
  bool last_;
  u16 here_ = 0;
  Assembled result_;
};

} // namespace

Assembled assemble(std::string_view text, u16 address, const symbols::Table& symbols,
                   const board::Machine& machine) {
  std::string plain(text);
  std::ranges::replace(plain, '\t', ' ');
  const Assembled draft = AssemblerPass(address, symbols, machine, false).run(plain);
  if (draft.labels.empty()) {
    return AssemblerPass(address, symbols, machine, true).run(plain);
  }
  symbols::Table with_labels = symbols;
  for (const auto& [name, value] : draft.labels) {
    with_labels.add_label(name, value);
  }
  return AssemblerPass(address, with_labels, machine, true).run(plain);
}

} // namespace waka::debug
