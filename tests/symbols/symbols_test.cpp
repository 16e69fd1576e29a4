#include "base/text.hpp"
#include "support/catch.hpp"
#include "symbols/table.hpp"

#include <algorithm>
#include <array>

namespace waka::symbols {

TEST_CASE("each tool's symbol file is read") {
  const std::string text = GENERATE(
      as<std::string>{}, "_main\t\tEQU 00211H\n_score EQU 04C00H\n",
      "; sjasmplus\n_main: EQU 0x00000211\n\n_score: EQU 0x00004C00",
      "00:0211 _main\n:4C00 _score\n", "05:0C00 _score\n:0211 _main\n",
      "_main:\tequ $0211\n_score=&4C00\n", "_main #211 B0 L\n_score #4C00 B0 L\n",
      "00000000\tEQU 00002H\n0000000A\tEQU 00004H\n_main EQU 00211H\n_score EQU 04C00H\n",
      "[information]\nversion 3\n[labels]\n00:0211 _main\n05:4c00 _score\n"
      "[definitions]\n00000006 _sizeof_main\n[addr-to-line mapping]\n00:0211 0001:00000004\n",
      "_main = $0211 ; addr, public, , m, code, m.c:4\n_score = $4C00 ; addr, local, , m, , m.c:1\n"
      "size = $0003 ; const, public, def, , ,\n__C_LINE_4_m = $0213 ; addr, local, , m, , m.c:4\n",
      "DEF A$m$74 0x213\nDEF C$m.c$3$1_0$5 0x214\nDEF G$main$0$0 0x211\nDEF _main 0x211\n"
      "DEF XG$main$0$0 0x218\nDEF Fm$score$0_0$0 0x4C00\n",
      "_main\xC2\xA0"
      "EQU 211H\n\xEF\xBB\xBF_score equ 19456\n\x1A",
      "DEF l__CODE 0x16\nDEF _main 0x211\nDEF s__DATA 0x4C00\nDEF _score 0x4C00\nLOAD m.ihx\n",
      "\fASxxxx Linker V03.00 + NoICE + sdld,  page 2.\n"
      "_CODE      00000200    00000016 =          22. bytes (REL,CON)\n"
      "      Value  Global             Global Defined In Module\n"
      "     00000211  _main            m\n"
      "     00004C00  _score    |    00004C00  s__DATA   \n");
  CAPTURE(text);
  const Table symbols =
      parse_symbols(text, "game.sym", [](const std::string& remark) { FAIL(remark); });
  CHECK(symbols.find("_main") == 0x211);
  CHECK(symbols.label_at(0x4C00) == "_score");
  CHECK(symbols.labels().size() == 2);
}

TEST_CASE(
    "until the program is seen, capitals are constants only in a file that has lower case too") {
  const Table mixed = parse_symbols("start EQU 0H\nLIVES EQU 3H\nIN0 EQU 5000H\n", "a.sym");
  CHECK(mixed.find("LIVES") == 3);
  CHECK(mixed.label_at(3).empty());
  CHECK(mixed.label_at(0x5000) == "IN0");
  CHECK(parse_symbols("START EQU 0H\nLOOP EQU 3H\n", "b.sym").label_at(3) == "LOOP");
}

TEST_CASE("the program decides what is a label, however the names are spelled") {
  // 00 ld sp,4FF0; 03 ld hl,text; 06 call feed; 09 jr 03; 0B feed: ld b,4; 0D djnz 0D; 0F ret
  const std::string_view code = "\x31\xF0\x4F\x21\x10?\xCD\x0B?\x18\xF8\x06\x04\x10\xFE\xC9HI";
  std::vector<u8> memory(0x10000);
  std::ranges::replace_copy(code, memory.begin(), '?', '\0');
  const std::string names = GENERATE("start again feed more text lives columns size",
                                     "START AGAIN FEED MORE TEXT LIVES COLUMNS SIZE",
                                     "start again feed more text LIVES COLUMNS SIZE",
                                     "START AGAIN FEED MORE TEXT lives columns size",
                                     "START START.again FEED FEED.more text LIVES COLUMNS SIZE");
  CAPTURE(names);
  const auto name = base::words(names);
  constexpr std::array<u16, 8> values{0x00, 0x03, 0x0B, 0x0D, 0x10, 4, 7, 0x400};
  std::string text;
  for (std::size_t i = 0; i < values.size(); ++i) {
    text += std::string(name[i]) + " EQU " + std::to_string(values.at(i)) + "\n";
  }
  Table symbols = parse_symbols(text, "a.sym");
  symbols.settle(std::span<const u8, 0x10000>(memory));
  for (std::size_t i = 0; i < values.size(); ++i) {
    CHECK(symbols.find(name[i]) == values.at(i));
    CHECK(symbols.label_at(values.at(i)) == (i < 5 ? name[i] : ""));
  }
}

TEST_CASE("lines that are not understood are counted") {
  std::vector<std::string> remarks;
  const Table symbols = parse_symbols(":0001 a\nMade by hand\n03:0C00 far\n", "a.lbl",
                                      [&](const std::string& text) { remarks.push_back(text); });
  CHECK(symbols.values().size() == 1);
  REQUIRE(remarks.size() == 1);
  CHECK(remarks[0] == "a.lbl:2: 'Made by hand' is not a symbol with an address; 2 lines were "
                      "passed over, and 1 read");
}

TEST_CASE("what is not a symbol file is refused with its line") {
  CHECK_THROWS_WITH(parse_symbols("\n  ld a,3\n", "main.asm"),
                    test::contains("main.asm:2: 'ld a,3' is not a symbol"));
  CHECK_THROWS_WITH(parse_symbols("; nothing\n", "a.sym"), test::contains("no symbols"));
}

TEST_CASE("a static takes no label from a global, or from another static") {
  const std::string text = GENERATE(
      as<std::string>{},
      "DEF _lap 0x4C00\nDEF Fone$lap$0_0$0 0x4C02\nDEF Fone$tick$0$0 0x100\n"
      "DEF Ftwo$tick$0$0 0x110\nDEF Ftwo$own$0$0 0x120\n",
      "L:G$lap$0_0$0:4C00\nL:Fone$lap$0_0$0:4C02\nL:Fone$tick$0$0:100\nL:Ftwo$tick$0$0:110\n"
      "L:Ftwo$own$0$0:120\n");
  const Table symbols = parse_symbols(text, "game");
  CHECK(symbols.label_at(0x4C00) == "_lap");
  CHECK(symbols.label_at(0x4C02) == "_one.lap");
  CHECK(symbols.label_at(0x100) == "_one.tick");
  CHECK(symbols.label_at(0x110) == "_two.tick");
  CHECK(symbols.label_at(0x120) == "_own");
  CHECK_FALSE(symbols.find("_tick"));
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
