// The real program, with a full disk, a sudden death and awkward names.
#include "host/files.hpp"
#include "suites/samples.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/shell_folder.hpp"

namespace waka {
namespace {

using test::ShellFolder;

TEST_CASE_METHOD(ShellFolder, "A full disk is reported, and the older file stays") {
  const std::string option = GENERATE("--save-state", "--record", "--dump-ram", "--wav");
  const auto file = write("saved", "older");
  const auto finished = shell(R"(ulimit -f 1 && "$0" run --frames 3 )" + option + " saved");
  CHECK(finished.status == 1);
  CHECK_THAT(finished.err, test::contains("cannot write saved: File too large"));
  CHECK(host::read_text_file(file) == "older");
  CHECK(entries() == 1);
}

TEST_CASE_METHOD(ShellFolder, "A run that is killed leaves its older files as they were") {
  const auto state = write("state", "older");
  const auto replay = write("replay", "older");
  // SIGPIPE ends it, once it has opened all three.
  const auto finished = shell(R"("$0" run --frames 100000 --save-state state --record replay )"
                              "--wav /dev/stdout | head -c 4");
  REQUIRE(finished.out == "RIFF");
  CHECK(host::read_text_file(state) == "older");
  CHECK(host::read_text_file(replay) == "older");
#ifdef __linux__
  CHECK(entries() == 2);
#endif
}

TEST_CASE_METHOD(ShellFolder, "Markup and control characters in a vector stay text in JUnit") {
  write("<&\x01\xFF>.json", test::altered(test::single_step_sample, "ED A2 0000",
                                          R"(]]><a b=\"&\">\u0000\u001B\uFFFF)"));
  REQUIRE(shell(R"("$0" z80 test --junit out.xml ./*.json)").status == 0);
  write("names.py", "import xml.etree.ElementTree as tree\n"
                    "suite = tree.parse('out.xml').getroot()[0]\n"
                    "print(suite.get('name'), suite[0].get('name'), end='')\n");
  CHECK(shell("python3 names.py").out == R"(./<&\x01\xFF>.json ]]><a b="&">\x00\x1B\xEF\xBF\xBF)");
}

TEST_CASE_METHOD(ShellFolder, "Quotes and broken UTF-8 in the name of a ROM stay text in JSON") {
  for (const std::string socket : {"6e", "6f", "6h", "6j", "5e", "5f", "7f", "4a", "1m"}) {
    write("set\"\\\n\xFF/\"},\x1B\xFF." + socket,
          base::text_of(
              host::read_file(test::source_path("roms/diagnostic/chips/diagnostic." + socket))));
  }
  const std::string command = GENERATE("roms", "run --frames 1");
  REQUIRE(shell("\"$0\" " + command + " set* --json >out.json").status == 0);
  CHECK(shell("python3 -m json.tool out.json").status == 0);
}

} // namespace
} // namespace waka
