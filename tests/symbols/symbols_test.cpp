#include "support/catch.hpp"
#include "symbols/table.hpp"

namespace waka::symbols {

TEST_CASE("each tool's symbol file is read") {
  const std::string text = GENERATE(
      as<std::string>{}, "_main\t\tEQU 00211H\n_score EQU 04C00H\n",
      "; sjasmplus\n_main: EQU 0x00000211\n\n_score: EQU 0x00004C00",
      "00:0211 _main\n:4C00 _score\n",
      "DEF l__CODE 0x16\nDEF _main 0x211\nDEF s__DATA 0x4C00\nDEF _score 0x4C00\nLOAD m.ihx\n",
      "\fASxxxx Linker V03.00 + NoICE + sdld,  page 2.\n"
      "_CODE      00000200    00000016 =          22. bytes (REL,CON)\n"
      "      Value  Global             Global Defined In Module\n"
      "     00000211  _main            m\n"
      "     00004C00  _score    |    00004C00  s__DATA   \n");
  CAPTURE(text);
  const Table symbols = parse_symbols(text, "game.sym");
  CHECK(symbols.find("_main") == 0x211);
  CHECK(symbols.label_at(0x4C00) == "_score");
  CHECK(symbols.labels().size() == 2);
}

TEST_CASE("capitals are constants only in a file that has lower case too") {
  const Table mixed = parse_symbols("start EQU 0H\nLIVES EQU 3H\nIN0 EQU 5000H\n", "a.sym");
  CHECK(mixed.find("LIVES") == 3);
  CHECK(mixed.label_at(3).empty());
  CHECK(mixed.label_at(0x5000) == "IN0");
  CHECK(parse_symbols("START EQU 0H\nLOOP EQU 3H\n", "b.sym").label_at(3) == "LOOP");
}

TEST_CASE("what is not a symbol file is refused with its line") {
  CHECK_THROWS_WITH(parse_symbols("a EQU 1H\n  ld a,3\n", "main.asm"),
                    test::contains("main.asm:2: 'ld a,3' is not a symbol"));
  CHECK_THROWS_WITH(parse_symbols("; nothing\n", "a.sym"), test::contains("no symbols"));
}

TEST_CASE("an address is placed after the last label before it") {
  Table symbols;
  symbols.add_label("first", 0x10);
  symbols.add_label("second", 0x10);
  CHECK_FALSE(symbols.place_of(0x0F));
  CHECK(symbols.place_of(0x13)->label == "second");
  CHECK(symbols.place_of(0x13)->offset == 3);

  Table mine;
  mine.add_label("second", 0x20);
  symbols.merge(mine);
  CHECK(symbols.label_at(0x10) == "first");
  CHECK(symbols.label_at(0x20) == "second");

  symbols.remove("first");
  CHECK_FALSE(symbols.find("first"));
  CHECK(symbols.label_at(0x10).empty());
}

} // namespace waka::symbols
