#include "game/original.hpp"
#include "game/state/route.hpp"
#include "support/catch.hpp"

namespace waka::game {

TEST_CASE("a shortest path may begin by going away from the target") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  const Maze maze(test::original(), test::state_at(660));
  // The tunnel is the quick way to the far side.
  CHECK(nearest_exit(maze, {6, 17}, Direction::Down, {27, 17}) == Direction::Right);
  CHECK(shortest_path_exit(maze, {6, 17}, Direction::Down, {27, 17}) == Direction::Left);
}

TEST_CASE("the original's ghosts keep to the route that is drawn, while their targets stay put") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  // Blinky scatters from frame 679 to 1098, by way of a row with no upward turns.
  const Ghost start = read_game(test::original(), test::state_at(680)).ghosts()[0];
  std::vector taken{start.look_ahead};
  for (u64 frame = 681; frame < 1098; ++frame) {
    const Tile tile = read_game(test::original(), test::state_at(frame)).ghosts()[0].look_ahead;
    if (tile != taken.back()) {
      taken.push_back(tile);
    }
  }
  std::vector<Tile> route = greedy_route({test::original(), test::state_at(660)}, start, {25, -1});
  REQUIRE(route.size() >= taken.size());
  route.resize(taken.size());
  CHECK(route == taken);
}

TEST_CASE("a route allows for a reversal that is pending, and ends at the target") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  Ghost ghost;
  ghost.look_ahead = {3, 8};
  ghost.reversal_pending = true;
  CHECK(greedy_route({test::original(), test::state_at(660)}, ghost, {1, 9}) ==
        std::vector<Tile>{{3, 8}, {2, 8}, {1, 8}, {1, 9}});
}

} // namespace waka::game
