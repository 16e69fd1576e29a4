#pragma once

#include "types.hpp"

#include <concepts>

namespace waka::z80 {

/// A device's answer to a read: the byte, and how many wait states it asked for.
struct Reply {
  u8 data = 0xFF;
  unsigned waits = 0;
};

/// What a Z80 is wired to. There is one call per machine cycle, stamped with the T-state on which
/// that cycle begins. `write` and `out` return their wait states. T-states that the processor
/// spends on internal work show as gaps between the stamps.
///
///     fetch  4 T   M1; `refresh` is the address I:R of its second half
///     read   3 T
///     write  3 T
///     in     4 T   counting the wait state that the Z80 adds by itself
///     out    4 T
template <class T>
concept Bus = requires(T bus, Tick start, u16 address, u16 refresh, u8 data) {
  { bus.fetch(start, address, refresh) } -> std::same_as<Reply>;
  { bus.read(start, address) } -> std::same_as<Reply>;
  { bus.write(start, address, data) } -> std::convertible_to<unsigned>;
  { bus.in(start, address) } -> std::same_as<Reply>;
  { bus.out(start, address, data) } -> std::convertible_to<unsigned>;
};

/// A bus that also drives /INT. `interrupt` gives the line's level at the start of T-state
/// `sample`, the last one of an instruction. `acknowledge` is the 6 T cycle that reads the vector.
template <class T>
concept InterruptingBus = requires(T bus, Tick sample, Tick start, u16 address, u16 refresh) {
  { bus.interrupt(sample) } -> std::same_as<bool>;
  { bus.acknowledge(start, address, refresh) } -> std::same_as<Reply>;
};

/// An interrupting bus that can promise a time before which /INT stays inactive, whatever the
/// program does from `now` on. The processor runs faster for not asking meanwhile.
template <class T>
concept ForeseeingBus = InterruptingBus<T> && requires(T bus, Tick now) {
  { bus.no_interrupt_before(now) } -> std::same_as<Tick>;
};

/// A bus that also drives /NMI. `take_nmi` returns true once for each falling edge that came
/// before the start of T-state `sample`.
template <class T>
concept NonMaskableBus = requires(T bus, Tick sample) {
  { bus.take_nmi(sample) } -> std::same_as<bool>;
};

} // namespace waka::z80
