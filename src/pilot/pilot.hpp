// The autopilots. They know a program only through its profile, and only work the controls.
#pragma once

#include "pilot/perfect/perfect.hpp"
#include "pilot/search.hpp"
#include "pilot/steady_hand.hpp"

namespace waka::pilot {

enum class Method : u8 { Rays, Search, Perfect };

inline constexpr std::array methods{Method::Rays, Method::Search, Method::Perfect};

/// Those that can take over at once, and keep up with a game at its own speed.
inline constexpr std::array live_methods{Method::Rays, Method::Search};

/// As `--autopilot` spells it.
std::string_view name_of(Method method);
std::vector<std::string> method_names();
std::optional<Method> method_named(std::string_view name);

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
        Pace pace = Pace::Live, const Effort& effort = {});

  /// Does a few milliseconds of the planning that `steer` would otherwise do all at once, and
  /// returns whether there is more.
  bool think(const board::Machine& machine) { return perfect_ && perfect_->think(machine); }

  /// What to hold in the frame that `machine` runs next. Whenever no game is on, that is the coin
  /// and the start button. The machine may have been rewound, poked or replaced since the last
  /// call.
  board::Controls steer(const board::Machine& machine);

  Method method() const { return method_; }

  /// Why `rays` last steered as it did. Null when it has no say, and for `search`.
  const Move* move() const { return move_ ? &*move_ : nullptr; }

  // Each is null for the other methods.
  const Search* search() const { return search_.get(); }
  const Perfect* perfect() const { return perfect_.get(); }
  Perfect* perfect() { return perfect_.get(); }

private:
  Method method_;
  std::shared_ptr<const game::Profile> profile_;
  Reflex reflex_;
  SteadyHand hand_;
  std::optional<Move> move_;
  std::unique_ptr<Search> search_;
  std::unique_ptr<Perfect> perfect_;
};

} // namespace waka::pilot
