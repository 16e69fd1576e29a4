#include "debug/source/bundled_source.hpp"

#include "base/text.hpp"
#include "romset/romset.hpp"

namespace waka::embedded {
extern const std::string_view bundled_lines;
extern const std::string_view
    bundled_text; ///< For each file: a form feed, its name, and its lines.
} // namespace waka::embedded

namespace waka::debug {
namespace {

symbols::Table read_bundled_source() {
  symbols::Table table = symbols::parse_symbols(
      base::decode_text(base::bytes_of(embedded::bundled_lines)), "the bundled game's lines");
  symbols::SourceMap map = table.source();
  const std::string text = base::decode_text(base::bytes_of(embedded::bundled_text));
  for (const std::string_view file : base::words(text, "\f")) {
    const std::size_t end = file.find('\n');
    map.file(map.add_file(file.substr(0, end))).set_text(file.substr(end + 1));
  }
  table.set_source(std::move(map));
  return table;
}

} // namespace

void add_bundled_source(symbols::Table& symbols, const board::Chips& chips) {
  if (symbols.source().spans().empty() && chips.program == romset::bundled_game().chips.program) {
    static const symbols::Table bundled = read_bundled_source();
    symbols.merge(bundled);
  }
}

} // namespace waka::debug
