// A Zilog NMOS Z80, exact to the T-state. Describe the wiring with a type that satisfies `Bus`,
// and pass it with a `Cpu` to `step` or `run_until`.
#pragma once

#include "bus.hpp"
#include "detail/step.hpp"
#include "registers.hpp"

#include <concepts>

namespace waka::z80 {

/// Takes whole steps until `cpu.now` has reached `deadline`, or `stop` returns true after one.
/// `cpu` is brought up to date on return, not meanwhile: the bus must not look at it.
template <Bus B, std::predicate<const Registers&> Stop>
WAKA_Z80_FLATTEN void run_until(Cpu& cpu, B& bus, Tick deadline, Stop stop) {
  detail::Core<B> core(cpu, bus);
  while (core.now < deadline && !detail::run_stretch(core, deadline, stop)) {
  }
  core.store(cpu.registers);
  cpu.now = core.now;
}

/// Takes whole steps until `cpu.now` has reached `deadline`.
template <Bus B> void run_until(Cpu& cpu, B& bus, Tick deadline) {
  run_until(cpu, bus, deadline, [](const Registers&) { return false; });
}

/// Takes one step: an instruction, one pass of a block repeat, one fetch in HALT, or the entry to
/// an interrupt. In a chain of DD and FD prefixes, each after the first also ends a step.
template <Bus B> void step(Cpu& cpu, B& bus) {
  run_until(cpu, bus, cpu.now + 1);
}

} // namespace waka::z80
