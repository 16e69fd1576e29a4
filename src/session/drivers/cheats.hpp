#pragma once

#include "game/profile/hacks.hpp"
#include "history/event.hpp"
#include "session/hooks.hpp"

#include <map>

namespace waka::session {

/// Carries out the profile's cheats, as patches and pokes in the history. They act only while a
/// game is on, so the self-test and the demo see the program as it is.
class Cheats : public Driver {
public:
  /// None for a program with no profile.
  static std::span<const game::Cheat> offered(const Session& session);

  /// It takes effect as the next frame begins. A wrong name is a `UsageError` that lists them.
  void set(const Session& session, std::string_view name, bool on);
  bool is_on(std::string_view name) const;

  /// Puts their patches in, or takes them out, at once.
  void patch_chips(Session& session) const;

  /// Whether this is a poke of a cheat that has been switched, either way, by the event's time.
  bool decides(const Session& session, const history::Event& event) const;

  // Without `begin_frame`, as in a history that is run again, each waits for its switch's frame.
  std::optional<board::Controls> begin_frame(Session& session) override;
  void end_frame(Session& session) override;
  bool assists() const override;

  /// A state that was saved with a cheat's patches in turns that cheat on.
  void restarted(Session& session) override;

private:
  struct Switch {
    bool on = false;
    u64 since = 0; ///< The earliest frame that has had this setting.
  };

  /// Null unless it had been switched by that frame.
  const Switch* switch_in(u64 frame, const game::Cheat& cheat) const;

  /// Those that have been turned off stay, since going back in time brings back their patches.
  std::map<std::string, Switch, std::less<>> switches_;
};

} // namespace waka::session
