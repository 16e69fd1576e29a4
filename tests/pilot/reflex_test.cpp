// Single moves of `rays`, in small mazes.
#include "pilot/flight.hpp"
#include "support/catch.hpp"

namespace waka::test {
namespace {

using game::Direction;
using game::GhostState;
using pilot::Stance;

/// Drawn from column 0 of row 2. `#` is wall, as is all that is not drawn, `.` a dot and `o` an
/// energizer. `P` is the player, and `> v < ^` a ghost and the way it faces.
class Scene {
public:
  Scene(Direction heading, std::initializer_list<std::string_view> rows) {
    state_.tile_ram.fill(glimmer_profile()->maze.first_wall);
    game.dots_left = 100;
    game.player.direction = heading;
    game::Tile tile{0, game::Maze::first_row};
    for (const std::string_view row : rows) {
      for (const char symbol : row) {
        put(symbol, tile);
        ++tile.column;
      }
      tile = {0, tile.row + 1};
    }
  }

  game::Reading game;

  pilot::Move decide(unsigned frames = 1) {
    return reflex_.decide({*glimmer_profile(), state_}, game, frames);
  }

  void frighten(unsigned frames) {
    game.ghost_slots[0].state = GhostState::Frightened;
    game.fright_left = frames;
  }

private:
  void put(char symbol, game::Tile tile) {
    const game::Profile::Maze& codes = glimmer_profile()->maze;
    u8& code = state_.tile_ram[video::upright_tile_offset(tile.column, tile.row)];
    switch (symbol) {
    case '#': return;
    case '.': code = codes.dot; return;
    case 'o': code = codes.energizer; return;
    case 'P': game.player.tile = tile; break;
    case ' ': break;
    default:
      game::Ghost& ghost = game.ghost_slots.at(game.ghost_count++);
      ghost.tile = tile;
      ghost.direction = static_cast<Direction>(std::string_view(">v<^").find(symbol));
      ghost.state = GhostState::Chase;
      ghost.outside = true;
    }
    code = 0;
  }

