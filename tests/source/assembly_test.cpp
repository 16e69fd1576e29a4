// Lines of assembly: from sjasmplus, from pasmo, and built in.
#include "debug/listing.hpp"
#include "source/source_rig.hpp"

namespace waka::test {
namespace {

constexpr const char* needs_pasmo = "python3 or pasmo is missing";

bool has_pasmo() {
  return find_program("python3") && find_program("pasmo");
}

/// Each instruction's place, with that of its macro's line.
std::string map_of(const SourceRig& rig) {
  const symbols::SourceMap& source = rig.debugger.symbols().source();
  std::string map;
  for (const symbols::LineSpan& span : source.spans()) {
    map += std::to_string(span.address) + '=' + source.describe(span.location) +
           (span.in_macro ? '>' + source.describe(*span.in_macro) : "") + ' ';
  }
  return map;
}

} // namespace

// sjasmplus 1.23.1 made the fixture, with --sld=game.sld --fullpath.
TEST_CASE("An SLD file of sjasmplus gives lines, macros and names") {
  SourceRig rig(source_path("tests/source/fixtures/sjasmplus/game.bin"));
  CHECK(rig.value("gfx.draw") == 16);
  CHECK(rig.value("counter") == 0x4C00);
  CHECK(rig.debugger.symbols().label_at(3).empty()); // LIMIT is a constant.
  CHECK_THAT(rig("sl;sl"), contains("game.asm:7  .loop:  BUMP counter\ninc/m.asm:2  ld hl,place"));
  CHECK(rig.line_after("sl") == "game.asm:8");
  CHECK(rig.line_after("sl") == "game.asm:12");
  CHECK(rig.line_after("sl;sl;sl") == "game.asm:9");
  CHECK(rig.line_after("backline") == "game.asm:16");
  CHECK(rig.line_after("sl;prevline") == "game.asm:8");
  CHECK(rig.line_after("nextline") == "game.asm:9");
  rig("break m.asm:3;continue");
  CHECK(rig.pc() == 7);
}

TEST_CASE("An SLD file that cannot be used says why") {
  const auto read = [](std::string_view text) { return symbols::parse_symbols(text, "a.sld"); };
  CHECK_THROWS_WITH(read("|SLD.data.version|2\n"), contains("version 2"));
  CHECK_THROWS_WITH(read("|SLD.data.version|1\n"), contains("DEVICE"));
  std::string remark;
  symbols::parse_symbols("|SLD.data.version|1\na|1||0|0|0|T|\na|2||0|0|65536|T|\n", "a.sld",
                         [&](const std::string& text) { remark = text; });
  CHECK(remark == "a.sld:3: 'a|2||0|0|65536|T|' is not understood; 1 line was passed over");
}

TEST_CASE("pasmo's lines are mapped through includes, macros, repeats and conditions") {
  if (!has_pasmo()) {
    SKIP(needs_pasmo);
  }
  const TemporaryFolder folder;
  folder.write("lib/two words.asm", "count macro n\r\n if n = 0\r\n exitm\r\n endif\r\n"
                                    " inc a\r\n count n - 1\r\n endm\r\nfirst: xor a");
  folder.write("data", "abc");
  folder.write("game.asm", " INCLUDE \"two words.asm\" ; Found by -I.\n"
                           "_loop: djnz _loop\n"
                           " count 2\n"
                           " incbin \"data\"\n"
                           " db 1,2,3,4,5,6\n"
                           " rept 2\n"
                           " ld a,VALUE\n"
                           " endm\n"
                           " if VALUE = 1\n"
                           " halt\n"
                           " else\n"
                           "next: ret\n"
                           " endif\n"
                           "_loop: jr _loop\n");
  const Finished made = run_tool(
      "pasmo_sld.py", folder.path(),
      {"--alocal", "-I", "lib", "--equ", "VALUE=7", "--bin", "game.asm", "game.bin", "game.sym"});
  CHECK(made.err.empty());
  REQUIRE(made.status == 0);
  SourceRig rig(folder / "game.bin");
  CHECK(map_of(rig) == "0=lib/two words.asm:8 1=game.asm:2 3=game.asm:3>lib/two words.asm:5 "
                       "4=game.asm:3>lib/two words.asm:5 14=game.asm:7 16=game.asm:7 "
                       "18=game.asm:12 19=game.asm:14 ");
  CHECK(rig.value("next") == 18);
  CHECK_THAT(rig("break \"two words.asm\":5"), contains("$0003 and 1 more"));
  CHECK_THAT(rig("sources"), !contains("newer"));
}

TEST_CASE("pasmo's map leaves out code that is overwritten, and is not made of a faulty program") {
  if (!has_pasmo()) {
    SKIP(needs_pasmo);
  }
  const TemporaryFolder folder;
  folder.write("a.asm", " ld a,1\n ret\n org 1\n db 2\n");
  CHECK_THAT(run_tool("pasmo_sld.py", folder.path(), {"a.asm", "a.bin"}).err,
             contains("a.asm:1: its code at 0000 is overwritten"));
  CHECK(map_of(SourceRig(folder / "a.bin")) == "2=a.asm:2 ");

  folder.write("b.asm", " nop\n ld q,1\n");
  const Finished faulty = run_tool("pasmo_sld.py", folder.path(), {"b.asm", "b.bin"});
  CHECK(faulty.status == 1);
  CHECK_THAT(faulty.err, contains("line 2 of file b.asm"));

  folder.write("c.asm", " if defined _waka_0_1\n nop\n endif\n ret\n");
  CHECK_THAT(run_tool("pasmo_sld.py", folder.path(), {"c.asm", "c.bin"}).err,
             contains("changed its bytes"));
  CHECK_FALSE(exists(folder / "c.sld"));
}

TEST_CASE("Glimmer carries its source, and each line names the instruction that is there") {
  ConsoleRig rig(session::Program{romset::bundled_game()});
  const symbols::SourceMap& source = rig.debugger.symbols().source();
  REQUIRE(source.spans().size() > 2000);
  for (const symbols::LineSpan& span : source.spans()) {
    const symbols::Location line = span.in_macro.value_or(span.location);
    const std::string text = debug::list_instruction(rig.debugger.machine(), {}, span.address).text;
    const auto words = base::words(source.file_of(line).line(line.line), " :;");
    if (std::ranges::find(words, base::words(text).front()) == words.end()) {
      FAIL(source.describe(line) << " is not " << text);
    }
  }
  CHECK_THAT(rig("list main.asm"), contains("; GLIMMER: a firefly"));
  CHECK_THAT(rig("sources"), contains("built in") && !contains("not found"));
}

TEST_CASE("A stop shows no source until lines are asked for") {
  ConsoleRig rig(session::Program{romset::bundled_game()});
  CHECK_THAT(rig("step;break awake;continue;where"), !contains(".asm"));
  CHECK_THAT(rig("stepline"), contains("frame.asm:"));
  CHECK_THAT(rig("step"), contains("frame.asm:"));
  CHECK_THAT(rig("source off;stepline"), !contains(".asm"));
}

TEST_CASE("A line whose code is patched is said to be, and another program gets no source") {
  ConsoleRig rig(session::Program{romset::bundled_game()});
  CHECK_THAT(rig("source on;asm 0 nop;where"), contains("has been patched"));
  CHECK_THAT(rig("list"), contains("(patched)"));
  CHECK_THAT(rig("undo;where;list"), !contains("patched"));

  board::Chips changed = romset::bundled_game().chips;
  changed.program[0] = 0;
  CHECK_THROWS_WITH(ConsoleRig(changed)("stepline"), contains("no source lines"));
}

} // namespace waka::test
