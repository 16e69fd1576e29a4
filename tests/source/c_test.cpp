// Lines, functions and variables from SDCC's .cdb.
#include "source/source_rig.hpp"

namespace waka::test {

TEST_CASE("Rally is stepped by line, and the way back is the way that it came") {
  SourceRig rig(source_path("roms/rally/chips"));
  CHECK_THAT(rig("break main;continue"), contains("main.c:146  SOUND_ENABLE = 1;"));
  CHECK(rig.line_after("break step;continue") == "court.c:93");
  CHECK_THAT(rig("calls"), contains("  0  step at court.c:93\n  1  play_frame at main.c:68\n"
                                    "  2  play_demo at main.c:137\n  3  main at main.c:150\n"));
  CHECK_THAT(rig("locals 1"), contains("owed = (unsigned char) 28"));
  CHECK(rig.line_after("nextline") == "court.c:95");
  CHECK(rig.line_after("stepline") == "court.c:80");
  CHECK(rig.line_after("prevline") == "court.c:95");

  rig("delete all");
  std::vector<Tick> times;
  for (int line = 0; line < 80; ++line) {
    times.push_back(rig.timeline.now());
    rig("stepline");
  }
  for (; !times.empty(); times.pop_back()) {
    rig("backline");
    REQUIRE(rig.timeline.now() == times.back());
  }
}

TEST_CASE("A line that SDCC has partly moved above its condition stops only when it runs") {
  SourceRig rig(source_path("roms/rally/chips"));
  CHECK(rig.line_after("until court.c:95;nextline") == "court.c:96");
  CHECK(rig.line_after("break court.c:97;continue") == "court.c:97");
  CHECK(rig.value("ball.x") == 19);
}

TEST_CASE("A place in the source that makes no sense is refused") {
  SourceRig rig(source_path("roms/rally/chips"));
  CHECK_THROWS_WITH(rig("break lost.c:1"), contains("no source file 'lost.c'"));
  CHECK_THROWS_WITH(rig("break main.c:999"), contains("no code at or after main.c:999"));
  CHECK_THROWS_WITH(rig("list main.c:999"), contains("ends at line 153"));
  CHECK_THROWS_WITH(rig("print ball.z"), contains("no member 'z'"));
  CHECK_THROWS_WITH(rig("let ball.x = 256"), contains("cannot hold 256"));
  CHECK_THROWS_WITH(symbols::parse_symbols("M:main \n", "a.cdb"), contains("--debug"));
}

TEST_CASE("SDCC run by hand gives lines, for any file's name and a function on one line") {
  if (!find_program("sdcc")) {
    SKIP("sdcc is missing");
  }
  const TemporaryFolder folder;
  const auto source =
      folder.write("src/my-game.c", "int n;\nvoid bump(void) { n += 2; }\n"
                                    "void main(void) {\n bump();\n for (;;) {}\n}\n");
  REQUIRE(run_program({"sdcc", "-mz80", "--debug", "--data-loc", "0x4C00", "-o",
                       (folder / "game.ihx").string(), source.string()})
              .status == 0);
  SourceRig rig(folder / "game.ihx");
  CHECK(rig.line_after("set sp $4FF0;set pc _main;let n = 5;until bump") == "my-game.c:2");
  CHECK(rig.value("n") == 5);
}

TEST_CASE("C variables have the values that the program gave them") {
  if (!find_program("python3") || !find_program("sdcc")) {
    SKIP("python3 or sdcc is missing");
  }
  const TemporaryFolder folder;
  folder.write("start.s", host::read_text_file(source_path("roms/rally/start.s")));
  folder.write("palette.txt", "ink black #000000\n");
  folder.write("main.c",
               R"(struct Node { signed int low : 3; unsigned high : 9; struct Node* next; };
struct Node last = {-2, 300, 0}, first = {1, 2, &last};
union { unsigned word; unsigned char bytes[2]; } both = {0x1234};
signed char grid[2][2] = {{1, -2}, {3, 4}};
long big = -100000;
float half = 0.5;
int result;
int sum(long wide, int n) {
  volatile int twice = n * 2;
  if (n > 0) {
    volatile char inner = 7;
    twice += sum(wide, n - 1) + inner;
  }
  return twice;
}
void main(void) {
  result = sum(1, 2);
  for (;;) {}
}
)");
  REQUIRE(run_tool("build.py", folder.path(), {"."}).status == 0);
  SourceRig rig(folder / "chips");
  rig("until main");
  CHECK(rig("print *first.next") == "(struct Node) {low = -2, high = 300, next = $0000}\n");
  CHECK(rig("print grid") == "(signed char[2][2]) {{1, -2}, {3, 4}}\n");
  CHECK(rig("print big") == "(long) -100000\n");
  CHECK(rig("print half") == "(float) 0.5\n");
  CHECK(rig.value("both.bytes[1]") == 0x12);
  CHECK_THAT(rig("let last.low = 3;globals"), contains("{low = 3, high = 300,"));

  CHECK(rig.line_after("break main.c:14 if n == 0;continue") == "main.c:14");
  CHECK_THAT(rig("locals"), contains("twice = (int) 0") && !contains("inner"));
  CHECK_THAT(rig("locals 1"), contains("n = (int) 1") && contains("twice = (int) 2"));
  CHECK_THAT(rig("locals 2"), contains("n = (int) 2") && contains("inner = (unsigned char) 7"));
  rig("let twice = 100;frame");
  CHECK(rig.value("result") == 100 + 2 + 7 + 4 + 7);
}

TEST_CASE("Statics that share a name are told apart, and never guessed at") {
  if (!find_program("python3") || !find_program("sdcc")) {
    SKIP("python3 or sdcc is missing");
  }
  const TemporaryFolder folder;
  folder.write("start.s", host::read_text_file(source_path("roms/rally/start.s")));
  folder.write("palette.txt", "ink black #000000\n");
  folder.write("main.c", "void one(void);\nvoid two(void);\n"
                         "void main(void) {\n one();\n two();\n for (;;) {}\n}\n");
  for (const std::string name : {"one", "two"}) {
    folder.write(name + ".c", "static int lap;\nstatic void tick(void) {\n lap++;\n}\nvoid " +
                                  name + "(void) {\n tick();\n}\n");
  }
  REQUIRE(run_tool("build.py", folder.path(), {"."}).status == 0);
  SourceRig rig(folder / "chips");
  rig("until main");
  CHECK_THROWS_WITH(rig("print lap"), contains("'lap' may be one::lap or two::lap"));
  CHECK_THROWS_WITH(rig("break tick"), contains("'tick' may be one.c:3 or two.c:3"));
  CHECK_THROWS_WITH(rig("print main::lap"), contains("no static 'main::lap'"));
  CHECK(rig("let two::lap = 7;globals") == "one::lap = (int) 0\ntwo::lap = (int) 7\n");
  CHECK_THAT(rig.line_after("until write two::lap"), contains("two.c:"));
  CHECK(rig.value("lap") == 8);
  CHECK(rig.value("[_one.lap]") == 1);
  CHECK(rig.value("[_two.lap]") == 8);
  CHECK_THROWS_WITH(rig("break _tick"), contains("_tick"));
}

} // namespace waka::test
