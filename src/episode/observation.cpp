#include "episode/observation.hpp"

#include "base/error.hpp"
#include "base/ram_dump.hpp"
#include "base/text.hpp"
#include "episode/grey_screen.hpp"
#include "game/state/maze.hpp"
#include "game/state/reading.hpp"

#include <fmt/core.h>

#include <cstring>

namespace waka::episode {
namespace {

enum Plane : u8 {
  Walls,
  Dots,
  Energizers,
  Player,
  PlayerAhead,
  Ghost0,
  Ghost1,
  Ghost2,
  Ghost3,
  GhostsAhead,
  Frightened,
  Eyes,
  Target0,
};

static_assert(GhostsAhead - Ghost0 == game::max_ghosts);

} // namespace

Observation observation_named(std::string_view name) {
  const std::vector<std::string> names(observation_names.begin(), observation_names.end());
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw InputError(fmt::format("there is no observation '{}'; use {}", base::printable(name),
                                 base::join_choices(names)));
  }
  return static_cast<Observation>(found - names.begin());
}

std::vector<std::size_t> shape_of(Observation observation, bool targets) {
  switch (observation) {
  case Observation::Rgb: return {video::upright_height, video::upright_width, 3};
  case Observation::Grey: return {GreyScreen::side, GreyScreen::side};
  case Observation::Ram: return {sizeof(base::Ram)};
  default: return {plane_names(targets).size(), game::screen_rows, game::screen_columns};
  }
}

std::vector<std::string> plane_names(bool targets) {
  std::vector<std::string> names{"walls",        "dots",         "energizers", "player",
                                 "player_ahead", "ghost0",       "ghost1",     "ghost2",
                                 "ghost3",       "ghosts_ahead", "frightened", "eyes"};
  if (targets) {
    names.insert(names.end(), {"target0", "target1", "target2", "target3"});
  }
  return names;
}

void write_rgb(const board::Machine& machine, std::span<u8> bytes) {
  std::array<std::array<u8, 3>, 16> colours{};
  std::ranges::transform(machine.roms().graphics().palette(), colours.begin(), [](u32 rgb) {
    return std::array{static_cast<u8>(rgb >> 16U), static_cast<u8>(rgb >> 8U),
                      static_cast<u8>(rgb)};
  });
  u8* next = bytes.data();
  for (unsigned row = 0; row < video::upright_height; ++row) {
    for (unsigned column = 0; column < video::upright_width; ++column, next += 3) {
      std::memcpy(next, &colours[video::upright_ink(machine.picture(), column, row) & 0x0F], 3);
    }
  }
}

void write_features(const game::Profile& profile, const board::State& state, const Targets* targets,
                    std::span<u8> bytes) {
  const auto cell = [bytes](std::size_t plane, int column, int row) -> u8& {
    return bytes[(plane * game::screen_rows + row) * game::screen_columns + column];
  };
  // What is off the screen, in a tunnel or as a target, shows at the nearest edge.
  const auto mark = [&](std::size_t plane, game::Tile tile) {
    cell(plane, std::clamp(tile.column, 0, game::screen_columns - 1),
         std::clamp(tile.row, 0, game::screen_rows - 1)) = 1;
  };
  std::ranges::fill(bytes, 0);
  const game::Maze maze(profile, state);
  for (int row = 0; row < game::screen_rows; ++row) {
    for (int column = 0; column < game::screen_columns; ++column) {
      const game::Cell found = maze.at({column, row});
      cell(Walls, column, row) = found == game::Cell::Wall ? 1 : 0;
      cell(Dots, column, row) = found == game::Cell::Dot ? 1 : 0;
      cell(Energizers, column, row) = found == game::Cell::Energizer ? 1 : 0;
    }
  }

  const game::Reading reading = game::read_game(profile, state);
  if (reading.stage < game::Stage::Ready || reading.stage > game::Stage::Dying) {
    return;
  }
  mark(Player, reading.player.tile);
  mark(PlayerAhead, game::ahead(reading.player.tile, reading.player.direction));
  for (std::size_t index = 0; index < reading.ghost_count; ++index) {
    const game::Ghost& ghost = reading.ghosts()[index];
    mark(Ghost0 + index, ghost.tile);
    mark(GhostsAhead, game::ahead(ghost.tile, ghost.direction));
    if (ghost.state == game::GhostState::Frightened) {
      mark(Frightened, ghost.tile);
      continue;
    }
    if (ghost.state == game::GhostState::Eyes) {
      mark(Eyes, ghost.tile);
    }
    if (targets && (*targets)[index] && ghost.outside && reading.in_play()) {
      mark(Target0 + index, *(*targets)[index]);
    }
  }
}

} // namespace waka::episode
