#pragma once

#include "practice/pattern/pattern.hpp"
#include "session/session.hpp"

namespace waka::practice {

/// How the player first left the pattern.
struct Slip {
  enum class Kind : u8 {
    Late,
    Early,
    Missed,  ///< The turn was not pressed within half a second.
    Strayed, ///< Anything else, before the turn.
  };

  Kind kind = Kind::Strayed;
  std::size_t turn = 0; ///< It is one past the last if none was left.
  unsigned frames = 0;  ///< Late or early by.

  bool operator==(const Slip&) const = default;
};

/// "3 frames late", "missed" or "off the route"
std::string describe(const Slip& slip);

/// Compares a player with a pattern, in a session that has loaded the pattern's start. It follows
/// the game back when that is rewound.
class Trainer {
public:
  Trainer(const session::Session& session, Pattern pattern)
      : session_(&session), pattern_(std::move(pattern)) {}

  const Pattern& pattern() const { return pattern_; }

  /// The frames that have been played. It stops at the pattern's length.
  unsigned frames_done() const;

  /// An index, which is one past the last if no turn is left.
  std::size_t next_turn() const { return first_turn_from(frames_done()); }

  std::optional<Slip> slip() const { return has_parted() ? slip_ : std::nullopt; }
  bool completed() const { return !has_parted() && frames_done() == pattern_.route.size(); }

  /// A second before the slip, or the start.
  Tick time_to_retry() const;

  /// Returns true if the frame has settled how the attempt went: `slip` or `completed`.
  bool frame_ended(const board::State& state);

  /// That, in a sentence.
  std::string verdict() const;

private:
  bool has_parted() const { return parted_ && *parted_ < frames_done(); }
  std::size_t first_turn_from(unsigned frame) const;
  std::optional<Slip> judge(unsigned parted, unsigned frame, const board::State& state) const;

  const session::Session* session_;
  Pattern pattern_;
  std::optional<unsigned> parted_; ///< The first frame in which the player was off the route.
  std::optional<Slip> slip_;
  std::vector<board::Controls> sticks_;
};

} // namespace waka::practice
