// roms/tools/build.py on the samples, and on faulty programs in C.
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

namespace waka::test {
namespace {

Finished build_chips(const std::filesystem::path& folder, std::vector<std::string> options = {}) {
  options.insert(options.begin(),
                 {"python3", "-B", source_path("roms/tools/build.py").string(), folder.string()});
  return run_program(options);
}

struct ProgramInC : TemporaryFolder {
  ProgramInC() {
    put("start.s", host::read_text_file(source_path("roms/rally/start.s")));
    put("palette.txt", "ink black #000000\n");
    put("main.c", "void main(void) {}\n");
  }

  void put(const std::string& name, const std::string& text) const {
    write("my game/" + name, text);
  }

  std::filesystem::path folder = path() / "my game";
};

} // namespace

TEST_CASE("Swarm's committed chips equal a fresh build") {
  if (!find_program("python3") || !find_program("pasmo")) {
    SKIP("python3 or pasmo is missing");
  }
  const Finished result = build_chips(source_path("roms/swarm"), {"--check"});
  CHECK(result.err.empty());
  CHECK(result.status == 0);
}

TEST_CASE("Rally's committed chips equal a fresh build") {
  if (!find_program("python3") || !find_program("sdcc")) {
    SKIP("python3 or sdcc is missing");
  }
  if (run_program({"sdcc", "--version"}).out.find(" 4.2.0 ") == std::string::npos) {
    SKIP("they were built by SDCC 4.2.0, and this is another version");
  }
  const Finished result = build_chips(source_path("roms/rally"), {"--check"});
  CHECK(result.err.empty());
  CHECK(result.status == 0);
}

TEST_CASE_METHOD(ProgramInC, "C builds as editors save it, and its variables are set up") {
  if (!find_program("python3") || !find_program("sdcc")) {
    SKIP("python3 or sdcc is missing");
  }
  put("main.c", "\xEF\xBB\xBF#include \"parts/seven.h\"\r\nchar seven = SEVEN, zero;\r\n"
                "void main(void) { *(char*)0x4000 = seven * 6 + zero; for (;;) {} }");
  put("parts/seven.h", "#define SEVEN 7");
  const Finished built = build_chips(folder);
  CHECK(built.err.empty());
  REQUIRE(built.status == 0);
  CHECK_THAT(host::read_text_file(folder / "chips/my game.cdb"), contains("L:C$main.c$3$"));
  const auto ram = path() / "ram";
  run_waka({"run", (folder / "chips").string(), "--frames", "2", "--dump-ram", ram.string()});
  CHECK(host::read_file(ram).at(0) == 42);
}

TEST_CASE_METHOD(ProgramInC, "A program includes files of any ending") {
  if (!find_program("python3") || !find_program("sdcc") || !find_program("pasmo")) {
    SKIP("python3, sdcc or pasmo is missing");
  }
  const auto program = [&] {
    const Finished built = build_chips(folder);
    CHECK(built.err.empty());
    REQUIRE(built.status == 0);
    const base::Bytes bytes = host::read_file(folder / "chips/my game.6e");
    return std::string(bytes.begin(), bytes.end());
  };
  SECTION("in C") {
    put("more.c", "const char table[] = {\n#include \"data/table.inc\"\n};");
    put("data/table.inc", "'f', 'r', 'o', 'm', 'C'\n");
    put("other.s", " .area _CODE\n .include \"words.inc\"");
    put("words.inc", " .ascii \"fromS\"\n");
    CHECK_THAT(program(), contains("fromC") && contains("fromS"));
  }
  SECTION("in assembly") {
    std::filesystem::remove(folder / "main.c");
    put("main.asm", " include \"code.inc\"\n incbin \"data/raw\"");
    put("code.inc", "\n ld a,'1'\n");
    put("data/raw", "\xFF\r\n");
    CHECK(program().starts_with(">1\xFF\r\n"));
    CHECK_THAT(host::read_text_file(folder / "chips/my game.sld"), contains("\ncode.inc|2|"));
    put("code.inc", "\n ld q,1\n");
    CHECK_THAT(build_chips(folder).err, contains("my game/code.inc:2: "));
  }
}

TEST_CASE_METHOD(ProgramInC, "A fault in a C program is named, and nothing is written") {
  if (!find_program("python3") || !find_program("sdcc")) {
    SKIP("python3 or sdcc is missing");
  }
  const auto [file, text, message] = GENERATE(table<std::string, std::string, std::string>({
      {"main.c", "void main(void) {\n  nothing = 1;\n}", "my game/main.c:2: error"},
      {"main.c", "void gone(void);\nvoid main(void) { gone(); }", "'_gone'"},
      {"more.c", "char big[1008];", "no room for the stack"},
      {"more.c", "const char big[0x4000] = {1, [0x3FFF] = 1};", "past 3FFF"},
      {"more.c", "const char big[0x4000] = {1};", "past 3FFF"},
      {"more.s", "\n ld q,1", "my game/more.s:2"},
      {"main.s", "", "cannot share a name"},
      {"main.asm", "", "both main.c and main.asm"},
      {"music.txt", "", "only a program in assembly"},
  }));
  put(file, text);
  const Finished result = build_chips(folder);
  CHECK(result.status == 1);
  CHECK_THAT(result.err, contains(message));
  CHECK_FALSE(std::filesystem::exists(folder / "chips"));
}

} // namespace waka::test
