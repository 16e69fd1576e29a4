// roms/tools/build.py, run as its users run it.
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

namespace waka::test::glimmer {
namespace {

bool can_build() {
  return find_program("python3") && find_program("pasmo");
}

Finished run_builder(const std::filesystem::path& folder, bool check = false) {
  std::vector<std::string> command{"python3", "-B", source_path("roms/tools/build.py").string(),
                                   folder.string()};
  if (check) {
    command.emplace_back("--check");
  }
  return run_program(command);
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) {
    all += text;
  }
  return all;
}

/// The least that builds, in a folder named "demo".
struct Program {
  Program() {
    write("main.asm", "include \"board.asm\"\nstart: ld (WATCHDOG),a\n jr start\n");
    write("palette.txt", "ink black #000000\nink red #FF0000\ncolour plain black red red red\n");
    write("waves.txt", "wave flat " + repeated("8", 32));
    write("tiles.txt", "include font.txt");
  }

  void write(const std::string& name, const std::string& text) const {
    temporary.write("demo/" + name, text);
  }

  base::Bytes chip(const std::string& socket) const {
    return host::read_file(folder / "chips" / ("demo." + socket));
  }

  TemporaryFolder temporary;
  std::filesystem::path folder = temporary / "demo";
};

} // namespace

TEST_CASE("Glimmer's committed chips equal a fresh build") {
  if (!can_build()) {
    SKIP("python3 or pasmo is missing");
  }
  const Finished result = run_builder(source_path("roms/glimmer"), true);
  CHECK(result.err.empty());
  CHECK(result.status == 0);
}

TEST_CASE("The builder's check fails on a changed source, and writes nothing") {
  if (!can_build()) {
    SKIP("python3 or pasmo is missing");
  }
  const Program program;
  REQUIRE(run_builder(program.folder).status == 0);
  program.write("waves.txt", "wave flat " + repeated("9", 32));
  const Finished result = run_builder(program.folder, true);
  CHECK(result.status == 1);
  CHECK_THAT(result.err, contains("demo.1m"));
  CHECK(program.chip("1m").at(0) == 8);
}

TEST_CASE("The builder lays pictures and colours out as the board reads them") {
  if (!can_build()) {
    SKIP("python3 or pasmo is missing");
  }
  const Program program;
  program.write("tiles.txt", "\xEF\xBB\xBF"
                             "at 1\r\n+......o\r\n" +
                                 repeated("........\r\n", 7));
  program.write("sprites.txt",
                "at 1\n" + repeated("........ ........\n", 15) + "#" + repeated(".", 15));
  REQUIRE(run_builder(program.folder).status == 0);
  CHECK(program.chip("5e").at(16 + 8) == 0x80);      // Top right: the first pixel of line 0.
  CHECK(program.chip("5e").at(16 + 8 + 7) == 0x08);  // Top left: that of line 7.
  CHECK(program.chip("5f").at(64 + 32 + 7) == 0x11); // Bottom left: the last of line 15.
  CHECK(program.chip("7f").at(1) == 0x07);
  CHECK(program.chip("4a").at(3) == 1);
  CHECK(program.chip("6e").at(0) == 0x32);
}

TEST_CASE("The builder names the file, the line and the fault") {
  if (!can_build()) {
    SKIP("python3 or pasmo is missing");
  }
  const auto [file, text, message] = GENERATE(table<std::string, std::string, std::string>({
      {"main.asm", " nop\n ld a,nothing\n", ":2: Symbol 'nothing' is undefined"},
      {"main.asm", " org 3FFFh\n dw 1234h\n", ": there is code or data past 3FFF"},
      {"palette.txt", "ink red FF0000", ":1: 'FF0000' is not of the form #RRGGBB"},
      {"palette.txt", "\ncolour c a a a a", ":2: no ink is named 'a'"},
      {"tiles.txt", "at 0\n...x....", ":2: 'x' is not one of the pens"},
      {"tiles.txt", "include tiles.txt", ":1: tiles.txt includes itself"},
      {"sprites.txt", "at 64", ":1: 64 is outside 0 to 63"},
      {"waves.txt", "wave short 0123", ":1: a waveform is 32 hexadecimal digits"},
      {"music.txt", "track a flat\nC4 H4", ":2: 'H4' is not a note"},
      {"mazes.txt", "maze m\n" + repeated("?", 28), ":1: 1 rows follow, not 32"},
  }));
  const Program program;
  program.write(file, text);
  const Finished result = run_builder(program.folder);
  CHECK(result.status == 1);
  CHECK_THAT(result.err, contains(file + message));
  CHECK_FALSE(std::filesystem::exists(program.folder / "chips"));
}

} // namespace waka::test::glimmer
