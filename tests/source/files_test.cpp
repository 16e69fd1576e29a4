// Source files that are missing, changed or rebuilt, and breakpoints that are kept.
#include "source/source_rig.hpp"

#include <chrono>

namespace waka::test {
namespace {

struct SampleCopy {
  explicit SampleCopy(const std::string& name) : folder(temporary / name) {
    copy(source_path("roms/" + name), folder, std::filesystem::copy_options::recursive);
    backdate();
  }

  void backdate() const {
    const auto built = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
      last_write_time(file, built);
    }
  }

  void prepend(const std::string& name, const std::string& text) const {
    host::write_file(folder / name, text + host::read_text_file(folder / name));
  }

  TemporaryFolder temporary;
  std::filesystem::path folder;
};

} // namespace

TEST_CASE("A C file that is missing or newer than the build is said to be so") {
  const SampleCopy rally("rally");
  rally.prepend("main.c", "\n");
  remove(rally.folder / "court.c");
  SourceRig rig(rally.folder / "chips");
  CHECK_THAT(rig("break main;continue"), contains("main.c is newer than the build"));
  CHECK_THAT(rig("break court.c:93;continue"), contains("court.c:93\ncourt.c was not found"));
  CHECK_THAT(rig("list screen.c"), !contains("newer"));
}

TEST_CASE("pasmo's source is judged by its contents, whatever its time and its line ends") {
  const SampleCopy swarm("swarm");
  std::string with_returns;
  for (const char character : host::read_text_file(swarm.folder / "lamp.asm")) {
    with_returns += character == '\n' ? "\r\n" : std::string(1, character);
  }
  host::write_file(swarm.folder / "lamp.asm", with_returns);
  swarm.prepend("shots.asm", "\n");
  CHECK_THAT(SourceRig(swarm.folder / "chips")("sources"),
             contains("shots.asm is newer") && !contains("lamp.asm is newer"));
}

TEST_CASE("reload reads the source again, and moves the breakpoints on lines") {
  if (!find_program("python3") || !find_program("sdcc")) {
    SKIP("python3 or sdcc is missing");
  }
  const SampleCopy rally("rally");
  // Another SDCC than the one that built the committed chips puts the line elsewhere.
  REQUIRE(run_tool("build.py", rally.folder, {"."}).status == 0);
  rally.backdate();
  SourceRig rig(rally.folder / "chips");
  rig("break main.c:147;continue");
  const u16 before = rig.pc();
  rally.prepend("main.c", "int added(int n) { return n * 3; } ");
  CHECK_THAT(rig("reload;sources"), contains("main.c is newer"));
  REQUIRE(run_tool("build.py", rally.folder, {"."}).status == 0);
  CHECK_THAT(rig("reload;list main.c"), contains("int added(") && !contains("newer"));
  CHECK(rig.line_after("continue") == "main.c:147");
  CHECK(rig.pc() > before);

  // This changes no file of the build.
  rally.prepend("main.c", "/* A comment. */ ");
  last_write_time(rally.folder / "chips/rally.cdb",
                  last_write_time(rally.folder / "main.c") - std::chrono::minutes(1));
  REQUIRE(run_tool("build.py", rally.folder, {"."}).status == 0);
  CHECK_THAT(rig("reload;sources"), !contains("newer"));
}

TEST_CASE("A workspace keeps breakpoints on lines and functions") {
  const std::string fixture =
      host::read_text_file(source_path("tests/source/fixtures/workspace-lines.txt"));
  const TemporaryFolder data;
  SourceRig(source_path("roms/rally/chips"), data.path())(
      "break main;break court.c:83 if ball.x == 200;break \"screen.c\":16;disable 3;watch ball.x");
  CHECK(host::read_text_file(data / "rally.txt") == fixture);

  SourceRig rig(source_path("roms/rally/chips"), data.path());
  CHECK(rig.line_after("continue") == "main.c:146");
  CHECK_THAT(rig("continue"), contains("court.c:83") && contains("ball.x = 200"));

  debug::Workspace without_lines(rig.debugger.machine());
  without_lines.add_text(fixture, "fixture");
  CHECK(without_lines.to_text() == fixture);
}

} // namespace waka::test
