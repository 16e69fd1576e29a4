#include "history/input_script.hpp"
#include "support/catch.hpp"

namespace waka::history {
namespace {

TEST_CASE("a script's line holds until the next") {
  const InputScript script("# a game\n400 coin\n405   # nothing\n\n420\tStart1, left", "moves");
  CHECK(script.controls_in(399) == 0);
  CHECK(script.controls_in(400) == board::control::coin);
  CHECK(script.controls_in(404) == board::control::coin);
  CHECK(script.controls_in(405) == 0);
  CHECK(script.controls_in(9999) == (board::control::start1 | board::control::left));
}

TEST_CASE("a script's mistakes are named with their line") {
  CHECK_THROWS_WITH(InputScript("1 up\n2 jump", "moves"),
                    test::contains("moves:2: there is no control 'jump'"));
  CHECK_THROWS_WITH(InputScript("up", "moves"),
                    test::contains("moves:1: a line begins with a frame"));
  CHECK_THROWS_WITH(InputScript("0 up", "moves"), test::contains("from 1 up"));
  CHECK_THROWS_WITH(InputScript("9 up\n8", "moves"), test::contains("in order"));
}

} // namespace
} // namespace waka::history
