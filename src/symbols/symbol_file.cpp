// One line of each format:
//
//     pasmo           start   EQU 00100H
//     sjasmplus       start: EQU 0x00000100       (--sym, --exp; z80asm and others are alike)
//                     05:0C00 score               (LABELSLIST: a page, and an offset in it)
//     z88dk           start = $0100 ; addr, ...   (.map; or const)
//     WLA DX          00:0100 start               (under [labels])
//                     00000100 size               (under [definitions])
//     rasm            START #100 B0 L
//     SDCC            DEF _start 0x100            (.noi)
//                     00000100  _start   main     (.map, among headings)
#include "base/error.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"
#include "symbols/debug_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

namespace waka::symbols {
namespace {

enum class Meaning : u8 { Unsaid, Label, Constant };

struct Definition {
  std::string name;
  u64 value;
  Meaning meaning;
  std::string module{}; ///< Of a static in C.
};

using Words = std::span<const std::string_view>;

bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

bool is_one_of(std::string_view word, std::string_view choices) {
  const auto all = base::words(choices);
  return std::ranges::find(all, base::to_lower(word)) != all.end();
}

std::optional<u64> marked_hex(std::string_view word) {
  if (word.starts_with('#') || word.starts_with('&')) {
    return base::parse_hex(word.substr(1));
  }
  const bool is_marked = word.find_first_of("$xXhH") != std::string_view::npos;
  return is_marked ? base::parse_hex(word) : std::nullopt;
}

/// A bare number is decimal, as it is to an assembler.
std::optional<u64> assembler_number(std::string_view word) {
  if (word.starts_with('-')) {
    const auto size = base::parse_decimal(word.substr(1));
    return size ? std::optional(0 - *size) : std::nullopt;
  }
  const auto decimal = base::parse_decimal(word);
  return decimal ? decimal : base::parse_hex(word.substr(word.find_first_of("#&") == 0 ? 1 : 0));
}

/// LABELSLIST needs a DEVICE, and the pages are those of a ZX Spectrum at power-on.
std::optional<u64> address_in_page(std::string_view page, std::optional<u64> offset) {
  const std::optional<u64> number = page.empty() ? 0 : base::parse_hex(page);
  if (!number || !offset) {
    return std::nullopt;
  }
  if (*offset >= 0x4000 || number == 0U || number == 7U) {
    return offset;
  }
  return number == 5U || number == 2U ? std::optional(*offset + (number == 5U ? 0x4000 : 0x8000))
                                      : std::nullopt;
}

class SymbolReader {
public:
  explicit SymbolReader(std::string_view text)
      : is_map_(text.find("ASxxxx Linker") != std::string_view::npos) {}

  /// Returns whether the line is understood, be it a symbol or not.
  bool read(std::string_view line) {
    if (is_map_) {
      read_map_line(line);
      return true;
    }
    const std::size_t semicolon = std::min(line.find(';'), line.size());
    const std::string_view code = base::trim(line.substr(0, semicolon));
    if (code.empty() || code.starts_with("//") || code.starts_with("# ")) {
      return true;
    }
    if (code.starts_with('[') && code.find(']') != std::string_view::npos) {
      section_ = base::to_lower(code);
      return true;
    }
    const auto words = base::words(code, " \t=");
    if (!section_.empty()) {
      return read_in_section(words);
    }
    if (words.size() == 2 && code.find('=') != std::string_view::npos) {
      return define(words[0], assembler_number(words[1]), meaning_in(line.substr(semicolon)));
    }
    return words.size() >= 2 ? read_words(words) : is_one_of(code, "lastfileloaded clearlineinfo");
  }

  const std::vector<Definition>& found() const { return found_; }

private:
  static Meaning meaning_in(std::string_view comment) {
    if (comment.starts_with("; addr,")) {
      return Meaning::Label;
    }
    return comment.starts_with("; const,") ? Meaning::Constant : Meaning::Unsaid;
  }

  bool read_words(Words words) {
    if (words.size() == 3 && is_one_of(words[1], "equ .equ defl set")) {
      return define(words[0], assembler_number(words[2]));
    }
    if (words.size() == 3 && is_one_of(words[0], "def")) {
      return define_linked(words[1], base::parse_hex(words[2]));
    }
    if (const std::size_t colon = words[0].find(':');
        words.size() == 2 && colon <= 2 && colon + 1 < words[0].size()) {
      return define(words[1], address_in_page(words[0].substr(0, colon),
                                              base::parse_hex(words[0].substr(colon + 1))));
    }
    if (words.size() >= 3 && words[1].starts_with('#') && words[2].starts_with('B')) {
      return define(words[0], marked_hex(words[1]));
    }
    return is_one_of(words[0], "load file line func sfunc endf endfile defs"); // The rest of NoICE.
  }

  bool read_in_section(Words words) {
    if (section_ == "[labels]") {
      return words.size() == 2 &&
             define(words[1], base::parse_hex(words[0].substr(words[0].find(':') + 1)),
                    Meaning::Label);
    }
    return section_ != "[definitions]" ||
           (words.size() == 2 && define(words[1], base::parse_hex(words[0]), Meaning::Constant));
  }

  /// A narrow map has several symbols on a line, with bars between them.
  void read_map_line(std::string_view line) {
    for (const std::string_view cell : base::words(line, "|")) {
      const auto words = base::words(cell);
      if ((words.size() == 2 || words.size() == 3) && words[0].size() >= 4) {
        define_linked(words[1], base::parse_hex(words[0]));
      }
    }
  }

