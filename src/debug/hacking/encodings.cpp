#include "debug/hacking/encodings.hpp"

#include "base/text.hpp"
#include "debug/words.hpp"
#include "z80/disassembler.hpp"
#include "z80/opcode.hpp"

#include <map>

namespace waka::debug {
namespace {

using EncodingTable = std::map<std::string, std::vector<Encoding>, std::less<>>;

/// These stand in the operands' places, and show in the text which operand is where.
constexpr u8 first_marker = 0x51;
constexpr u8 second_marker = 0x62;

OperandPattern pattern_of(std::string_view text, const z80::Instruction& instruction,
                          std::size_t marker_offset) {
  using enum OperandPattern::Kind;
  if (text.ends_with("+$51)")) {
    return {Indexed, std::string(text.substr(1, 2)), 0, marker_offset};
  }
  const bool bracketed = text.starts_with('(');
  const auto number = base::parse_hex(bracketed ? text.substr(1, text.size() - 2) : text);
  if (!number || text.find_first_of("$0123456789") == std::string_view::npos) {
    return {Name, std::string(text)};
  }
  OperandPattern pattern{Constant, "", *number, marker_offset};
  if (*number == make_word(second_marker, first_marker)) {
    const auto plain = instruction.target ? Target : Word;
    pattern.kind = bracketed ? Memory : plain;
  } else if (*number == first_marker || *number == second_marker) {
    pattern.kind = bracketed ? Port : Byte;
    pattern.offset = instruction.length - 1;
  } else if (instruction.flow == z80::Flow::Jump) {
    pattern.kind = Relative;
  }
  return pattern;
}

void learn_page(EncodingTable& table, const base::Bytes& prefix, bool documented) {
  const bool opcode_last = prefix.size() == 2;
  for (unsigned opcode = 0; opcode < 0x100; ++opcode) {
    base::Bytes bytes = prefix;
    const base::Bytes rest = opcode_last
                                 ? base::Bytes{first_marker, low_byte(opcode)}
                                 : base::Bytes{low_byte(opcode), first_marker, second_marker};
    std::ranges::copy(rest, std::back_inserter(bytes));
    const z80::Instruction instruction = z80::disassemble(bytes, 0);
    const bool on_index_page = prefix.size() == 1 && z80::is_index_prefix(prefix[0]);
    const bool begins_page = (prefix.empty() || on_index_page) &&
                             (opcode == z80::prefix_bit || opcode == z80::prefix_extended ||
                              z80::is_index_prefix(rest[0]));
    if (begins_page || instruction.documented != documented) {
      continue;
    }
    bytes.resize(instruction.length);
    const auto [mnemonic, operands] = first_word(instruction.text);
    Encoding encoding{bytes};
    for (const std::string_view operand : base::words(operands, ",")) {
      encoding.operands.push_back(
          pattern_of(operand, instruction, prefix.size() + (opcode_last ? 0 : 1)));
    }
    table[std::string(mnemonic)].push_back(std::move(encoding));
  }
}

EncodingTable learn_encodings() {
  using namespace z80;
  const std::vector<base::Bytes> prefixes{{},
                                          {prefix_bit},
                                          {prefix_extended},
                                          {prefix_ix},
                                          {prefix_iy},
                                          {prefix_ix, prefix_bit},
                                          {prefix_iy, prefix_bit}};
  EncodingTable table;
  for (const bool documented : {true, false}) {
    for (const base::Bytes& prefix : prefixes) {
      learn_page(table, prefix, documented);
    }
  }
  return table;
}

} // namespace

std::span<const Encoding> encodings_of(std::string_view mnemonic) {
  static const EncodingTable table = learn_encodings();
  const auto found = table.find(mnemonic);
  return found == table.end() ? std::span<const Encoding>() : found->second;
}

} // namespace waka::debug
