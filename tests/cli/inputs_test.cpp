// Input as people and their tools really make it.
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/shell_folder.hpp"

namespace waka::cli {
namespace {

using test::contains;
using test::ShellFolder;
using namespace std::string_view_literals;

TEST_CASE_METHOD(ShellFolder, "A debugger script reads from a pipe as it does from a file") {
  write("script", "\xFF\xFEp\0\xA0\0\x31\0\r\0\n\0\xFF\xFEp\0 \0\x32\0"sv);
  const test::Finished piped = shell(R"(cat script | "$0" debug --headless)");
  CHECK(piped.err.empty());
  CHECK_THAT(piped.out, contains("$01") && contains("$02"));
  CHECK(piped.out == shell(R"("$0" debug --script script)").out);
}

TEST_CASE_METHOD(ShellFolder, "Joined and pasted input scripts are read") {
  write("plain", "10 coin\n15\n20 start1\n");
  write("odd", "10\u00A0coin\n\uFEFF15\n20 start1\u200B\n");
  CHECK(shell(R"(for f in plain odd; do "$0" run --frames 30 --inputs $f --record $f.replay; done
                 cmp plain.replay odd.replay)")
            .status == 0);
}

TEST_CASE_METHOD(ShellFolder, "Empty lines take little memory") {
  if (shell(R"(ulimit -v 200000 && "$0" run --frames 1)").status != 0) {
    SKIP("this build does not start with a limit on its memory");
  }
  write("empty", std::string(12 << 20, '\n') + "1 coin\n");
  CHECK(shell(R"(ulimit -v 200000 && "$0" run --frames 1 --inputs empty)").status == 0);
}

TEST_CASE_METHOD(ShellFolder, "The letter case of an option's value does not matter") {
  const auto state_with = [&](const std::string& options) {
    REQUIRE(shell(R"("$0" run --frames 30 --save-state s --wav w )" + options).status == 0);
    return std::pair(host::read_file(*this / "s"), host::read_file(*this / "w"));
  };
  CHECK((state_with("Glimmer --autopilot Rays --bus-waits OFF --sound CABINET --dip LIVES=5") ==
         state_with("--autopilot rays --bus-waits off --sound cabinet --dip lives=5")));
  CHECK((state_with("--bus-waits On") == state_with("")));
}

TEST_CASE_METHOD(ShellFolder, "An empty ROM is wrong usage") {
  const std::string command = GENERATE("run --frames 1", "debug --headless", "roms", "ghosts");
  const test::Finished finished = shell("\"$0\" " + command + " ''");
  CHECK(finished.status == 2);
  CHECK_THAT(finished.err, contains("empty"));
}

TEST_CASE_METHOD(ShellFolder, "The Z80 commands read Intel HEX, and no other text") {
  // ld c,2; ld e,'K'; call 5; ret
  write("k.hex", ":080100000E021E4BCD0500C9E3\r\n:00000001FF\r\n");
  write("low.ihx", ":0200000018FEE8\n:00000001FF\n");
  write("k.asm", "  ld c,2\n  ret\n");
  CHECK_THAT(shell(R"("$0" z80 disasm k.hex)").out, contains("org $0100") && contains("ld c,$02"));
  CHECK(shell(R"("$0" z80 cpm k.hex)").out.starts_with("K\n"));
  CHECK_THAT(shell(R"("$0" z80 cpm low.ihx)").err, contains("begins at 0000"));
  CHECK_THAT(shell(R"("$0" z80 cpm k.asm)").err, contains("k.asm is text"));
  CHECK_THAT(shell(R"(gzip k.hex && "$0" z80 disasm k.hex.gz)").err, contains("is an archive"));
}

TEST_CASE_METHOD(ShellFolder, "A sprite that only MAME draws is warned of, once") {
  const unsigned sprite = GENERATE(0U, 1U, 7U);
  // ld hl,0104h; ld (looks),hl; ld hl,7080h; ld (place),hl; jr $
  std::string program = "\x21\x04\x01\x22\xF0\x4F\x21\x80\x70\x22\x60\x50\x18\xFE";
  program[4] = static_cast<char>(0xF0 + 2 * sprite);
  program[10] = static_cast<char>(0x60 + 2 * sprite);
  write("sprite.bin", program);
  const std::string warning = shell(R"("$0" run sprite.bin --frames 5)").err;
  CHECK(std::ranges::count(warning, '\n') == (sprite == 1 ? 0 : 1));
  CHECK((sprite == 1 || warning.find("--sprites 8") != std::string::npos));
  CHECK(shell(R"("$0" run sprite.bin --frames 5 --sprites 8)").err.empty());
}

TEST_CASE_METHOD(ShellFolder, "Symbols beside a program are read once, in any letter case") {
  write("Spin.bin", "\x32\xC0\x50\x18\xFB");
  write("SPIN.SYM", "again EQU 0H\nwhat is this\n");
  const test::Finished finished = shell(R"(echo where | "$0" debug Spin.bin --headless --trace t)");
  CHECK_THAT(finished.out, contains("again"));
  CHECK(std::ranges::count(finished.err, '\n') == 1);
}

TEST_CASE_METHOD(ShellFolder, "What SDCC leaves in a folder loads without a word") {
  if (!test::find_program("sdcc")) {
    SKIP("sdcc is not installed");
  }
  write("m.c", "static void tick(void) { *(volatile char *)0x50C0 = 0; }\n"
               "void main(void) { for (;;) { tick(); tick(); } }\n");
  const test::Finished finished =
      shell(R"(sdcc -mz80 --debug --no-std-crt0 --code-loc 0 --data-loc 0x4C00 m.c &&
               echo disasm 0 8 | "$0" debug m.ihx --headless)");
  CHECK(finished.err.empty());
  CHECK_THAT(finished.out, contains("call _tick") && contains("_main:") && !contains("$m"));
}

TEST_CASE_METHOD(ShellFolder, "A lone chip is not completed from other programs' folders") {
  for (const std::string game : {"one", "two"}) {
    for (const std::string chip : {"6e", "6f", "6h", "6j", "5e", "5f"}) {
      write((game + "/pacman.").append(chip), (game + chip).append(0x1000 - 5, '\0'));
    }
    write(game + "/82s123.7f", game + std::string(32 - 3, '\0'));
    write(game + "/82s126.4a", game + std::string(256 - 3, '\1'));
    write(game + "/82s126.1m", game + std::string(256 - 3, '\2'));
  }
  write("mine.6e", std::string("\x18\xFE").append(0x1000 - 2, '\0'));
  CHECK_THAT(shell(R"("$0" run mine.6e --frames 1)").err, !contains("pacman.6f"));
}

TEST_CASE_METHOD(ShellFolder, "A tar with no signature loads, and does not run as code") {
  const std::string chips = test::source_path("roms/glimmer/chips").string();
  CHECK_THAT(shell("tar cf old --format=v7 -C '" + chips +
                   R"(' glimmer.6e glimmer.6f glimmer.6h glimmer.6j glimmer.5e glimmer.5f )"
                   R"(glimmer.7f glimmer.4a glimmer.1m && "$0" run old --frames 1 --json)")
                 .out,
             contains(R"("set":"glimmer")"));
}

TEST_CASE_METHOD(ShellFolder, "A relative XDG folder is ignored") {
  REQUIRE(shell(R"(echo break 38 | HOME=$PWD XDG_DATA_HOME=near "$0" debug --headless)").status ==
          0);
  CHECK(exists(*this / ".local/share/waka/debugger"));
  CHECK_FALSE(exists(*this / "near"));
}

} // namespace
} // namespace waka::cli
