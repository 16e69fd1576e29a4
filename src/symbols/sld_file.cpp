// A record is `file|line|macro's file|macro's line|page|value|type|data`:
//
//     game.asm|12||0|0|256|T|                 an instruction
//     game.asm|11||0|0|256|L|,main,loop,+used a label: its module, its name and its local part
//     ||crc32 1A2B3C4D game.asm               a comment, in which pasmo_sld.py gives a checksum
#include "base/error.hpp"
#include "base/text.hpp"
#include "symbols/debug_files.hpp"
#include "z80/disassembler.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waka::symbols {
namespace {

constexpr std::string_view sld_heading = "|SLD.data.version|";
constexpr std::string_view checksum_heading = "||crc32 ";

class SldReader {
public:
  bool read(std::string_view line) {
    if (line.starts_with(checksum_heading) && line.size() > checksum_heading.size() + 9) {
      line.remove_prefix(checksum_heading.size());
      if (const auto checksum = base::parse_hex(line.substr(0, 8))) {
        source_.file(source_.add_file(line.substr(9))).checksum = static_cast<u32>(*checksum);
      }
      return true;
    }
    const auto fields = base::split(line, '|');
    if (fields.size() < 8 || fields[0].empty()) {
      return line.starts_with('|');
    }
    const bool is_negative = fields[5].starts_with('-');
    const auto size = base::parse_decimal(fields[5].substr(is_negative ? 1 : 0));
    if (!size) {
      return false;
    }
    const u64 value = is_negative ? 0 - *size : *size;
    if (fields[6] == "T") {
      return value <= 0xFFFF && add_instruction(fields, static_cast<u16>(value));
    }
    if (fields[6] == "L") {
      add_name(base::split(fields[7], ','), value);
    } else if (fields[6] == "F" ||
               fields[6] == "D") { // Before there was L, these gave whole names.
      define(old_names_, std::string(fields[7]), value, fields[6] == "D");
    }
    return true;
  }

  Table finish() {
    std::ranges::stable_sort(spans_, {}, &LineSpan::address);
    unsigned next = 0x10000;
    for (std::size_t index = spans_.size(); index-- > 0;) {
      LineSpan& span = spans_[index];
      span.size =
          static_cast<u16>(std::min<std::size_t>(next - span.address, z80::max_instruction_length));
      next = span.address;
    }
    source_.add_spans(spans_);
    Table table = std::move(names_.values().empty() ? old_names_ : names_);
    table.set_source(std::move(source_));
    return table;
  }

private:
  /// Columns may follow the number.
  static unsigned line_number(std::string_view field) {
    const u64 number = base::parse_decimal(field.substr(0, field.find(':'))).value_or(0);
    return number <= most_lines ? static_cast<unsigned>(number) : 0;
  }

  bool add_instruction(std::span<const std::string_view> fields, u16 address) {
    const unsigned line = line_number(fields[1]);
    if (line == 0) {
      return false;
    }
    LineSpan& span = spans_.emplace_back(LineSpan{address, 0, {source_.add_file(fields[0]), line}});
    if (const unsigned inner = line_number(fields[3]); inner != 0) {
      span.in_macro = {fields[2].empty() ? span.location.file : source_.add_file(fields[2]), inner};
    }
    return true;
  }

  void add_name(std::span<const std::string_view> parts, u64 value) {
    if (parts.size() < 3 || parts[1].empty()) {
      return;
    }
    const auto has = [&](std::string_view trait) {
      return std::ranges::find(parts, trait) != parts.end();
    };
    std::string name;
    for (const std::string_view part : parts.first(3)) {
      name += fmt::format("{}{}", name.empty() || part.empty() ? "" : ".", part);
    }
    if (!has("+sizeof")) {
      define(names_, name, value, has("+equ") || has("+struct_def"));
    }
  }

  static void define(Table& table, const std::string& name, u64 value, bool is_equate) {
    const auto word = static_cast<u16>(value);
    if (!is_symbol_name(name)) {
      return;
    }
    if (value > 0xFFFF || (is_equate && !is_ram_or_port(word))) {
      table.add_constant(name, word);
    } else {
      table.add_label(name, word);
    }
  }

  SourceMap source_;
  std::vector<LineSpan> spans_;
  Table names_;
  Table old_names_;
};

} // namespace

bool is_sld(std::string_view text) {
  return text.starts_with(sld_heading);
}

Table parse_sld(std::string_view text, std::string_view file, const Remark& remark) {
  const std::string_view version =
      base::trim(text.substr(0, text.find('\n')).substr(sld_heading.size()));
  if (version != "0" && version != "1") {
    throw InputError(fmt::format("{}: this is version {} of SLD, and waka reads version 1", file,
                                 base::printable(version, 20)));
  }
  SldReader reader;
  read_records(text, file, [&](std::string_view line) { return reader.read(line); }).report(remark);
  Table table = reader.finish();
  if (table.values().empty() && table.source().empty()) {
    throw InputError(fmt::format(
        "{}: there are no lines in it; sjasmplus writes them only after a DEVICE directive", file));
  }
  return table;
}

} // namespace waka::symbols
