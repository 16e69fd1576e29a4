#include "z80/rig.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::test {

std::string describe_cycles(std::span<const suites::Cycle> cycles) {
  constexpr std::array kinds{"fetch", "read", "write", "in", "out", "ack"};
  std::string text;
  for (const suites::Cycle& cycle : cycles) {
    text += fmt::format("{}{} {} {:04X}", text.empty() ? "" : ", ", cycle.start,
                        kinds.at(static_cast<std::size_t>(cycle.kind)), cycle.address);
    if (cycle.kind == suites::CycleKind::Write || cycle.kind == suites::CycleKind::Out) {
      text += fmt::format("={:02X}", cycle.data);
    }
  }
  return text;
}

Rig::Rig(std::initializer_list<u8> code) {
  store(origin, code);
  registers().pc = origin;
  registers().sp = 0x8000;
  registers().interrupt_mode = 1;
  registers().iff1 = registers().iff2 = true;
}

void Rig::store(u16 address, std::initializer_list<u8> bytes) {
  std::ranges::copy(bytes, memory.begin() + address);
}

u16 Rig::top_of_stack() const {
  return make_word(memory.at(cpu.registers.sp + 1U), memory.at(cpu.registers.sp));
}

std::string Rig::traced_step() {
  cycles.clear();
  step();
  return fmt::format("{}, {} end", describe_cycles(cycles), cpu.now);
}

} // namespace waka::test
