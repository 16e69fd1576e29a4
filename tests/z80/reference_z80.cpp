#include "z80/reference_z80.hpp"

#include <utility>

namespace waka::test {
namespace {

using suites::CycleKind;

constexpr auto word_registers = std::to_array<std::pair<Z80_REG_T, u16 z80::Registers::*>>({
    {regBC, &z80::Registers::bc},
    {regDE, &z80::Registers::de},
    {regHL, &z80::Registers::hl},
    {regIX, &z80::Registers::ix},
    {regIY, &z80::Registers::iy},
    {regSP, &z80::Registers::sp},
    {regPC, &z80::Registers::pc},
    {regAF_, &z80::Registers::af_alt},
    {regBC_, &z80::Registers::bc_alt},
    {regDE_, &z80::Registers::de_alt},
    {regHL_, &z80::Registers::hl_alt},
});

} // namespace

ReferenceZ80::ReferenceZ80(const suites::RecordingMachine& twin) : memory_(twin.memory) {
  const auto read = [](Z80EX_CONTEXT*, u16 address, int m1, void* self) {
    return record(self, m1 != 0 ? CycleKind::Fetch : CycleKind::Read, address,
                  static_cast<ReferenceZ80*>(self)->memory_[address]);
  };
  const auto write = [](Z80EX_CONTEXT*, u16 address, u8 data, void* self) {
    static_cast<ReferenceZ80*>(self)->memory_[address] = data;
    record(self, CycleKind::Write, address, data);
  };
  const auto in = [](Z80EX_CONTEXT*, u16 port, void* self) {
    return record(self, CycleKind::In, port, high_byte(port));
  };
  const auto out = [](Z80EX_CONTEXT*, u16 port, u8 data, void* self) {
    record(self, CycleKind::Out, port, data);
  };
  const auto vector = [](Z80EX_CONTEXT*, void* self) {
    return static_cast<ReferenceZ80*>(self)->vector_;
  };
  context_ = z80ex_create(read, this, write, this, in, this, out, this, vector, this);

  const z80::Registers& registers = twin.cpu.registers;
  for (const auto& [name, member] : word_registers) {
    z80ex_set_reg(context_, name, registers.*member);
  }
  set_af(registers.af());
  z80ex_set_reg(context_, regI, registers.i);
  z80ex_set_reg(context_, regR, registers.r);
  z80ex_set_reg(context_, regR7, registers.r);
  z80ex_set_reg(context_, regIM, registers.interrupt_mode);
  z80ex_set_reg(context_, regIFF1, registers.iff1 ? 1 : 0);
  z80ex_set_reg(context_, regIFF2, registers.iff2 ? 1 : 0);
}

unsigned ReferenceZ80::step(bool nmi, std::optional<u8> interrupt_vector) {
  cycles_.clear();
  int t_states = nmi ? z80ex_nmi(context_) : 0;
  if (t_states == 0 && interrupt_vector) {
    vector_ = *interrupt_vector;
    t_states = z80ex_int(context_);
  }
  while (t_states == 0 || z80ex_last_op_type(context_) != 0) { // A prefix is a step of its own.
    t_states += z80ex_step(context_);
  }
  return static_cast<unsigned>(t_states);
}

z80::Registers ReferenceZ80::registers() const {
  const auto get = [this](Z80_REG_T name) { return z80ex_get_reg(context_, name); };
  z80::Registers registers;
  for (const auto& [name, member] : word_registers) {
    registers.*member = get(name);
  }
  registers.set_af(get(regAF));
  registers.i = low_byte(get(regI));
  registers.r = low_byte((get(regR) & 0x7FU) | (get(regR7) & 0x80U));
  registers.interrupt_mode = low_byte(get(regIM));
  registers.iff1 = get(regIFF1) != 0;
  registers.iff2 = get(regIFF2) != 0;
  if (z80ex_doing_halt(context_) != 0) {
    registers.boundary = z80::Boundary::Halted;
  }
  return registers;
}

void ReferenceZ80::set_af(u16 value) {
  z80ex_set_reg(context_, regAF, value);
}

u8 ReferenceZ80::record(void* self, CycleKind kind, u16 address, u8 data) {
  static_cast<ReferenceZ80*>(self)->cycles_.push_back({0, kind, address, data});
  return data;
}

} // namespace waka::test
