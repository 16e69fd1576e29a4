// What an output may replace, where it goes, and what is kept when it fails.
#include "host/files.hpp"
#include "host/run/output_guard.hpp"
#include "support/archives.hpp"
#include "support/catch.hpp"
#include "support/shell_folder.hpp"

#include <map>

namespace waka::cli {
namespace {

namespace fs = std::filesystem;
using test::contains;

/// A folder with one of each file that a user would hate to lose.
struct Belongings : test::ShellFolder {
  Belongings() {
    const std::string program = std::string("\x32\xC0\x50\x18\xFB") + std::string(59, '\0');
    const test::Files set{{"spin.bin", program}};
    write("spin.bin", program);
    write("spin.sym", "start EQU 0H\n");
    write("spin.ihx", ":0200000018FEE8\n:00000001FF\n");
    write("set.zip", test::pack(set));
    write("SET.7Z", test::pack(set, test::Format::SevenZip));
    write("nameless", test::pack(set, test::Format::TarBzip2));
    write("old.cab", "MSCF" + std::string(60000, '\0'));
    write("chips/GAME.6E", std::string(0x1000, ' '));
    write("chips/0000.bin", program + std::string(0x1000 - program.size(), '\0'));
    write("fix.ips", "PATCHEOF\x01");
    write("best.replay", "WAKAPLAY\x01");
    write("unpacks-itself", "MZ" + std::string(60000, '\1') + test::pack(set));
    write("game.c", "int main() {}\n");
    write("mine.toml", "[game]\n");
    write("best.inputs", "10 coin\n");
    write("00.json", R"([{"name": "00", "initial": {}}])");
    write("moves", "10 coin\n");
    write("names", "start EQU 0H\n");
    fs::permissions(write("locked", "mine"), fs::perms::owner_read);
    fs::create_symlink("set.zip", *this / "link.png");
    fs::create_symlink("new", *this / "dangling");
    fs::create_hard_link(*this / "moves", *this / "twin");
  }

  std::string text(std::string_view name) const {
    return std::string(base::text_of(host::read_file(*this / name)));
  }

  std::map<fs::path, base::Bytes> contents() const {
    std::map<fs::path, base::Bytes> all;
    for (const auto& entry : fs::recursive_directory_iterator(path())) {
      if (entry.is_regular_file()) {
        all[entry.path()] = host::read_file(entry.path());
      }
    }
    return all;
  }

