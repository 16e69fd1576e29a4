// One choice of an exit, read from the CPU as the program makes it.
#pragma once

#include "game/profile/profile.hpp"

namespace waka::game {

enum class Reason : u8 {
  Scatter,
  Chase,
  Shy,          ///< Its corner in a chase phase, because the player is near.
  ElroyScatter, ///< The player in a scatter phase, because few dots are left.
  Eyes,
  Frightened,
  Scent,
  Shun, ///< Frightened, and keeping away from the scent.
};

/// The `mode` of `waka run --decisions`.
std::string_view name_of(Reason reason);

/// Whether a ghost that has this reason is meant to take the exit nearest its target.
constexpr bool aims_at_target(Reason reason) {
  return reason <= Reason::Eyes;
}

constexpr bool goes_by_scent(Reason reason) {
  return reason == Reason::Scent || reason == Reason::Shun;
}

/// Whether it adds to the player's tile, which is where the facing-up bug lies.
constexpr bool looks_ahead(Aim aim) {
  return aim == Aim::Ahead || aim == Aim::Pincer;
}

enum class Verdict : u8 {
  Wall,
  Reverse,
  NoUpTurn, ///< Open, but the program makes no choice here.
  Chosen,
  Farther, ///< Or worse for its scent.
  Tie,     ///< As near as the chosen exit, but later in `tie_order`; or as good for its scent.
  Passed,  ///< Open, but it lost to chance, or for no known reason.
};

struct Exit {
  Verdict verdict = Verdict::Wall;
  int distance = 0; ///< Squared, from the neighbouring tile to the target.
  u8 scent = 0;

  bool open() const { return verdict >= Verdict::Chosen; }

  bool operator==(const Exit&) const = default;
};

struct Junction {
  Tile origin;
  Direction heading = Direction::Right; ///< On arrival at the origin.
  Direction chosen = Direction::Right;
  std::array<Exit, 4> exits{}; ///< By `index_of` their direction.

  const Exit& exit(Direction direction) const { return exits[index_of(direction)]; }

  /// False in a corridor or at a bend.
  bool offers_choice() const { return std::ranges::count_if(exits, &Exit::open) > 1; }

  bool operator==(const Junction&) const = default;
};

/// How a target came about.
struct Aiming {
  Aim aim = Aim::Unknown;
  Tile player;
  Direction facing = Direction::Right;
  Tile ahead;    ///< The tile ahead of the player, as the program worked it out.
  Tile intended; ///< The tile that really is that far ahead.
  Tile anchor;   ///< For `Aim::Pincer`, the first ghost's look-ahead tile.

  bool operator==(const Aiming&) const = default;
};

struct Decision : Junction {
  std::size_t ghost = 0;
  Reason reason = Reason::Scatter;
  std::optional<Tile> target;   ///< A frightened ghost has none.
  std::optional<Aiming> aiming; ///< Only if the profile's rule gives the very target that was seen.

  /// Where there is no `aiming`: the target fits a player who faces up, and a sum that went this
  /// many tiles up and as many aside. A patch of the reach leaves the bug as it is.
  int slip = 0;

  bool has_verdict(Verdict verdict) const {
    return std::ranges::find(exits, verdict, &Exit::verdict) != exits.end();
  }

  bool has_facing_up_bug() const { return aiming && aiming->ahead != aiming->intended; }

  bool operator==(const Decision&) const = default;
};

/// The decision that is complete in this state, if the CPU is at one of the profile's addresses
/// on behalf of a ghost.
std::optional<Decision> read_decision(const Profile& profile, const board::State& state);

} // namespace waka::game
