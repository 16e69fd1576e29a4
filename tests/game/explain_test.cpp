#include "game/ghosts/explain.hpp"
#include "game/glimmer.hpp"
#include "host/run/json.hpp"
#include "support/catch.hpp"

namespace waka::game {
namespace {

/// Hoot comes down to a crossing, with the player below it and facing up.
Decision ambush() {
  Decision decision{{{9, 8}, Direction::Down, Direction::Left}, 1, Reason::Chase, Tile{5, 12}};
  decision.exits = {{{Verdict::Farther, 41, 7},
                     {Verdict::Tie, 25, 0},
                     {Verdict::Chosen, 25, 200},
                     {Verdict::Reverse, 41, 0}}};
  decision.aiming = {Aim::Ahead, {9, 16}, Direction::Up, {5, 12}, {9, 12}, {}};
  return decision;
}

std::string in_words(const Decision& decision) {
  return explain(*test::glimmer_profile(), {0, 1, decision});
}

} // namespace

TEST_CASE("a decision is explained in a sentence") {
  Decision decision = ambush();
  CHECK(
      in_words(decision) ==
      "Hoot will go left at (9, 8): that exit is nearest to (5, 12), 4 tiles ahead of the player, "
      "where the facing-up bug has turned (9, 12) into (5, 12) (squared distances: left 25, "
      "down 25, right 41; ties go up, left, down, right).");

  decision.reason = Reason::Scent;
  decision.exits[1].verdict = Verdict::Farther;
  CHECK(in_words(decision) ==
        "Hoot will go left at (9, 8): it follows the scent (left 200, down 0, right 7).");

  decision.reason = Reason::Frightened;
  CHECK_THAT(in_words(decision), test::contains("the generator picks"));

  decision.exits[0].verdict = decision.exits[1].verdict = Verdict::Wall;
  CHECK(in_words(decision) == "Hoot will go left at (9, 8): there is no other way on.");
}

TEST_CASE("a decision is exported as a line of JSON") {
  Decision decision = ambush();
  CHECK(host::decision_line(*test::glimmer_profile(), 7, decision) ==
        R"({"frame":7,"ghost":"hoot","mode":"chase","origin":{"col":9,"row":8},)"
        R"("target":{"col":5,"row":12},"heading":"down","chosen":"left"})"
        "\n");
  decision.target.reset();
  CHECK_THAT(host::decision_line(*test::glimmer_profile(), 7, decision),
             test::contains(R"("target":null,)"));
}

} // namespace waka::game