  /// SDCC's linker lists the start and length of each area. With --debug there are records too:
  /// `A$main$74` and `C$main.c$3$1_0$5` of lines, and `Fmain$tick$0$0` of a static name.
  bool define_linked(std::string_view name, std::optional<u64> value) {
    const auto parts = base::split(name, '$');
    if (parts.size() == 4 && name.starts_with('F')) {
      const std::string_view module = parts[0].substr(1);
      const bool is_whole = value && is_symbol_name(module) && is_symbol_name(parts[1]);
      if (is_whole) {
        found_.push_back({std::string(parts[1]), *value, Meaning::Label, std::string(module)});
      }
      return is_whole;
    }
    const bool is_linker_made =
        name.starts_with("l__") || name.starts_with("s__") || name.starts_with(".__.");
    return parts.size() > 2 ||
           define(name, value, is_linker_made ? Meaning::Constant : Meaning::Label);
  }

  /// pasmo numbers its local labels, and z88dk has a name for each line.
  bool define(std::string_view name, std::optional<u64> value, Meaning meaning = Meaning::Unsaid) {
    name = name.substr(0, name.find_last_not_of(':') + 1);
    if (!value || !is_symbol_name(name)) {
      return false;
    }
    const bool is_nameless = (is_digit(name.front()) && base::parse_hex(name)) ||
                             name.starts_with("__C_LINE_") || name.starts_with("__ASM_LINE_") ||
                             name.starts_with("__CDBINFO__");
    if (!is_nameless) {
      found_.push_back({std::string(name), *value, *value > 0xFFFF ? Meaning::Constant : meaning});
    }
    return true;
  }

  bool is_map_;
  std::string section_;
  std::vector<Definition> found_;
};

/// Until the program is seen, custom is all there is to go by: where a file has plenty of names in
/// lower case, those in capitals are constants.
Table table_of(std::vector<Definition> found) {
  const auto others = std::ranges::stable_partition(found, is_all_capitals, &Definition::name);
  const bool capitals_are_constants = others.size() * 4 >= found.size();
  Table symbols;
  Statics statics;
  for (const auto& [name, wide_value, meaning, module] : found) {
    const auto value = static_cast<u16>(wide_value);
    if (!module.empty()) {
      statics[name][module] = value;
    } else if (meaning == Meaning::Constant) {
      symbols.add_constant(name, value);
    } else if (meaning == Meaning::Label || is_ram_or_port(value)) {
      symbols.add_label(name, value);
    } else {
      symbols.add_unsettled(name, value, !capitals_are_constants || !is_all_capitals(name));
    }
  }
  label_statics(statics, symbols);
  return symbols;
}

} // namespace

void label_statics(const Statics& statics, Table& table) {
  for (const auto& [name, modules] : statics) {
    const std::string plain = '_' + name;
    for (const auto& [module, address] : modules) {
      const bool is_shared = modules.size() > 1 || table.find(plain).value_or(address) != address;
      table.add_label(is_shared ? fmt::format("_{}.{}", module, name) : plain, address);
    }
  }
}

bool is_symbol_name(std::string_view word) {
  return !word.empty() && std::ranges::all_of(base::to_lower(word), [](char c) {
    return is_digit(c) || (c >= 'a' && c <= 'z') ||
           std::string_view("_.$?@!#>").find(c) != std::string_view::npos;
  });
}

std::string UnknownLines::passed_over() const {
  return count == 1 ? "1 line was passed over" : fmt::format("{} lines were passed over", count);
}

void UnknownLines::report(const Remark& remark) const {
  if (count > 0 && remark) {
    remark(fmt::format("{} is not understood; {}", first, passed_over()));
  }
}

UnknownLines read_records(std::string_view text, std::string_view file,
                          const std::function<bool(std::string_view)>& read) {
  UnknownLines unknown;
  base::Lines lines(text);
  while (const auto line = lines.next()) {
    if (const auto record = base::trim(*line);
        !record.empty() && !read(record) && unknown.count++ == 0) {
      unknown.first = fmt::format("{}:{}: '{}'", file, lines.number(), base::printable(record, 60));
    }
  }
  return unknown;
}

bool is_unlinked_listing(std::string_view text) {
  return text.substr(0, 100).find("ASxxxx Assembler") != std::string_view::npos;
}

Table parse_symbols(std::string_view text, std::string_view file, const Remark& remark) {
  if (is_unlinked_listing(text)) {
    if (remark) {
      remark(fmt::format("{} has one module's offsets before linking, and no addresses; give "
                         "SDCC's .noi or .map",
                         file));
    }
    return {};
  }
  if (is_sld(text)) {
    return parse_sld(text, file, remark);
  }
  if (is_cdb(text)) {
    return parse_cdb(text, file, remark);
  }
  SymbolReader reader(text);
  const UnknownLines unknown =
      read_records(text, file, [&](std::string_view line) { return reader.read(line); });
  const std::string complaint = unknown.first + " is not a symbol with an address";
  if (reader.found().empty()) {
    throw InputError(unknown.count == 0 ? fmt::format("{}: there are no symbols in it", file)
                                        : complaint + "; give the symbol file or the map that your "
                                                      "assembler or linker writes");
  }
  if (unknown.count > 0 && remark) {
    remark(fmt::format("{}; {}, and {} read", complaint, unknown.passed_over(),
                       reader.found().size()));
  }
  return table_of(reader.found());
}

} // namespace waka::symbols
