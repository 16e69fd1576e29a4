#include "glimmer/bot.hpp"
#include "glimmer/choices.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace waka::test::glimmer {
namespace {

int scent(const Cabinet& cabinet, Tile tile) {
  const bool covered = tile.column >= 1 && tile.column <= 26 && tile.row >= 4 && tile.row <= 31;
  return covered ? cabinet.byte("scent_grid", 26 * (tile.row - 4) + tile.column - 1) : 0;
}

Direction weighed_exit(const Cabinet& cabinet, const Choice& choice) {
  int random = choice.random_index;
  std::multimap<int, Direction> by_cost;
  for (const Direction direction : exits(cabinet, choice.origin, choice.heading)) {
    random = (261 * random + 13'849) % 65'536;
    const int noise = random / 16'384;
    const Tile tile = choice.origin.towards(direction);
    const int hunting =
        64 * (255 - scent(cabinet, tile) + noise) + squared_distance(tile, choice.target) / 4;
    const int fleeing = 64 * (scent(cabinet, tile) + noise);
    by_cost.emplace(choice.branch == Branch::Shun ? fleeing : hunting, direction);
  }
  return by_cost.begin()->second;
}

/// The exit that begins a shortest walk to the path tile nearest the target.
Direction shortest_path_exit(const Cabinet& cabinet, const Choice& choice) {
  std::set<Tile> seen{choice.origin};
  std::vector<std::pair<Tile, Direction>> queue;
  const auto visit = [&](Tile tile, Direction first) {
    if (tile.column >= 0 && tile.column < 28 && !cabinet.is_wall(tile) &&
        seen.insert(tile).second) {
      queue.emplace_back(tile, first);
    }
  };
  for (const Direction direction : exits(cabinet, choice.origin, choice.heading)) {
    visit(choice.origin.towards(direction), direction);
  }
  for (std::size_t i = 0; i < queue.size(); ++i) { // NOLINT(modernize-loop-convert): it grows.
    const auto [tile, first] = queue[i];
    for (const Direction direction : tie_order) {
      visit(tile.towards(direction), first);
    }
  }
  const auto miss = [&](const auto& place) { return squared_distance(place.first, choice.target); };
  return std::ranges::min(queue, {}, miss).second;
}

} // namespace

TEST_CASE("The tile that the player leaves smells strongest, and fades to nothing") {
  Cabinet cabinet(scent_hunters);
  cabinet.start_game();
  cabinet.disarm_hunters();
  const Tile start = cabinet.tile("player_tile");
  CHECK(scent(cabinet, start) == 0);
  cabinet.run_until([&] { return cabinet.tile("player_tile") != start; });
  CHECK(scent(cabinet, start) >= 253);
  CHECK(scent(cabinet, cabinet.tile("player_tile")) == 0);

  const int fresh = scent(cabinet, start);
  cabinet.run(400);
  CHECK(scent(cabinet, start) == fresh - 100);
  cabinet.run(1000);
  for (int i = 0; i < 26 * 28; ++i) {
    REQUIRE(cabinet.byte("scent_grid", i) == 0);
  }
}

TEST_CASE("With the classic hunters there is no trail") {
  Cabinet cabinet;
  cabinet.start_game();
  const Tile start = cabinet.tile("player_tile");
  cabinet.run(30);
  REQUIRE(cabinet.tile("player_tile") != start);
  CHECK(scent(cabinet, start) == 0);
}

TEST_CASE("Scent hunters weigh the trail, shun it when frightened, and go home by vector") {
  std::map<Branch, int> seen;
  watch_choices(scent_hunters, 1, 20'000, [&](const Cabinet& cabinet, const Choice& choice) {
    ++seen[choice.branch];
    if (cabinet.byte("hunter_eyes", choice.hunter) != 0) {
      REQUIRE(choice.chosen == nearest_exit(cabinet, choice.origin, choice.heading, {13, 15}));
      return;
    }
    const bool frightened = cabinet.byte("hunter_frightened", choice.hunter) != 0;
    REQUIRE(choice.branch == (frightened ? Branch::Shun : Branch::Scent));
    REQUIRE(choice.chosen == weighed_exit(cabinet, choice));
  });
  CHECK(seen[Branch::Scent] > 3000);
  CHECK(seen[Branch::Shun] > 300);
  CHECK(seen[Branch::Eyes] > 100);
}

TEST_CASE("The strongest scent predicts scent hunters better than any rule of distance") {
  int junctions = 0;
  int by_scent = 0;
  int by_distance = 0;
  int by_path = 0;
  watch_choices(scent_hunters, 1, 20'000, [&](const Cabinet& cabinet, const Choice& choice) {
    const auto open = exits(cabinet, choice.origin, choice.heading);
    if (choice.branch != Branch::Scent || open.size() < 2) {
      return;
    }
    const Direction strongest = std::ranges::max(
        open, {}, [&](Direction way) { return scent(cabinet, choice.origin.towards(way)); });
    const Direction nearest = nearest_exit(cabinet, choice.origin, choice.heading, choice.target);
    ++junctions;
    by_scent += choice.chosen == strongest ? 1 : 0;
    by_distance += choice.chosen == nearest ? 1 : 0;
    by_path += choice.chosen == shortest_path_exit(cabinet, choice) ? 1 : 0;
  });
  CHECK(junctions > 500);
  CHECK(by_scent > by_distance + junctions / 10);
  CHECK(by_scent > by_path + junctions / 10);
}

} // namespace waka::test::glimmer
