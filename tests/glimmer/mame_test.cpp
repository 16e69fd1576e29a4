#include "glimmer/bot.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/mame.hpp"

#include <set>

namespace waka::test::glimmer {

TEST_CASE("Glimmer has the same RAM and pictures in MAME") {
  const auto mame = find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  namespace control = board::control;
  MameJob job;
  job.frames = 5500;
  job.picture_interval = 31;
  job.switches =
      GENERATE(as<board::Switches>{}, classic, board::Switches{.dsw = 0x01, .cocktail = true});

  CAPTURE(+job.switches.dsw);

  // The title, the demo, and a two-player game in which both sticks are given up after a while.
  Cabinet cabinet(job.switches);
  Bot bot;
  std::set<Step> steps;
  for (unsigned frame = 1; frame <= job.frames; ++frame) {
    const board::Controls stick = bot.controls(cabinet);
    board::Controls held = frame < 2400 ? static_cast<board::Controls>(stick | stick << 8) : 0;
    held |= frame == 900 ? control::coin | control::coin2 : 0;
    held |= frame == 1000 ? control::start2 : 0;
    held |= frame == 1400 ? control::rack : 0;
    job.controls.push_back(held);
    cabinet.run(1, held);
    steps.insert(cabinet.step());
  }
  CHECK(steps.contains(Step::Cleared));
  CHECK(steps.contains(Step::Dying));

  Cabinet fresh(job.switches, board::Outputs{.sound = false});
  const MameResult result = run_mame(*mame, fresh.machine.roms().chips(), job);
  const std::string difference = first_difference(fresh.machine, job, result);
  INFO(difference);
  CHECK(difference.empty());
}

} // namespace waka::test::glimmer
