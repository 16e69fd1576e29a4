// The symbol files that tell of lines and variables.
#include "debug/source/objects.hpp"
#include "fuzz/onlookers.hpp"
#include "fuzz/target.hpp"
#include "support/environment.hpp"
#include "symbols/debug_files.hpp"

namespace waka::fuzz {
namespace {

void look_through(const symbols::Table& table) {
  constexpr std::size_t samples = 40;
  const board::Machine& machine = game_in_play();
  symbols::SourceMap source = table.source();
  source.merge(table.source());
  const auto describe = [&](const std::vector<debug::Object>& objects) {
    for (const debug::Object& object : objects) {
      const std::string text = object.type.name() + describe_object(object, source, machine);
      require(text.find('\x1B') == std::string::npos, "a variable holds no escape codes");
    }
  };
  describe(debug::globals_of(source));
  const auto& spans = source.spans();
  for (std::size_t index = 0; index < spans.size(); index += spans.size() / samples + 1) {
    const symbols::LineSpan& span = spans[index];
    require(source.code_from(span.location).has_value(), "a line with code takes a breakpoint");
    require(!source.find_files(source.file_of(span.location).name).empty(), "its file is found");
    require(source.describe(span.location).find('\x1B') == std::string::npos,
            "a file's name holds no escape codes");
    describe(debug::locals_of({.pc = span.address, .return_slot = 0x4FE0}, source));
  }
}

void fuzz_cdb(std::string_view input) {
  look_through(symbols::parse_cdb(as_text(input), "cdb", {}));
}

Seeds cdb_seeds() {
  return {
      host::read_text_file(test::source_path("roms/rally/chips/rally.cdb")),
      "M:m\nT:Fm$N[({0}S:S$low$0_0$0({1}SB0$3:S),Z,0,0)({1}S:S$next$0_0$0({2}DG,STN:S),Z,0,0)]\n"
      "F:G$f$0_0$0({2}DF,SV:S),C,0,0,0,0,0\nS:Lm.f$n$1_0$2({4}SF:S),B,1,-4\n"
      "S:Lm.f$p$2_0$3({2}DG,SC:U),R,0,0,[e,d]\nS:G$all$0_0$0({6}DA2d,STN:S),E,0,0\n"
      "L:G$all$0_0$0:4C00\nL:G$f$0$0:100\nL:C$m.c$1$1_0$2:100\nL:C$m.c$2$2_0$3:104\n"
      "L:XG$f$0$0:110\nL:A$start$7:0\n"};
}

void fuzz_sld(std::string_view input) {
  look_through(symbols::parse_symbols(as_text(input), "sld"));
}

Seeds sld_seeds() {
  return {host::read_text_file(test::source_path("tests/source/fixtures/sjasmplus/game.sld")),
          "|SLD.data.version|1\n||crc32 1A2B3C4D a.asm\na.asm|7|b.asm|15|0|65535|T|\n"};
}

} // namespace

std::vector<Target> source_map_targets() {
  return {{"cdb", fuzz_cdb, cdb_seeds}, {"sld", fuzz_sld, sld_seeds}};
}

} // namespace waka::fuzz
