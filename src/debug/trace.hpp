#pragma once

#include "debug/listing.hpp"
#include "session/hooks.hpp"

#include <functional>
#include <string_view>

namespace waka::debug {

/// Takes text, with its line ends.
using TextSink = std::function<void(std::string_view)>;

/// Writes a line for each step: its frame and T-state, the instruction, and the registers before
/// it. The fetches of a HALT share one line in each frame.
class Trace final : public session::Recorder {
public:
  /// `symbols` is asked at each step, so that the labels follow a reload.
  Trace(std::function<const symbols::Table&()> symbols, TextSink sink)
      : symbols_(std::move(symbols)), sink_(std::move(sink)) {}

  Needs needs() const override { return {.steps = true}; }
  void before_step(const board::Machine& machine) override;
  void after_step(const board::Step& step) override;
  void frame_ended(const board::State& /*state*/) override { halted_until_.reset(); }

private:
  std::function<const symbols::Table&()> symbols_;
  TextSink sink_;
  z80::Registers before_;
  ListedInstruction listed_;
  std::optional<Tick> halted_until_;
};

} // namespace waka::debug