  void check_refused(const std::string& line, const std::string& message) const {
    CAPTURE(line);
    const auto before = contents();
    const test::Finished finished = shell(line);
    CHECK(finished.status != 0);
    CHECK_THAT(finished.err, contains(message));
    CHECK((contents() == before));
  }
};

TEST_CASE_METHOD(Belongings, "No output replaces an archive, a chip or a read-only file") {
  const auto [file, message] = GENERATE(table<std::string, std::string>({
      {"set.zip", "is an archive"},
      {"SET.7Z", "is an archive"},
      {"nameless", "is an archive"},
      {"old.cab", "is an archive"},
      {"link.png", "is an archive"},
      {"chips/GAME.6E", "is a ROM chip"},
      {"chips/0000.bin", "may be a chip or a program"},
      {"spin.bin", "may be a chip or a program"},
      {"spin.ihx", "Intel HEX"},
      {"fix.ips", "is a patch"},
      {"best.replay", "is a replay"},
      {"unpacks-itself", "may be an archive"},
      {"game.c", "is a program's source"},
      {"spin.sym", "is a symbol file"},
      {"mine.toml", "is a profile"},
      {"best.inputs", "is a script"},
      {"00.json", "test vectors"},
      {"locked", "read-only"},
  }));
  check_refused(R"("$0" run --frames 1000000000 --screenshot )" + file, message);
  check_refused(R"("$0" run --frames 1000000000 --dump-ram )" + file, message);
}

TEST_CASE_METHOD(Belongings, "Every command that writes a file spares a set") {
  const std::string line =
      GENERATE(R"("$0" run --frames 1 --wav)", R"("$0" run --frames 1 --save-state)",
               R"("$0" run --frames 1 --record)", R"("$0" run --frames 1 --trace)",
               R"("$0" run --frames 1 --decisions)", R"("$0" debug --headless --screenshot)",
               R"("$0" bench --frames 1 --save-inputs)", R"("$0" z80 test moves --junit)",
               R"("$0" z80 test moves --report)",
               R"("$0" z80 test moves --update-known-failures --known-failures)",
               R"(say() { echo "$@" | "$0" debug --headless; }; say save)",
               R"(say() { echo "$@" | "$0" debug --headless; }; say record)",
               R"(say() { echo "$@" | "$0" debug --headless; }; say screenshot)");
  check_refused(line + " set.zip", "set.zip is an archive");
}

TEST_CASE_METHOD(Belongings, "No log or report replaces a script") {
  write("session.dbg", " set af=1\nstep\n");
  write("unfinished.inputs", "10 con\n");
  write("windows.txt", "\xEF\xBB\xBF# Mine\r\n10 coin\r\n");
  std::string hours;
  for (int frame = 1; frame < 20'000; ++frame) {
    hours += std::to_string(frame) + " right\n";
  }
  write("hours", hours);
  const std::string line =
      GENERATE(R"("$0" run --frames 1 --trace )", R"("$0" run --frames 1 --decisions )",
               R"("$0" z80 test 00.json --report )");
  for (const std::string file :
       {"best.inputs", "unfinished.inputs", "session.dbg", "moves", "windows.txt", "hours"}) {
    check_refused(line + file, file + " is a script");
  }
}

TEST_CASE_METHOD(Belongings, "Saved inputs replace an input script, but not the debugger's") {
  const std::string save = R"("$0" bench --frames 1 --save-inputs )";
  const std::string file = GENERATE("best.inputs", "moves");
  CHECK(shell(save + file).status == 0);
  CHECK_THAT(text(file), !contains("10 coin"));
  write("session.dbg", "step\n");
  check_refused(save + "session.dbg", "is a script");
}

TEST_CASE_METHOD(Belongings, "No output replaces an input or another output, by any name") {
  write("script", "screenshot script\n");
  write("saves", "symbols names\nsave names\n");
  write("saves-out", "save out\n");
  const std::string line = GENERATE(
      "run --frames 1 --inputs moves --trace ./chips/../moves",
      "run --frames 1 --inputs moves --trace twin", "run --frames 1 --wav new --trace dangling",
      "run --frames 1 --symbols names --trace names", "run spin.bin --frames 1 --trace spin.sym",
      "run spin.ihx --frames 1 --trace spin.ihx", "run --frames 1 --json --trace moves >>moves",
      "run --frames 1 --inputs moves --trace - >>moves",
      "run set.zip --frames 1 --wav /dev/stdout >>set.zip", "debug --script script",
      "debug --headless <script", "debug --script saves", "debug --script saves-out --wav out",
      "debug --script script --trace script", "bench --inputs moves --save-inputs twin");
  check_refused("\"$0\" " + line, "both name");
}

TEST_CASE_METHOD(Belongings, "Earlier outputs are replaced without a word") {
  const test::Finished finished = shell(R"(: >out && for option in dump-ram dump-ram screenshot \
      wav save-state record trace decisions dump-ram; do
      "$0" run --frames 1 --$option out || exit; done; "$0" run --frames 1 --wav dangling)");
  CHECK(finished.status == 0);
  CHECK(finished.err.empty());
  CHECK(text("new").starts_with("RIFF"));
}

TEST_CASE_METHOD(Belongings, "A command of the debugger may name the file of its own option") {
  const auto [command, option] = GENERATE(table<std::string, std::string>(
      {{"save", "--save-state"}, {"record", "--record"}, {"screenshot", "--screenshot"}}));
  write("twice", command + " out\nframe 100\n");
  write("once", "frame 100\n");
  REQUIRE(shell(R"("$0" debug --script twice )" + option + " out").status == 0);
  REQUIRE(shell(R"("$0" debug --script once )" + option + " last").status == 0);
  CHECK((text("out") == text("last")));
}

TEST_CASE_METHOD(Belongings, "A log of decisions replaces an earlier one, whatever its name") {
  const std::string run = R"("$0" run --start-level 1 --frames 400 --decisions ghosts.map)";
  REQUIRE(shell(run).status == 0);
  REQUIRE_FALSE(text("ghosts.map").empty());
  CHECK(shell(run).status == 0);
}

TEST_CASE_METHOD(Belongings, "A zip replaces only one that waka exported") {
  const std::string zip = test::pack({{"a", "b"}});
  const auto export_to = [&](host::OutputGuard guard, std::string_view name) {
    guard.write("'export'", *this / name, host::format_named(name), base::bytes_of(zip));
  };
  export_to({}, "hack.zip");
  CHECK_NOTHROW(export_to({}, "hack.zip"));
  CHECK(shell("python3 -m zipfile -t hack.zip").status == 0);
  CHECK_THROWS_WITH(export_to({}, "set.zip"), contains("is an archive"));
  host::OutputGuard running;
  running.add_input("the ROM set", *this / "hack.zip");
  CHECK_THROWS_WITH(export_to(running, "hack.zip"), contains("both name"));
}

TEST_CASE_METHOD(Belongings, "A dash and /dev/stdout are standard output, wherever that leads") {
  const std::string name = GENERATE("-", "/dev/stdout", "/dev/fd/1");
  const std::string run = R"("$0" run --frames 2 )";
  write("log", "earlier\n");
  REQUIRE(shell(run + "--trace trace --wav wav --json >json && " + run + "--json --trace " + name +
                " >>log && " + run + "--wav " + name + " >sound")
              .status == 0);
  CHECK((text("log") == "earlier\n" + text("trace") + text("json")));
  CHECK((text("sound") == text("wav")));
  CHECK_FALSE(exists(*this / "-"));
  const test::Finished mixed = shell(run + "--json --wav " + name + " >/dev/null");
  CHECK(mixed.status == 0);
  CHECK_THAT(mixed.err, contains("mixed in one stream"));
}

TEST_CASE_METHOD(Belongings, "What is harmless is allowed") {
  const std::string run = R"("$0" run --frames 1 )";
  const test::Finished finished =
      shell(run + GENERATE_COPY(
                      std::string("--wav /dev/null --trace /dev/null --screenshot /dev/null"),
                      "--trace out.asm && " + run + "--trace out.asm",
                      "--trace out.dbg && " + run + "--trace out.dbg",
                      std::string(R"(&& seq 9 >numbers && "$0" run --frames 1 --trace numbers)"),
                      "--save-state s && " + run + "--load-state s --save-state s",
                      "--record r && " + run + "--replay r --record r"));
  CHECK(finished.status == 0);
  CHECK(finished.err.empty());
}

TEST_CASE_METHOD(Belongings, "An export spares the zip in the folder that is running") {
  write("first", "patch $3F00 1\nexport hack/a.zip\n");
  REQUIRE(shell(R"(mkdir hack && "$0" debug --script first)").status == 0);
  check_refused(R"("$0" debug hack --script first)", "both name");
}

TEST_CASE_METHOD(Belongings, "An input may be compressed, and an archive is named as one") {
  const std::string run = R"("$0" run --frames 20 )";
  write("fix", std::string("PATCH\0\x3F\0\0\1\x76"
                           "EOF",
                           14));
  REQUIRE(shell(run + "--save-state state").status == 0);
  const auto [option, file] = GENERATE(table<std::string, std::string>(
      {{"--inputs ", "moves"}, {"--load-state ", "state"}, {"--patch ", "fix"}}));
  write("packed", test::pack({{"", text(file)}}, test::Format::Gzip));
  REQUIRE(shell(run + option + file + " --dump-ram a && " + run + option + "packed --dump-ram b")
              .status == 0);
  CHECK((text("a") == text("b")));
  check_refused(run + option + "set.zip", "set.zip is an archive; unpack it");
}

TEST_CASE_METHOD(Belongings, "Outputs that fail are named, and the others are kept") {
  const test::Finished finished = shell(R"(ulimit -f 200 && "$0" run --frames 200 --wav big )"
                                        "--dump-ram /dev/full --save-state state --json");
  CHECK(finished.status == 1);
  CHECK_THAT(finished.err, contains("cannot write big: File too large") &&
                               contains("cannot write /dev/full: No space"));
  CHECK_THAT(finished.out, contains(R"("frames":200)"));
  CHECK(text("state").starts_with("WAKASTAT"));
  CHECK_FALSE(exists(*this / "big"));
}

TEST_CASE_METHOD(Belongings, "A full standard output is a failure") {
  const std::string line = GENERATE(R"(echo regs | "$0" debug --headless)", R"("$0" --help)",
                                    R"("$0" run --frames 1 --json)", R"("$0" z80 disasm spin.bin)",
                                    R"("$0" roms spin.bin)");
  check_refused(line + " >/dev/full", "standard output");
}

TEST_CASE_METHOD(Belongings, "A name or a length that the format cannot honour is warned of") {
  CHECK_THAT(shell(R"("$0" run --frames 1 --screenshot o.JPG --wav o.mp3 --trace t.gz)").err,
             contains("o.JPG will be a PNG") && contains("o.mp3 will be a WAV") &&
                 contains("t.gz will be plain text"));
  // A frame is 1,584 bytes. The run ends as soon as its only output has failed.
  CHECK_THAT(shell(R"("$0" run --frames 2711470 --wav /dev/full)").err, contains("past 4 GB"));
  CHECK_THAT(shell(R"("$0" run --frames 2711460 --wav /dev/full)").err,
             contains("No space") && !contains("4 GB"));
}

} // namespace
} // namespace waka::cli
