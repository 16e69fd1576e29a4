// The autopilots. They know a program only through its profile, and only work the controls.
#pragma once

#include "pilot/search.hpp"

namespace waka::pilot {

enum class Method : u8 { Rays, Search };

inline constexpr std::array methods{Method::Rays, Method::Search};

/// As `--autopilot` spells it.
std::string_view name_of(Method method);

/// How long `search` may think before a frame. It is counted in emulated frames, so a game never
/// depends on the host's clock.
enum class Pace : u8 {
  Live,      ///< A small part of a frame's time.
  Unhurried, ///< As long as it takes to find a way out of every death in sight.
};

class Pilot {
public:
  /// The same seed, from the same state, plays the same game.
  Pilot(Method method, std::shared_ptr<const game::Profile> profile, u64 seed = 0,
        Pace pace = Pace::Live);

  /// What to hold in the frame that `machine` runs next. Whenever no game is on, that is the coin
  /// and the start button. The machine may have been rewound, poked or replaced since the last
  /// call.
  board::Controls steer(const board::Machine& machine);

  Method method() const { return search_ ? Method::Search : Method::Rays; }

  /// Why `rays` last steered as it did. Null when it has no say, and for `search`.
  const Move* move() const { return move_ ? &*move_ : nullptr; }

  /// Null for `rays`.
  const Search* search() const { return search_.get(); }

private:
  std::shared_ptr<const game::Profile> profile_;
  Reflex reflex_;
  std::optional<Move> move_;
  std::unique_ptr<Search> search_;
};

} // namespace waka::pilot
