#include "game/ghosts/decision.hpp"

#include "game/state/maze.hpp"
#include "game/state/reading.hpp"

namespace waka::game {
namespace {

constexpr int longest_reach = 16;

Reason reason_of(Branch branch, bool has_phases, unsigned phase) {
  const bool odd = phase % 2 == 1;
  switch (branch) {
  case Branch::Corner: return has_phases && odd ? Reason::Shy : Reason::Scatter;
  case Branch::Hunt: return has_phases && !odd ? Reason::ElroyScatter : Reason::Chase;
  case Branch::Eyes: return Reason::Eyes;
  case Branch::Frightened: return Reason::Frightened;
  case Branch::Scent: return Reason::Scent;
  default: return Reason::Shun;
  }
}

/// One 16-bit sum for both coordinates, in which a step up carries into X: the facing-up bug.
Tile packed_ahead(const Profile::Coordinates& coordinates, const Actor& player, int count) {
  const Tile step = ahead({}, player.direction);
  const u16 vector = make_word(low_byte(coordinates.x_sign * step.column), low_byte(step.row));
  return coordinates.tile(static_cast<u16>(coordinates.pair(player.tile) + count * vector));
}

Tile target_of(const Aiming& aiming, const Profile::Coordinates& coordinates) {
  if (aiming.aim != Aim::Pincer) {
    return aiming.ahead;
  }
  // Each byte wraps by itself.
  return coordinates.tile(coordinates.pair(
      {2 * aiming.ahead.column - aiming.anchor.column, 2 * aiming.ahead.row - aiming.anchor.row}));
}

std::optional<Aiming> explain_target(const Profile& profile, const Reading& game,
                                     const Decision& decision) {
  const Profile::Ghost& ghost = profile.ghosts[decision.ghost];
  const Actor& player = game.player;
  Aiming aiming{ghost.aim, player.tile, player.direction, player.tile, player.tile, {}};
  const bool within_reach =
      squared_distance(decision.origin, player.tile) < ghost.reach * ghost.reach;
  if (ghost.aim == Aim::Shy && within_reach) {
    if (decision.reason == Reason::Shy) {
      return aiming;
    }
    aiming.aim = Aim::Player;
  }
  if (ghost.aim == Aim::Unknown ||
      (decision.reason != Reason::Chase && decision.reason != Reason::ElroyScatter)) {
    return std::nullopt;
  }
  const int reach = looks_ahead(ghost.aim) ? ghost.reach : 0;
  aiming.intended = ahead(player.tile, player.direction, reach);
  aiming.anchor = game.ghosts().front().look_ahead;
  for (const Tile tile : {aiming.intended, packed_ahead(profile.coordinates, player, reach)}) {
    aiming.ahead = tile;
    if (target_of(aiming, profile.coordinates) == decision.target) {
      return aiming;
    }
  }
  return std::nullopt;
}

int find_slip(const Profile& profile, const Reading& game, const Decision& decision) {
  const Aim aim = profile.ghosts[decision.ghost].aim;
  const bool hunting = decision.reason == Reason::Chase ||
                       (decision.reason == Reason::Scent &&
                        game.ghosts()[decision.ghost].state == GhostState::Chase);
  if (decision.aiming || !hunting || !looks_ahead(aim)) {
    return 0;
  }
  Aiming aiming{.aim = aim, .anchor = game.ghosts().front().look_ahead};
  for (int reach = 1; reach <= longest_reach && game.player.direction == Direction::Up; ++reach) {
    aiming.ahead = packed_ahead(profile.coordinates, game.player, reach);
    if (target_of(aiming, profile.coordinates) == decision.target) {
      return reach;
    }
  }
  return 0;
}

Exit judge_exit(const Profile& profile, const Maze& maze, const Decision& decision,
                Direction direction) {
  const auto distance = [&](Direction way) {
    return decision.target ? squared_distance(ahead(decision.origin, way), *decision.target) : 0;
  };
  const Tile neighbour = ahead(decision.origin, direction);
  Exit exit{Verdict::Passed, distance(direction), maze.scent_at(neighbour)};
  if (direction == decision.chosen) {
    exit.verdict = Verdict::Chosen;
  } else if (direction == opposite(decision.heading)) {
    exit.verdict = Verdict::Reverse;
  } else if (!maze.is_open(neighbour)) {
    exit.verdict = Verdict::Wall;
  } else if (aims_at_target(decision.reason) && exit.distance >= distance(decision.chosen)) {
    exit.verdict = exit.distance == distance(decision.chosen) ? Verdict::Tie : Verdict::Farther;
  } else if (goes_by_scent(decision.reason)) {
    const int more = exit.scent - maze.scent_at(ahead(decision.origin, decision.chosen));
    if (const int lead = decision.reason == Reason::Scent ? more : -more;
        lead <= profile.scent.noise) {
      exit.verdict = lead < 0 ? Verdict::Farther : Verdict::Tie;
    }
  }
  return exit;
}

const Profile::Decisions::Caller* find_caller(const Profile::Decisions& where,
                                              const board::State& state) {
  const z80::Registers& registers = state.cpu.registers;
  if (std::ranges::find(where.at, registers.pc) == where.at.end() || !state.at_instruction() ||
      (where.when && !where.when.holds(state)) || !board::is_ram(registers.sp)) {
    return nullptr;
  }
  const u16 return_address = Variable{board::fold_shared(registers.sp)}.word(state);
  const auto caller =
      std::ranges::find(where.callers, return_address, &Profile::Decisions::Caller::address);
  return caller == where.callers.end() ? nullptr : &*caller;
}

} // namespace

std::string_view name_of(Reason reason) {
  return std::array{"scatter", "chase",      "clyde_near", "elroy_scatter",
                    "eyes",    "frightened", "scent",      "frightened"}[static_cast<u8>(reason)];
}

std::optional<Decision> read_decision(const Profile& profile, const board::State& state) {
  const auto* caller = find_caller(profile.decisions, state);
  if (!caller) {
    return std::nullopt;
  }
  const Reading game = read_game(profile, state);
  Decision decision;
  decision.ghost = caller->ghost;
  decision.reason = reason_of(caller->branch, bool{profile.phases.index}, game.phase);
  decision.origin = profile.coordinates.tile(profile.decisions.origin.word(state));
  decision.heading = game.ghosts()[decision.ghost].direction;
  decision.chosen = profile.coordinates.direction(state.cpu.registers.a);
  if (decision.reason != Reason::Frightened && decision.reason != Reason::Shun) {
    decision.target = profile.coordinates.tile(profile.decisions.target.word(state));
  }
  decision.aiming = explain_target(profile, game, decision);
  decision.slip = find_slip(profile, game, decision);
  for (const Direction direction : tie_order) {
    decision.exits[index_of(direction)] =
        judge_exit(profile, {profile, state}, decision, direction);
  }
  return decision;
}

} // namespace waka::game
