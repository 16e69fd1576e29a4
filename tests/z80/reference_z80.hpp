#pragma once

#include "suites/recording_machine.hpp"

#include <z80ex/z80ex.h>

namespace waka::test {

/// libz80ex, wired like a `RecordingMachine`. Its cycles carry no times.
class ReferenceZ80 {
public:
  /// Starts with the same memory and registers. WZ must be 0, as libz80ex cannot be told it.
  explicit ReferenceZ80(const suites::RecordingMachine& twin);
  ReferenceZ80(const ReferenceZ80&) = delete;
  ReferenceZ80& operator=(const ReferenceZ80&) = delete;
  ~ReferenceZ80() { z80ex_destroy(context_); }

  /// Accepts an interrupt if it may, or else runs a whole instruction. Returns the T-states.
  unsigned step(bool nmi, std::optional<u8> interrupt_vector);

  /// Without WZ and Q. Of `boundary`, it knows only `Halted`.
  z80::Registers registers() const;
  void set_af(u16 value);

  /// Those of the last step.
  const std::vector<suites::Cycle>& cycles() const { return cycles_; }

private:
  static u8 record(void* self, suites::CycleKind kind, u16 address, u8 data);

  Z80EX_CONTEXT* context_;
  suites::Memory memory_;
  std::vector<suites::Cycle> cycles_;
  u8 vector_ = 0;
};

} // namespace waka::test