  board::State state_;
  pilot::Reflex reflex_{0};
};

const pilot::Ray& ray_by(const pilot::Move& move, Direction exit) {
  const auto ray = std::ranges::find(move.rays, exit, &pilot::Ray::exit);
  REQUIRE(ray != move.rays.end());
  return *ray;
}

TEST_CASE("a ray bends with the corridor, forks, and ends at a ghost or at its length") {
  const pilot::Move move = Scene(Direction::Right, {"#P  ############", //
                                                    "###            <", //
                                                    "### ############", //
                                                    "###^############", //
                                                    "###.############"})
                               .decide();
  REQUIRE(move.rays.size() == 1);
  const pilot::Ray& ray = move.rays[0];
  REQUIRE(ray.threats.size() == 1);
  CHECK(ray.threats[0].tile == game::Tile{3, 5});
  CHECK(ray.threats[0].distance == 5);
  CHECK(ray.threats[0].approaching);
  CHECK(ray.strides.back().tile == game::Tile{10, 3});
  CHECK(ray.strides.size() == 12);
  CHECK(ray.head_start == 1);
}

TEST_CASE("a ray goes through the tunnel") {
  const pilot::Move move = Scene(Direction::Left, {" P.#######################> "}).decide();
  REQUIRE(ray_by(move, Direction::Left).threats.size() == 1);
  CHECK(ray_by(move, Direction::Left).threats[0].distance == 7);
}

TEST_CASE("SAFE: the player heads for the nearest dot along the corridors") {
  const pilot::Move move = Scene(Direction::Right, {"#.   P     #", //
                                                    "########## #", //
                                                    "#####.     #"})
                               .decide();
  CHECK(move.stance == Stance::Safe);
  CHECK(move.direction == Direction::Left);
  CHECK(move.goal == game::Tile{1, 2});
}

TEST_CASE("eyes and ghosts in the house are no threat, but one that is coming out is") {
  Scene scene(Direction::Right, {"#P ^  .#"});
  game::Ghost& ghost = scene.game.ghost_slots[0];
  ghost.tile.row += 2;
  ghost.outside = false;
  ghost.state = GhostState::InHouse;
  CHECK(scene.decide().stance == Stance::Safe);
  ghost.state = GhostState::Leaving;
  CHECK(scene.decide().stance == Stance::Unsafe);
  ghost = {{.tile = {3, 2}}, GhostState::Eyes, true};
  CHECK(scene.decide().stance == Stance::Safe);
}

TEST_CASE("UNSAFE: the player dodges away from a threat at one side") {
  // Straight on is just as free, and its dot is nearer.
  Scene scene(Direction::Down, {"########>  P  .       #", //
                                "########### ###########", //
                                "###########.          #"});
  const pilot::Move move = scene.decide();
  CHECK(move.stance == Stance::Unsafe);
  CHECK(move.direction == Direction::Right);
  scene.game.ghost_count = 0;
  CHECK(scene.decide().direction == Direction::Down);
}

TEST_CASE("UNSAFE: the player picks the free side of a threat dead ahead") {
  const bool left_is_free = GENERATE(true, false);
  const pilot::Move move =
      Scene(Direction::Up, {"###########v###########", //
                            "###########.###########", //
                            "###########.###########", //
                            left_is_free ? "#          P.....<    #" : "#    >.....P          #"})
          .decide();
  CHECK(move.direction == (left_is_free ? Direction::Left : Direction::Right));
}

TEST_CASE("urgency grows while a threat is in sight, until it outweighs the goal") {
  Scene scene(Direction::Right, {"#.          P.......>#"});
  const pilot::Move first = scene.decide();
  CHECK(first.direction == Direction::Right);
  CHECK(scene.decide(60).urgency > first.urgency);
  const pilot::Move last = scene.decide(60);
  CHECK(last.urgency == pilot::full_urgency);
  CHECK(last.direction == Direction::Left);
  scene.game.ghost_count = 0;
  CHECK(scene.decide().urgency == 0);
}

TEST_CASE("hunger brings back a goal that urgency had outweighed") {
  Scene scene(Direction::Right, {"#.          P.......>#"});
  CHECK(scene.decide(120).direction == Direction::Left);
  CHECK(scene.decide(600).direction == Direction::Right);
  ++scene.game.dots_eaten;
  CHECK(scene.decide().direction == Direction::Left);
}

TEST_CASE("the player does not flee a far threat into a near one") {
  const bool near_on_left = GENERATE(true, false);
  Scene scene(GENERATE(Direction::Left, Direction::Right),
              {near_on_left ? "#>..P       <#" : "#>       P..<#"});
  CHECK(scene.decide().direction == (near_on_left ? Direction::Right : Direction::Left));
}

TEST_CASE("a threat that stays in sight does not keep the player from the goal") {
  Scene scene(Direction::Right, {"#           P  .      <#", //
                                 "############### ########", //
                                 "###############         "});
  const pilot::Move move = scene.decide(1000);
  CHECK(move.stance == Stance::Unsafe);
  CHECK(move.urgency == pilot::full_urgency);
  CHECK(move.direction == Direction::Right);
}

TEST_CASE("COMMIT: the player goes for a blue ghost, if it will stay blue") {
  Scene scene(Direction::Left, {"#         .P   <#"});
  scene.frighten(300);
  const pilot::Move move = scene.decide();
  CHECK(move.stance == Stance::Commit);
  CHECK(move.direction == Direction::Right);
  scene.frighten(20);
  CHECK(scene.decide().stance == Stance::Unsafe);
  CHECK(scene.decide().direction == Direction::Left);
}

TEST_CASE("COMMIT: the player goes for the last dots, if it can get there first") {
  Scene scene(Direction::Left, {"#          P..    <#"});
  CHECK(scene.decide().direction == Direction::Left);
  scene.game.dots_left = 2;
  CHECK(scene.decide().stance == Stance::Commit);
  CHECK(scene.decide().direction == Direction::Right);
  scene.game.ghost_slots[0].tile.column -= 3;
  CHECK(scene.decide().stance == Stance::Unsafe);
}

TEST_CASE("a cornered player runs for an energizer") {
  CHECK(Scene(Direction::Left, {"#>    .P o     <#"}).decide().direction == Direction::Right);
}

TEST_CASE("with no dot in reach, the player still keeps away from ghosts") {
  const pilot::Move move = Scene(Direction::Right, {"#.#   P   <#"}).decide();
  CHECK_FALSE(move.goal);
  CHECK(move.direction == Direction::Left);
}

} // namespace
} // namespace waka::test
