#pragma once

#include "game/profile/dip_switches.hpp"

#include <optional>

namespace waka::session {

class Session;

/// What the DIP switches mean to one program.
class SwitchTable {
public:
  SwitchTable(std::span<const game::DipSwitch> switches);

  /// Those that the profile names. If it names none, those of the set, or of the set that it is a
  /// hack of.
  explicit SwitchTable(const Session& session);

  std::span<const game::DipSwitch> switches() const { return own_; }

  /// Applies `NAME=VALUE`. A wrong one is a `UsageError` that lists the choices. The first release
  /// gave the standard switches to every set, so those are taken too, and a warning is returned.
  std::optional<std::string> set(board::Switches& switches, std::string_view setting) const;

  bool takes(std::string_view setting) const;

private:
  std::vector<game::DipSwitch> own_;
  bool differs_ = false; ///< Whether the set has changed the standard ones.
};

} // namespace waka::session
