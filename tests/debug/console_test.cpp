#include "base/error.hpp"
#include "debug/console_rig.hpp"
#include "host/files.hpp"
#include "host/loader/symbol_files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/temporary_folder.hpp"

namespace waka::debug {
namespace {

TEST_CASE("labels, breakpoints and watches are kept for the set") {
  const test::TemporaryFolder folder;
  test::ConsoleRig(folder.path())(
      "label again work+2; break again if b == 3; break out 7; disable 2; watch [last_tile]");
  CHECK(host::read_text_file(folder / "test.txt") ==
        "waka-debugger 1\nlabel again $0202\nbreak again if b == 3\ndisabled out 7\nwatch "
        "[last_tile]\n");

  test::ConsoleRig rig(folder.path());
  CHECK_THAT(rig("continue"), test::contains("at $0202 again") && test::contains("[last_tile] = "));
  CHECK_THAT(rig("breakpoints"), test::contains("out 7 (disabled)"));
}

TEST_CASE("the case of a command's words does not count, and a file's name is left as it is") {
  const test::TemporaryFolder folder;
  test::ConsoleRig rig(folder.path());
  CHECK_THAT(rig("HELP WHERE"), test::contains("WHERE is one of these"));
  CHECK_FALSE(rig.console.execute("QUIT"));
  CHECK_THAT(rig("BREAK WRITE last_tile; continue"), test::contains(" writes $"));

  const auto file = folder.path() / host::from_utf8("9.41\u202FAM.state");
  rig("save " + host::to_utf8(file));
  CHECK(exists(file));
}

TEST_CASE("a workspace that cannot be read is reported, and not written over") {
  const test::TemporaryFolder folder;
  const std::string text = GENERATE("waka-debugger 3\n", "\nbrake work\n");
  const auto file = folder.write("test.txt", text);
  test::ConsoleRig rig(folder.path());
  CHECK_THAT(rig("break leaf"), test::contains("test.txt:") && test::contains("will not be kept"));
  CHECK(host::read_text_file(file) == text);
}

TEST_CASE("after a reload, breakpoints follow their labels") {
  const test::TemporaryFolder folder;
  const auto binary = folder.write("demo.bin", base::text_of(test::scribbler::chips().program));
  test::ConsoleRig rig(session::Program{{.name = "demo", .chips = test::scribbler::chips()}});
  rig.session.add_symbols(test::ConsoleRig().session.symbols());
  rig.give_files({}, {.rom = host::to_utf8(binary)});
  rig("break work; break endless; frame 1");
  folder.write("demo.sym", "work EQU " + std::to_string(test::scribbler::leaf));
  CHECK_THAT(rig("reload; breakpoints"), test::contains("endless (there is no register or symbol"));
  CHECK(rig.state().now() == 0);
  rig("continue");
  CHECK(rig.pc() == test::scribbler::leaf);
}

TEST_CASE("symbols are found with the ROMs, unless files are named") {
  const test::TemporaryFolder folder;
  const auto binary = folder.write("demo.bin", "");
  folder.write("demo.sym", "start\tEQU 00100H\n");
  folder.write("junk.map", "not symbols");
  const std::vector named{folder.write("sub/other.noi", "DEF _main 0x200\n")};
  int warnings = 0;
  const auto warn = [&](const std::string&) { ++warnings; };
  CHECK(host::load_symbols({}, binary, warn).find("start") == 0x100);
  CHECK(warnings == 0);
  CHECK(host::load_symbols({}, folder.path(), warn).find("start") == 0x100);
  CHECK(warnings == 1);
  const symbols::Table symbols = host::load_symbols(named, binary, warn);
  CHECK_FALSE(symbols.find("start"));
  CHECK_FALSE(symbols.label_at(0x200).empty());
}

TEST_CASE("a mistaken command changes nothing") {
  const std::string line =
      GENERATE("jump", "step 0", "next 2", "break", "break write", "break write 5..4",
               "break out 300", "break watchdog now", "break leaf if", "delete 9", "set a 256",
               "set im 3", "set q 1", "poke 0 1", "poke 47FF 1 2", "poke 4C00 1 256", "poke 4C00",
               "hold jump", "label hl", "unlabel leaf", "unwatch 1", "mem $10000", "line 264",
               "level 1", "load no-such-file", "help nothing");
  CAPTURE(line);
  test::ConsoleRig rig;
  rig.give_files({});
  rig("frame 2; back");
  const board::State before = rig.state();
  CHECK_THROWS_AS(rig(line), InputError);
  CHECK(rig.state() == before);
  CHECK(rig.timeline.has_future());
  CHECK(rig.debugger.workspace().breakpoints().empty());
}

TEST_CASE("the manual and 'help' name every command") {
  const std::string manual = host::read_text_file(test::source_path("docs/debugger.md"));
  test::ConsoleRig rig;
  rig.give_files({});
  const std::string help = "\n" + rig("help");
  for (const ConsoleCommands& group : rig.console.groups()) {
    for (const ConsoleCommand& command : group) {
      CHECK_THAT(help, test::contains("\n" + std::string(command.name) + " "));
      CHECK_THAT(manual, test::contains("`" + std::string(command.name)));
    }
  }
}

} // namespace
} // namespace waka::debug
