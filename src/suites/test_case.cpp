#include "suites/test_case.hpp"

#include <algorithm>

namespace waka::suites {

void CaseOutcome::take_cycles(std::vector<Cycle> made) {
  cycles = std::move(made);
  std::erase_if(cycles, [](const Cycle& cycle) { return cycle.kind == CycleKind::Acknowledge; });
  for (const Cycle& cycle : cycles) {
    if (cycle.kind == CycleKind::Write) {
      ram.push_back({cycle.address, cycle.data});
    }
  }
  ports = ports_of(cycles);
  if (known.has(Aspect::Pins)) {
    pins = pins_of(cycles, t_states);
  }
}

u8 TestCase::byte_before(u16 address) const {
  return byte_at(setup.ram, address).value_or(0);
}

InstructionBytes TestCase::first_instruction() const {
  InstructionBytes bytes{};
  u16 address = setup.state.pc;
  for (u8& byte : bytes) {
    byte = byte_before(address++);
  }
  return bytes;
}

std::optional<u8> byte_at(std::span<const MemoryByte> bytes, u16 address) {
  const auto found = std::ranges::find(bytes.rbegin(), bytes.rend(), address, &MemoryByte::address);
  return found == bytes.rend() ? std::nullopt : std::optional(found->value);
}

} // namespace waka::suites
