// Drivers that do as they were told beforehand.
#pragma once

#include "history/input_script.hpp"
#include "session/hooks.hpp"

namespace waka::session {

/// Holds the same controls until it is given others.
struct HeldControls final : Driver {
  std::optional<board::Controls> held;

  std::optional<board::Controls> begin_frame(Session& /*session*/) override { return held; }
};

class ScriptedControls final : public Driver {
public:
  explicit ScriptedControls(history::InputScript script) : script_(std::move(script)) {}

  std::optional<board::Controls> begin_frame(Session& session) override;

private:
  history::InputScript script_;
};

/// A byte to write at the end of a frame.
struct Poke {
  u64 frame;
  u16 address;
  u8 value;
};

class ScriptedPokes final : public Driver {
public:
  explicit ScriptedPokes(std::vector<Poke> pokes);

  void end_frame(Session& session) override;

private:
  std::vector<Poke> pokes_; ///< In order of frame.
};

/// Inserts a coin and presses start whenever no game is on.
struct GameStarter final : Driver {
  std::optional<board::Controls> begin_frame(Session& session) override;
};

} // namespace waka::session
