#include "suites/cpm.hpp"
#include "support/catch.hpp"

#include <vector>

namespace waka::test {
namespace {

std::string console_text_of(const std::vector<u8>& program) {
  std::string text;
  suites::CpmMachine machine(program, "a.com", [&](std::string_view more) { text += more; });
  return machine.run_until(1'000'000) ? text : "still running";
}

} // namespace

TEST_CASE("a CP/M program prints characters and strings") {
  CHECK(console_text_of({0x0E, 2, 0x1E, '>', 0xCD, 5, 0,        // ld c,2; ld e,'>'; call 5
                         0x0E, 9, 0x11, 0x0F, 0x01, 0xC3, 5, 0, // ld c,9; ld de,text; jp 5
                         'h', 'i', '$', '!'}) == ">hi");
}

TEST_CASE("a CP/M program ends by RET, a jump to 0, or BDOS function 0") {
  CHECK(console_text_of({0xC9}).empty());
  CHECK(console_text_of({0xC7}).empty());
  CHECK(console_text_of({0x0E, 0, 0xCD, 5, 0, 0x76}).empty());
}

TEST_CASE("a CP/M program that cannot go on is an error") {
  CHECK_THROWS_WITH(console_text_of({0x00, 0x76}), contains("a.com: the program halted at 0101"));
  CHECK_THROWS_WITH(console_text_of({0xCD, 0x0C, 0xFF}), contains("called the BIOS at FF0C"));
  CHECK_THROWS_WITH(console_text_of({0x0E, 15, 0xCD, 5, 0}), contains("BDOS function 15"));
  CHECK_THROWS_WITH(console_text_of({0x0E, 9, 0xCD, 5, 0}), contains("no closing $"));
  CHECK_THROWS_WITH(console_text_of({}), contains("this has 0"));
  CHECK_THROWS_WITH(console_text_of(std::vector<u8>(0xFF00)), contains("this has 65280"));
}

TEST_CASE("verdicts are counted by the line, however the text is cut") {
  suites::ExerciserLog counter;
  for (const char* piece : {"title\n\radd....  O", "K\n\rsub....  ER", "ROR\n\rand....  OK"}) {
    counter.add(piece);
  }
  CHECK(counter.score().passed == 2);
  CHECK(counter.score().failed == 1);
}

TEST_CASE("awaited text is found however it is cut") {
  suites::ExerciserLog log("abab!");
  log.add("ababa");
  CHECK_FALSE(log.has_awaited());
  log.add("b! and more");
  CHECK(log.has_awaited());
}

} // namespace waka::test
