#pragma once

#include "base/bytes.hpp"
#include "history/replay.hpp"
#include "session/hooks.hpp"

namespace waka::session {

/// Makes replays that end at the present, and that are small and clean enough to pass around. They
/// hold no chips. For a user's set they hold no memory either, as a program copies its ROMs there.
class Links final : public Driver {
public:
  /// Of the bundled game, the last ten seconds. Of any other, `from_power_on`, or an `InputError`.
  base::Bytes make(const Session& session) const;

  /// All that has been done to the board. Empty if the history begins at a state, and what led to
  /// that is not known.
  base::Bytes from_power_on(const Session& session) const;

  /// Says what led to the state that was just loaded: `from_power_on`, as it was when that state
  /// was saved. Any other replay is refused with an `InputError`.
  void set_prologue(const Session& session, std::span<const u8> file);

  void restarted(Session& /*session*/) override { prologue_.reset(); }

private:
  std::optional<history::Replay> whole_history(const Session& session) const;

  std::optional<history::Replay> prologue_;
};

} // namespace waka::session
