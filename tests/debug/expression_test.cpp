#include "debug/console_rig.hpp"
#include "support/catch.hpp"

namespace waka::debug {
namespace {

TEST_CASE("expressions are evaluated") {
  test::ConsoleRig rig;
  rig("set a 3; set hl 4C00; set af' $1234; set zf 0; poke frame_count 2 $10");
  const auto [text, expected] = GENERATE(table<std::string, Value>({
      {"1 + 2 * 3", 7},
      {"(1 + 2) * 3", 9},
      {"10 - 3 - 2", 5},
      {"$10 + 0x10 + 10h + 1000", 1048},
      {"7 / 2 + 7 % 4", 6},
      {"1 << 4 | 3 & 1 ^ 2", 19},
      {"6 & 3 == 2", 1},
      {"-1 < 0 && !0 && ~0 == -1", 1},
      {"2 >= 3 || 2 <= 1 || 2 != 2", 0},
      {"a == 3 && [frame_count] > 1", 1},
      {"[4C01] + [hl] + [$CC00]", 20},
      {"{frame_count}", 0x1002},
      {"A + h + AF'", 3 + 0x4C + 0x1234},
      {"f", 0xBF},
      {"frame * 1000 + line + t", 1224},
      {"@leaf", 0x300},
      {"5 / 0 + 5 % 0 + (1 << 64) + (1 >> -1)", 0},
      {"(1 << 63) / -1 == -(1 << 63)", 1},
  }));
  CAPTURE(text);
  CHECK(rig.value(text) == expected);
}

TEST_CASE("a bad expression is pointed at") {
  test::ConsoleRig rig;
  CHECK_THROWS_WITH(rig.value("a == 3 && [lvl] > 1"), "there is no register or symbol 'lvl'\n"
                                                      "  a == 3 && [lvl] > 1\n"
                                                      "             ^");
  CHECK_THROWS_WITH(rig.value("a = 3"), "use == to compare\n  a = 3\n    ^");
  CHECK_THROWS_WITH(rig.value("[hl"), "expected ]\n  [hl\n     ^");
  CHECK_THROWS_WITH(rig.value("1 +"), test::contains("expected a number"));
  CHECK_THROWS_WITH(rig.value("hl == 4E00"), test::contains("write hexadecimal as $4E00"));
  CHECK_THROWS_WITH(rig.value("99999999999999999999x"), test::contains("not a number"));
  CHECK_THROWS_WITH(rig.value(std::string(100'000, '(')), test::contains("at most"));
}

} // namespace
} // namespace waka::debug
