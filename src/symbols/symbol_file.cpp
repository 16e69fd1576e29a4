// One line of each format:
//
//     pasmo           start   EQU 00100H
//     sjasmplus       start: EQU 0x00000100       (--sym, --exp)
//                     00:0100 start               (LABELSLIST)
//     SDCC            DEF _start 0x100            (.noi)
//                     00000100  _start   main     (.map, among headings)
#include "base/error.hpp"
#include "base/text.hpp"
#include "board/address_map.hpp"
#include "symbols/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <vector>

namespace waka::symbols {
namespace {

struct Definition {
  std::string_view name;
  u64 value;
};

using Words = std::span<const std::string_view>;

bool is_lower_case(char letter) {
  return letter >= 'a' && letter <= 'z';
}

bool is_symbol_name(std::string_view word) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto is_part = [&](char c) {
    return is_digit(c) || is_lower_case(c) || (c >= 'A' && c <= 'Z') ||
           std::string_view("_.$?@!#>").find(c) != std::string_view::npos;
  };
  return !word.empty() && std::ranges::all_of(word, is_part) &&
         !std::ranges::all_of(word, is_digit);
}

std::optional<Definition> define(std::string_view name, std::optional<u64> value) {
  if (name.ends_with(':')) {
    name.remove_suffix(1);
  }
  return value && is_symbol_name(name) ? std::optional{Definition{name, *value}} : std::nullopt;
}

/// A bare number is decimal, as it is to an assembler.
std::optional<u64> assembler_number(std::string_view word) {
  const auto decimal = base::parse_decimal(word);
  return decimal ? decimal : base::parse_hex(word.substr(word.starts_with('#') ? 1 : 0));
}

std::optional<Definition> parse_definition(Words words) {
  if (words.size() == 3 && (base::to_lower(words[1]) == "equ" || words[1] == "=")) {
    return define(words[0], assembler_number(words[2]));
  }
  if (words.size() == 3 && words[0] == "DEF") {
    return define(words[1], base::parse_hex(words[2]));
  }
  if (const std::size_t colon = words[0].find(':'); words.size() == 2 && colon <= 2) {
    return define(words[1], base::parse_hex(words[0].substr(colon + 1)));
  }
  return std::nullopt;
}

/// A narrow map has several symbols on a line, with bars between them.
void read_map_line(std::string_view line, std::vector<Definition>& found) {
  for (const std::string_view cell : base::words(line, "|")) {
    const auto words = base::words(cell);
    if ((words.size() == 2 || words.size() == 3) && words[0].size() >= 4) {
      if (const auto definition = define(words[1], base::parse_hex(words[0]))) {
        found.push_back(*definition);
      }
    }
  }
}

std::vector<Definition> read_definitions(std::string_view text, std::string_view file) {
  const bool is_map = text.find("ASxxxx Linker") != std::string_view::npos;
  std::vector<Definition> found;
  std::size_t number = 0;
  for (const std::string_view line : base::split(text, '\n')) {
    ++number;
    const auto words = base::words(line.substr(0, line.find(';')));
    if (is_map) {
      read_map_line(line, found);
    } else if (words.empty()) {
      continue;
    } else if (const auto definition = parse_definition(words)) {
      found.push_back(*definition);
    } else if (words[0] != "LOAD") {
      throw InputError(fmt::format("{}:{}: '{}' is not a symbol; give the symbol file of pasmo or "
                                   "sjasmplus, or the .noi or .map of SDCC",
                                   file, number, base::printable(base::trim(line), 60)));
    }
  }
  return found;
}

bool is_all_capitals(const Definition& definition) {
  return std::ranges::none_of(definition.name, is_lower_case);
}

/// SDCC's linker lists the start and length of each area.
bool is_linker_made(std::string_view name) {
  return name.starts_with("l__") || name.starts_with("s__") || name.starts_with(".__.");
}

} // namespace

// No format tells labels from constants. Where a file has plenty of names in lower case, those in
// capitals are taken for constants, unless they lie in RAM or among the ports.
Table parse_symbols(std::string_view text, std::string_view file) {
  std::vector<Definition> found = read_definitions(text, file);
  if (found.empty()) {
    throw InputError(fmt::format("{}: there are no symbols in it", file));
  }
  const auto others = std::ranges::stable_partition(found, is_all_capitals);
  const bool capitals_are_constants = others.size() * 4 >= found.size();

  Table symbols;
  for (const Definition& definition : found) {
    const std::string name(definition.name);
    const auto value = static_cast<u16>(definition.value);
    const bool on_board = value >= board::tile_ram_start && value <= board::watchdog_start;
    if (definition.value > 0xFFFF || is_linker_made(name) ||
        (capitals_are_constants && is_all_capitals(definition) && !on_board)) {
      symbols.add_constant(name, value);
    } else {
      symbols.add_label(name, value);
    }
  }
  return symbols;
}

} // namespace waka::symbols
