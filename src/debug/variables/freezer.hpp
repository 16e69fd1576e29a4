#pragma once

#include "session/session.hpp"

#include <map>

namespace waka::debug {

/// Holds bytes of RAM, by poking each back after the instruction that changes it. The pokes are
/// events in the history, so stepping back and replays show just what happened.
class Freezer final : public session::Driver {
public:
  struct Hold {
    u8 value;
    Tick since; ///< The earliest time at which it has been held.
  };

  explicit Freezer(session::Session& session) : session_(session) { session.attach(*this); }
  Freezer(const Freezer&) = delete;
  Freezer& operator=(const Freezer&) = delete;
  ~Freezer() override { session_.detach(*this); }

  /// Throws an `InputError` unless the address is in RAM.
  void freeze(u16 address, u8 value);

  /// Returns whether it was frozen.
  bool thaw(u16 address);
  void thaw_all() { frozen_.clear(); }

  /// By the lowest mirror.
  const std::map<u16, Hold>& frozen() const { return frozen_; }
  bool holds(u16 address) const;

  /// Call this after each step. While there is a future, that has the pokes already.
  void after_step(const board::Step& step);

  /// For a history that is run again: runs the timeline, and holds each byte from its `since` on.
  void run_until(Tick deadline);

  /// Whether this is a poke of a byte that is held by then, and so needs no repeating.
  bool decides(const history::Event& event) const;

  std::optional<board::Controls> begin_frame(session::Session& session) override;
  bool assists() const override { return !frozen_.empty(); }

private:
  void restore(u16 address, u8 value);

  session::Session& session_;
  std::map<u16, Hold> frozen_;
};

} // namespace waka::debug
