// Each explanation stands or falls by the target that was read.
#include "game/ghosts/explain.hpp"
#include "game/ghosts/observer.hpp"
#include "game/glimmer.hpp"
#include "support/catch.hpp"

#include <set>

namespace waka::game {
namespace {

using Aims = std::set<std::string>;

struct PatchedGame {
  const Profile& profile = *test::glimmer_profile();
  board::Chips chips = romset::bundled_game().chips;
  std::string setting = "hunters=classic";
  std::array<Aims, max_ghosts> aims;
  std::vector<GhostEvent> decisions;
  int barred_turns = 0;

  void patch(std::string_view label, int offset, std::initializer_list<u8> bytes) {
    std::ranges::copy(bytes, &chips.program[*profile.symbols.find(label) + offset]);
  }

  void play() {
    board::Machine machine(chips, board::no_outputs);
    machine.set_switches(test::glimmer_machine(setting).state().switches);
    Observer observer(profile, machine.state());
    for (int frame = 0; frame < 4000; ++frame) {
      machine.set_controls(test::wander(machine.state()));
      observer.run_frame(machine, [&](const GhostEvent& event) {
        barred_turns += event.as<BarredTurn>() ? 1 : 0;
        if (const auto* decision = event.as<Decision>()) {
          aims[decision->ghost].insert(describe_aim(profile, *decision));
          decisions.push_back(event);
        }
      });
    }
  }

  bool breaks_on_bug(std::string_view ghost) const {
    const Trigger trigger = parse_trigger(profile, "up-bug", ghost);
    return std::ranges::any_of(decisions,
                               [&](const GhostEvent& event) { return trigger.matches(event); });
  }
};

} // namespace

TEST_CASE_METHOD(PatchedGame, "a patch to one ghost's aim takes away only that explanation") {
  patch("aim_hoot", 7, {0x00}); // One ADD HL,HL fewer: two tiles ahead.
  play();
  CHECK(aims[1].contains("its chase target"));
  CHECK_FALSE(aims[1].contains("4 tiles ahead of the player"));
  CHECK(aims[0].contains("the player"));
  CHECK(aims[2].contains("Flit's line to 2 ahead, doubled"));
  CHECK(breaks_on_bug("hoot"));
}

TEST_CASE_METHOD(PatchedGame, "a target is not called a corner, or the player, unless it is") {
  patch("corners", 2, {0x2E, 0x2E});              // Hoot's is in the middle.
  patch("aim_flit", 0, {0x00, 0x11, 0x1E, 0x3B}); // LD DE with the top left tile.
  play();
  CHECK(aims[1].contains("a tile of its own"));
  CHECK_FALSE(aims[1].contains("its corner"));
  CHECK(aims[0].contains("its corner"));
  CHECK_FALSE(aims[0].contains("the player"));

  CHECK(describe_aim(profile, {{}, 0, Reason::ElroyScatter, Tile{}}) ==
        "its chase target, even in scatter");
  CHECK(describe_aim(profile, {{}, 3, Reason::Shy, Tile{0, 34}}) == "its corner");
  CHECK(describe_aim(profile, {{}, 0, Reason::Eyes, Tile{13, 15}}) == "the door of the house");
  CHECK(describe_aim(profile, {{}, 0, Reason::Eyes, Tile{3, 15}}) == "a tile of its own");
}

TEST_CASE_METHOD(PatchedGame, "a scent hunter's every choice has its reason") {
  setting = "hunters=scent";
  play();
  int ties = 0;
  for (const GhostEvent& event : decisions) {
    const Decision& decision = *event.as<Decision>();
    if (decision.reason != Reason::Scent || !decision.offers_choice()) {
      continue;
    }
    const bool strongest = std::ranges::none_of(decision.exits, [&](const Exit& exit) {
      return exit.open() && exit.verdict != Verdict::Chosen &&
             exit.scent >= decision.exit(decision.chosen).scent;
    });
    ties += strongest ? 0 : 1;
    REQUIRE_THAT(explain(profile, event),
                 test::contains(strongest ? "follows the scent" : "so chance picks"));
  }
  CHECK(ties > 20);
  CHECK(breaks_on_bug(""));
}

TEST_CASE_METHOD(PatchedGame, "no turn is called barred in a program that has lifted the ban") {
  const bool lifted = GENERATE(false, true);
  const auto test = std::ranges::search(
      chips.program, std::to_array<u8>({0xFE, *profile.maze.no_up_colour})); // CP
  REQUIRE_FALSE(test.empty());
  test.back() = lifted ? 0xFF : test.back();
  play();
  CHECK((barred_turns == 0) == lifted);
}

TEST_CASE("an event that the profile rules out has its reason") {
  Profile profile = *test::glimmer_profile();
  const auto why = [&](std::string_view kind, std::string_view ghost) {
    return why_never(profile, parse_trigger(profile, kind, ghost)).value_or("");
  };
  CHECK(why("up-bug", "").empty());
  CHECK(why("up-bug", "silk").empty());
  CHECK(why("junction", "flit").empty());
  CHECK(why("up-bug", "flit") == "flit does not aim ahead of the player");
  profile.ghosts[1].aim = profile.ghosts[2].aim = Aim::Unknown;
  CHECK_THAT(why("up-bug", ""), test::contains("no ghost"));
  profile.phases = {};
  profile.fright = {};
  CHECK_THAT(why("mode", ""), test::contains("neither"));
}

} // namespace waka::game
