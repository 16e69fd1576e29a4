#include "debug/steps.hpp"

#include "z80/disassembler.hpp"
#include "z80/opcode.hpp"

namespace waka::debug {
namespace {

using CycleKind = board::BusCycle::Kind;

/// The opcode, with CB or ED in the high byte and no index prefix.
unsigned opcode_of(const board::Step& step) {
  unsigned opcode = 0;
  for (const board::BusCycle& cycle : step.cycles()) {
    if (cycle.kind == CycleKind::Fetch) {
      opcode = (opcode == 0xCB || opcode == 0xED ? opcode << 8 : 0) | cycle.data;
    }
  }
  return opcode;
}

bool ends_with(const board::Step& step, CycleKind kind) {
  return step.kind == board::Step::Kind::Instruction && step.cycles().back().kind == kind;
}

/// From a table, since this is asked of every step.
unsigned length_of(std::span<const u8> bytes) {
  static constexpr std::array<u8, 3> pages{0, z80::prefix_extended, z80::prefix_ix};
  static const auto lengths = [] {
    std::array<std::array<u8, 0x100>, pages.size()> table{};
    for (std::size_t page = 0; page < pages.size(); ++page) {
      for (unsigned opcode = 0; opcode < 0x100; ++opcode) {
        const std::array code{pages[page], low_byte(opcode)};
        table[page][opcode] =
            low_byte(z80::disassemble(std::span(code).subspan(page == 0 ? 1 : 0), 0).length);
      }
    }
    return table;
  }();
  if (z80::is_index_prefix(bytes[0])) {
    return bytes[1] == z80::prefix_extended ? 1 + lengths[1][bytes[2]] : lengths[2][bytes[1]];
  }
  return bytes[0] == z80::prefix_extended ? lengths[1][bytes[1]] : lengths[0][bytes[0]];
}

} // namespace

bool is_call(const board::Step& step) {
  if (!ends_with(step, CycleKind::Write)) {
    return step.kind == board::Step::Kind::Interrupt;
  }
  const unsigned opcode = opcode_of(step);
  return opcode == 0xCD || (opcode & 0xFFC7) == 0xC4 || (opcode & 0xFFC7) == 0xC7;
}

bool is_return(const board::Step& step) {
  const unsigned opcode = opcode_of(step);
  if (ends_with(step, CycleKind::Read)) {
    return opcode == 0xC9 || (opcode & 0xFFC7) == 0xC0 || (opcode & 0xFFC7) == 0xED45;
  }
  return ends_with(step, CycleKind::Fetch) && opcode == 0xE9;
}

u16 pushed_word(const board::Step& step) {
  unsigned word = 0;
  for (const board::BusCycle& cycle : step.cycles()) {
    word = cycle.kind == CycleKind::Write ? word << 8U | cycle.data : word;
  }
  return static_cast<u16>(word);
}

std::span<const board::BusCycle> data_cycles(const board::Step& step) {
  if (step.kind != board::Step::Kind::Instruction) {
    return step.cycles();
  }
  std::array<u8, z80::max_instruction_length> bytes{};
  std::size_t count = 0;
  while (count < std::min(step.cycle_count, bytes.size()) &&
         step.cycles()[count].kind <= CycleKind::Read &&
         step.cycles()[count].address == static_cast<u16>(step.pc + count)) {
    bytes[count] = step.cycles()[count].data;
    ++count;
  }
  // Data may lie straight after the instruction, so only decoding can tell where that ends.
  return step.cycles().subspan(std::min<std::size_t>(count, length_of(bytes)));
}

} // namespace waka::debug
