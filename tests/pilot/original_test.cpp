// The pilots against the recording of the original program: in its situations, and in its maze.
#include "game/profile/profiles.hpp"
#include "pilot/finish_line.hpp"
#include "pilot/flight.hpp"
#include "pilot/stick.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

namespace waka::test {
namespace {

constexpr u64 frame_with_full_maze = 660;

std::shared_ptr<const game::Profile> original_profile() {
  static const auto profile =
      std::make_shared<const game::Profile>(game::built_in_profile("pacman"));
  return profile;
}

/// Shows `rays` each recorded frame, and passes on what it would have held next.
void shadow_timeline(const std::function<void(const RecordedFrame&, const game::Reading&,
                                              board::Controls, const pilot::Move*)>& check) {
  board::Machine machine(board::Chips{}, board::no_outputs);
  pilot::Pilot pilot(pilot::Method::Rays, original_profile());
  for (const RecordedFrame& recorded : recorded_timeline()) {
    board::State state = recorded.state;
    state.cpu.now = board::end_of_frame(recorded.frame);
    machine.restore(state);
    const board::Controls controls = pilot.steer(machine);
    check(recorded, game::read_game(*original_profile(), state), controls, pilot.move());
  }
}

/// Whether a deadly ghost is one or two tiles straight ahead, and coming.
bool meets_ghost(const game::Reading& reading, const game::Maze& maze, game::Direction direction) {
  const game::Tile next = pilot::neighbour(reading.player.tile, direction);
  return maze.at(next) != game::Cell::Energizer &&
         std::ranges::any_of(reading.ghosts(), [&](const game::Ghost& ghost) {
           return (ghost.state == game::GhostState::Chase ||
                   ghost.state == game::GhostState::Scatter) &&
                  ghost.direction == game::opposite(direction) &&
                  (ghost.tile == next || ghost.tile == pilot::neighbour(next, direction));
         });
}

/// Paints the original's maze over the bundled game's. One row lower, its house and the player's
/// start are where the bundled game has them.
void transplant_maze(board::Machine& machine) {
  const game::Maze maze(*original_profile(), recorded_timeline()[frame_with_full_maze - 1].state);
  const game::Profile::Maze& codes = glimmer_profile()->maze;
  const std::array<u8, 4> code_of{codes.first_wall, 0, codes.dot, codes.energizer};
  for (int column = 0; column < game::screen_columns; ++column) {
    for (int row = game::Maze::first_row; row <= game::Maze::last_row; ++row) {
      const game::Tile from{column, row - 1};
      const game::Cell cell = from.row < 3 ? game::Cell::Wall : maze.at(from);
      u8 colour = maze.is_tunnel(from) ? *codes.tunnel_colour : 0;
      colour = maze.is_no_up(from) ? *codes.no_up_colour : colour;
      const unsigned offset = video::upright_tile_offset(column, row);
      machine.poke(static_cast<u16>(board::tile_ram_start + offset),
                   code_of[static_cast<std::size_t>(cell)]);
      machine.poke(static_cast<u16>(board::colour_ram_start + offset), colour);
    }
  }
}

/// The bundled game draws its own maze for each life, so that has to be painted over again.
bool clears_original_maze(const FlightPlan& plan) {
  Flight flight(plan);
  transplant_maze(flight.machine);
  while (true) {
    flight.run_until([&] { return !flight.status().in_play(); });
    if (flight.status().stage == game::Stage::Cleared || flight.status().lives == 1) {
      return flight.status().stage == game::Stage::Cleared;
    }
    const board::State ended = flight.machine.state();
    flight.run_until([&] { return flight.status().in_play(); });
    board::State resumed = flight.machine.state();
    resumed.tile_ram = ended.tile_ram;
    resumed.colour_ram = ended.colour_ram;
    flight.machine.restore(resumed);
  }
}

TEST_CASE("in the original's situations, rays makes legal and sensible moves") {
  if (recorded_timeline().empty()) {
    SKIP(no_recordings);
  }
  std::array<int, 3> stances{};
  int close_calls = 0;
  shadow_timeline([&](const RecordedFrame& recorded, const game::Reading& reading,
                      board::Controls controls, const pilot::Move* move) {
    if (reading.mode != game::Mode::Game || reading.stage != game::Stage::Playing) {
      return;
    }
    CAPTURE(recorded.frame);
    const game::Maze maze(*original_profile(), recorded.state);
    const auto exits = pilot::exits_from(maze, reading.player.tile);
    const auto deadly = [&](game::Direction exit) { return meets_ghost(reading, maze, exit); };
    REQUIRE(move != nullptr);
    REQUIRE(controls == pilot::stick_for(move->direction, recorded.state));
    REQUIRE(std::ranges::count(exits, move->direction) == 1);
    if (std::ranges::any_of(exits, deadly) && !std::ranges::all_of(exits, deadly)) {
      ++close_calls;
      CHECK_FALSE(deadly(move->direction));
    }
    if (move->stance == pilot::Stance::Safe) {
      REQUIRE(pilot::has_food(maze, move->goal.value()));
    }
    ++stances.at(static_cast<std::size_t>(move->stance));
  });
  const auto [safe, unsafe, commit] = stances;
  CHECK(close_calls > 20);
  CHECK(safe > 100);
  CHECK(unsafe > 100);
  CHECK(commit > 100);
}

TEST_CASE("a pilot waits out the original's self-test, pays, starts, and stops at game over") {
  if (recorded_timeline().empty()) {
    SKIP(no_recordings);
  }
  board::Controls in_self_test = 0;
  board::Controls before_coin = 0;
  board::Controls after_coin = 0;
  pilot::FinishLine line;
  u64 last_frame = 0;
  shadow_timeline([&](const RecordedFrame& recorded, const game::Reading& reading,
                      board::Controls controls, const pilot::Move*) {
    const u64 frame = recorded.frame;
    in_self_test |= frame < 297 ? controls : 0;
    before_coin |= frame < 400 ? controls : 0;
    after_coin |= frame > 401 && frame < 679 ? controls : 0;
    if (last_frame == 0 && line.crossed(reading)) {
      last_frame = frame;
    }
  });
  CHECK(in_self_test == 0);
  CHECK(before_coin == board::control::coin);
  CHECK(after_coin == board::control::start1);
  CHECK(last_frame > 5308); // The last life ends,
  CHECK(last_frame < 5647); // and the title returns.
}

TEST_CASE("the pilots clear the original's maze, painted over the bundled game's") {
  if (recorded_timeline().empty()) {
    SKIP(no_recordings);
  }
  int cleared = 0;
  for (u64 seed = 1; seed <= 20; ++seed) {
    cleared += clears_original_maze({.seed = seed}) ? 1 : 0;
  }
  CHECK(cleared >= 10);
  CHECK(clears_original_maze({.method = pilot::Method::Search, .first_level = 21}));
}

} // namespace
} // namespace waka::test
