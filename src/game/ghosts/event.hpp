// What the ghosts do that is worth logging, or breaking on.
#pragma once

#include "game/ghosts/decision.hpp"
#include "game/state/reading.hpp"

#include <bitset>
#include <variant>

namespace waka::game {

/// A ghost is about to pass an opening above it, where the program makes no choice at all.
struct BarredTurn : Junction {
  std::size_t ghost = 0;

  bool operator==(const BarredTurn&) const = default;
};

/// A ghost has just turned round.
struct Reversal {
  std::size_t ghost = 0;
  Tile tile;
  Direction direction = Direction::Right; ///< The new one.

  bool operator==(const Reversal&) const = default;
};

struct ModeChange {
  GhostMode from = GhostMode::Scatter;
  GhostMode to = GhostMode::Scatter;

  bool operator==(const ModeChange&) const = default;
};

/// Play begins, in a new life or level.
struct RoundStart {
  unsigned level = 1;

  bool operator==(const RoundStart&) const = default;
};

/// The player has begun to die.
struct Caught {
  /// The one that the program names, or else each that shares his tile. There may be none.
  std::bitset<max_ghosts> ghosts;
  Reading scene;

  /// The first of `ghosts`.
  std::optional<std::size_t> catcher() const;

  bool operator==(const Caught&) const = default;
};

struct GhostEvent {
  /// For a decision, the start of the instruction that returns it. Other events are seen as their
  /// frame ends.
  Tick time = 0;
  u64 frame = 0;
  std::variant<Decision, BarredTurn, Reversal, ModeChange, RoundStart, Caught> what;

  /// Null if it is another kind.
  template <class Kind> const Kind* as() const { return std::get_if<Kind>(&what); }

  /// Of a barred turn, or of a decision that offered a choice; else null.
  const Junction* junction() const;

  /// Nothing if it concerns them all.
  std::optional<std::size_t> ghost() const;

  bool operator==(const GhostEvent&) const = default;
};

/// Events to break on.
struct Trigger {
  enum class Kind : u8 { Decision, Junction, ModeChange, Reversal, FacingUpBug };

  Kind kind = Kind::Decision;
  std::optional<std::size_t> ghost; ///< Any, if none.

  bool matches(const GhostEvent& event) const;

  bool operator==(const Trigger&) const = default;
};

/// By `Trigger::Kind`.
inline constexpr std::array<std::string_view, 5> trigger_names{"decision", "junction", "mode",
                                                               "reversal", "up-bug"};

/// `ghost` is a name, or empty for any. A wrong word is an `InputError` that lists the right ones.
Trigger parse_trigger(const Profile& profile, std::string_view kind, std::string_view ghost);

/// What to tell someone who waits for an event that the profile rules out.
std::optional<std::string> why_never(const Profile& profile, const Trigger& trigger);

} // namespace waka::game
