// Telling code from data.
#include "debug/code/references.hpp"
#include "debug/console/export.hpp"
#include "debug/console_rig.hpp"
#include "game/profile/profiles.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <fmt/format.h>

namespace waka::debug {
namespace {

using test::contains;

constexpr const char* calls_with_data =
    "ld sp,$4FC0: call skip: arguments: db $21,$3E: resumed: ld hl,steps: ld a,(hl): ld ($4C10),a: "
    "ld hl,$4C10: inc (hl): call pick: table: dw first, second: first: ld ($50C0),a: jr first: "
    "second: ld a,($4C10): ret: skip: pop hl: inc hl: inc hl: jp (hl): "
    "pick: pop hl: ld e,(hl): inc hl: ld d,(hl): ex de,hl: jp (hl): steps: db $CD,$3E";

/// The text of the row at an address.
std::string row_text(test::ConsoleRig& rig, std::string_view place) {
  rig("disasm");
  return rig.debugger.inspector().listing().row_at(rig.debugger.workspace().address_of(place)).text;
}

TEST_CASE("what was only read is listed as data, and what ran as code") {
  test::ConsoleRig rig(test::assembled(calls_with_data));
  CHECK(row_text(rig, "steps").starts_with("call"));
  rig("frame");
  CHECK(row_text(rig, "steps") == "db $CD");
  CHECK(row_text(rig, "table") == "dw first");
  CHECK(row_text(rig, "resumed") == "ld hl,$002D");
  CHECK_THAT(rig("coverage"), contains("     3 bytes   0.0%  only read"));
  CHECK_THAT(rig("coverage clear; coverage"), contains("     0 bytes   0.0%  ran"));
}

TEST_CASE("calls with arguments or a table are listed so, before they have run") {
  session::Program program = test::assembled(calls_with_data);
  const bool by_profile = GENERATE(false, true);
  if (by_profile) {
    program.profiles.named = game::parse_profile(
        fmt::format("version = 1\nname = 'own'\n[[call]]\nroutine = {}\nbytes = 2\n"
                    "[[call]]\nroutine = {}\nthen = 'table'\n",
                    *program.symbols.find("skip"), *program.symbols.find("pick")),
        "own.toml", {});
  }
  test::ConsoleRig rig(std::move(program));
  rig(by_profile ? "" : "arguments skip until $3E; arguments pick table");
  CHECK(row_text(rig, "arguments") == "db $21,$3E");
  CHECK(row_text(rig, "table+2") == "dw second");
  CHECK_THAT(rig("xref second"), contains("dw second") && contains("lists"));
  CHECK(rig.debugger.inspector().map().role(static_cast<u16>(rig.value("second"))) ==
        CodeMap::Role::Opcode);
  rig("arguments skip none");
  CHECK(row_text(rig, "arguments").starts_with("ld hl,"));
}

TEST_CASE("the original's profile knows its restarts") {
  for (const char* name : {"pacman", "mspacman"}) {
    using enum game::AfterCall::Kind;
    CHECK(game::built_in_profile(name).after_call ==
          std::map<u16, game::AfterCall>{{0x20, {Table}}, {0x28, {Bytes, 2}}, {0x30, {Bytes, 3}}});
  }
}

TEST_CASE("a mark of the user's outranks the log, until it is taken away") {
  test::ConsoleRig rig(test::assembled(calls_with_data));
  rig("frame; data resumed..resumed+2; code steps; words second");
  CHECK(row_text(rig, "resumed").starts_with("db $21,"));
  CHECK(row_text(rig, "steps") == "call $003E");
  CHECK(row_text(rig, "second") == "dw $103A");
  rig("unmark 0..$3FFF");
  CHECK(row_text(rig, "resumed") == "ld hl,$002D");
}

TEST_CASE("summing the ROM does not make it data") {
  test::ConsoleRig rig(test::assembled(
      "ld hl,$0400: ld b,0: sum: dec hl: ld a,(hl): add a,b: ld b,a: ld a,h: or l: jr nz,sum: "
      "ld a,(constant): done: ld ($50C0),a: jr done: constant: db 7: unused: ld a,5"));
  rig("frame 2");
  CHECK(row_text(rig, "unused") == "ld a,$05");
  CHECK_THAT(rig("coverage"), contains("     1 bytes   0.0%  only read"));
}

TEST_CASE(
    "the log holds all that stepping through the history shows, and steps only where it is new") {
  test::ConsoleRig rig(session::Program{romset::bundled_game()});
  rig("level 1; hold left; frame 500; coverage");
  CodeLog& log = rig.debugger.inspector().log();
  board::AddressSet ran;
  board::AddressSet touched;
  for (history::Rerun rerun = rig.timeline.revisit(0); rerun.now() < rig.timeline.now();) {
    const board::Step step = history::stride(rerun, rig.timeline.now());
    if (step.kind == board::Step::Kind::Instruction || step.kind == board::Step::Kind::Interrupt) {
      ran[step.pc] = ran[step.pc] || step.kind == board::Step::Kind::Instruction;
      for (const board::BusCycle& cycle : step.cycles()) {
        touched[cycle.address] =
            touched[cycle.address] || cycle.kind <= board::BusCycle::Kind::Read;
      }
    }
  }
  for (u16 address = 0; address < rom_area_size; ++address) {
    CAPTURE(address);
    REQUIRE((log.use_of(address) == CodeLog::Use::Opcode) == ran[address]);
    REQUIRE((log.use_of(address) != CodeLog::Use::None) == touched[address]);
  }
  CHECK(log.frames_stepped() < 200);
}

TEST_CASE("cross-references give callers, and readers and writers by any pointer") {
  test::ConsoleRig rig(test::assembled(calls_with_data));
  rig("frame; arguments pick table");
  CHECK_THAT(rig("xref skip"), contains("$0003") && contains("call skip") && contains("calls\n"));
  CHECK_THAT(rig("xref first"), contains("jp (hl)") && contains("jr first"));
  rig("xref $CC10");
  std::vector<std::string> uses;
  for (const Reference& reference : rig.debugger.inspector().references()->found) {
    uses.push_back(row_text(rig, fmt::format("${:X}", reference.from)) + " " + describe(reference));
  }
  CHECK(uses == std::vector<std::string>{"ld ($4C10),a writes, once", "ld hl,$4C10 points",
                                         "inc (hl) reads, once", "inc (hl) writes, once",
                                         "ld a,($4C10) reads"});
  CHECK_THAT(rig("xref 4C55"), contains("Nothing"));
}

TEST_CASE("comments, marks and the log are kept with the workspace") {
  const test::TemporaryFolder folder;
  test::ConsoleRig(folder.path())(
      "comment leaf Tile #2, \"mixed\"; comment 4C00 Frames; comment 4C01 x; "
      "comment 4C01; words 1000..1007; data 1003; arguments endless 3; frame 2");
  CHECK(host::read_text_file(folder / "test.txt") ==
        host::read_text_file(test::source_path("tests/debug/fixtures/workspace-v2.txt")));
  CHECK(host::read_text_file(folder / "test.codelog") ==
        host::read_text_file(test::source_path("tests/debug/fixtures/scribbler-v1.codelog")));
  test::ConsoleRig rig(folder.path());
  CHECK_THAT(rig("disasm leaf 1"), contains("; Tile #2, \"mixed\"\n"));
  CHECK(rig.debugger.inspector().log().use_of(test::scribbler::leaf) == CodeLog::Use::Opcode);
  CHECK(rig.debugger.workspace().to_text() == host::read_text_file(folder / "test.txt"));
}

TEST_CASE("the log drops what a patch or a rebuild has changed") {
  test::ConsoleRig rig;
  rig("frame 2; coverage");
  CodeLog& log = rig.debugger.inspector().log();
  const std::string text = log.to_text();
  rig("patch leaf 0");
  CHECK(log.use_of(test::scribbler::leaf) == CodeLog::Use::None);
  rig("undo");
  CHECK(log.use_of(test::scribbler::leaf) == CodeLog::Use::Opcode);

  board::Chips rebuilt = test::scribbler::chips();
  ++rebuilt.program[test::scribbler::leaf + 0x80];
  test::ConsoleRig other(rebuilt);
  CodeLog& loaded = other.debugger.inspector().log();
  loaded.add_text(text, "log");
  rig.session.reload({{.chips = rebuilt}});
  rig("coverage");
  for (const CodeLog* each : {&log, &loaded}) {
    CHECK(each->use_of(test::scribbler::leaf) == CodeLog::Use::None);
    CHECK(each->use_of(test::scribbler::work) == CodeLog::Use::Opcode);
  }
  CHECK_THROWS_WITH(loaded.add_text(text.substr(0, 100), "log"), contains("log:2:"));
}

TEST_CASE("a listing replaces an earlier one, and no other source") {
  const test::TemporaryFolder folder;
  const auto own = folder.write("own.asm", " org 0\n");
  test::ConsoleRig rig;
  rig.give_files({});
  CHECK_THROWS_WITH(rig("export " + host::to_utf8(own)), contains("a program's source"));
  CHECK(host::read_text_file(own) == " org 0\n");
  const std::string command = "export " + host::to_utf8(folder / "new.asm");
  CHECK_THAT(rig(command + "; label again work+2;" + command), contains("bytes of code"));
  CHECK_THAT(host::read_text_file(folder / "new.asm"), contains("\nagain:\n"));
}

base::Bytes through_pasmo(test::ConsoleRig& rig) {
  const auto pasmo = test::find_program("pasmo");
  const test::TemporaryFolder folder;
  const auto source =
      folder.write("out.asm", base::text_of(export_file(rig.debugger, "out.asm").bytes));
  const test::Finished run =
      test::run_program({pasmo->string(), source.string(), (folder / "out.bin").string()});
  CAPTURE(run.err);
  REQUIRE(run.status == 0);
  return host::read_file(folder / "out.bin");
}

TEST_CASE(
    "pasmo assembles the listing of Glimmer to the same bytes, with no symbols and with them") {
  if (!test::find_program("pasmo")) {
    SKIP("pasmo is not installed");
  }
  test::ConsoleRig known(session::Program{romset::bundled_game()});
  known("level 1; hold left; frame 600");
  test::ConsoleRig bare(session::Program{romset::bundled_game()});
  bare.session.load_replay(known.session.save_replay(), "game");
  bare("goto 700");
  bare.debugger.workspace().set_program(nullptr, {});
  for (test::ConsoleRig* rig : {&known, &bare}) {
    CHECK(std::ranges::equal(through_pasmo(*rig), romset::bundled_game().chips.program));
  }
  const std::string text(base::text_of(export_file(bare.debugger, "out.asm").bytes));
  CHECK_THAT(text, contains(fmt::format("call sub_{:04X}", known.value("first_hunter"))) &&
                       !contains("first_hunter"));
  // No byte of the tables is taken for code, and most of the code is found.
  const CodeMap& map = bare.debugger.inspector().map();
  for (const char* table : {"first_phases", "first_turn_headings"}) {
    CHECK(map.role(static_cast<u16>(known.value(table))) != CodeMap::Role::Opcode);
  }
  for (const char* routine : {"lose_life", "player_caught", "show_game_over"}) {
    CHECK(map.role(static_cast<u16>(known.value(routine))) == CodeMap::Role::Opcode);
  }
}

TEST_CASE("pasmo assembles the listing of any bytes, whatever the labels") {
  if (!test::find_program("pasmo")) {
    SKIP("pasmo is not installed");
  }
  const auto wiring =
      GENERATE(board::Wiring::Plain, board::Wiring::A15, board::Wiring::Daughterboard);
  test::ConsoleRig rig(test::random_chips(5 + static_cast<u32>(wiring), wiring));
  rig("frame 2; code 0..$2FFF; code $3FF0..$3FFF; words 3000..3100; label END 0101; label ld 0102; "
      "label a.b 0103; label a_b 0104; label x$y' 4C00; label low 0038; comment 0105 Why?; "
      "comment 4C01 RAM; patch 0 $18 $80");
  const base::Bytes bytes = through_pasmo(rig);
  board::Machine machine(rig.timeline.machine().shared_roms());
  REQUIRE(bytes.size() == (wiring == board::Wiring::Plain ? 0x4000 : 0xC000));
  for (const u16 area : rom_areas(machine.roms())) {
    for (unsigned address = area; address < area + rom_area_size; ++address) {
      REQUIRE(bytes[address] == machine.peek(static_cast<u16>(address)));
    }
  }
  CHECK_THAT(std::string(base::text_of(export_file(rig.debugger, "out.asm").bytes)),
             contains("  Why?\n") && contains("4C01  RAM\n"));
}

} // namespace
} // namespace waka::debug
