#pragma once

#include "session/session.hpp"

#include <map>

namespace waka::debug {

/// Holds bytes of RAM, by poking each back after the instruction that changes it. The pokes are
/// events in the history, so stepping back and replays show just what happened.
class Freezer final : public session::Driver {
public:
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
  const std::map<u16, u8>& frozen() const { return frozen_; }
  bool holds(u16 address) const;

  /// Call this after each step. While there is a future, that has the pokes already.
  void after_step(const board::Step& step);

  std::optional<board::Controls> begin_frame(session::Session& session) override;
  bool assists() const override { return !frozen_.empty(); }

private:
  void restore(u16 address, u8 value);

  session::Session& session_;
  std::map<u16, u8> frozen_;
};

} // namespace waka::debug
