#include "history/event.hpp"

#include "history/state_layout.hpp"

#include <array>

namespace waka::history {
namespace {

using z80::Registers;

/// `Register::Bc` to `Register::HlAlt`.
constexpr std::array word_registers{&Registers::bc,     &Registers::de,     &Registers::hl,
                                    &Registers::ix,     &Registers::iy,     &Registers::sp,
                                    &Registers::pc,     &Registers::wz,     &Registers::af_alt,
                                    &Registers::bc_alt, &Registers::de_alt, &Registers::hl_alt};

u16 Registers::* word_register(Register which) {
  return word_registers.at(static_cast<std::size_t>(which) - 1);
}

Registers with_register(Registers registers, Register which, u16 value) {
  switch (which) {
  case Register::Af: registers.set_af(value); break;
  case Register::Ir:
    registers.i = high_byte(value);
    registers.r = low_byte(value);
    break;
  case Register::InterruptMode: registers.interrupt_mode = low_byte(value); break;
  case Register::Iff1: registers.iff1 = value != 0; break;
  case Register::Iff2: registers.iff2 = value != 0; break;
  case Register::Pc: registers.boundary = z80::Boundary::Plain; [[fallthrough]];
  default: registers.*word_register(which) = value;
  }
  return registers;
}

u16 largest_value(Register which) {
  switch (which) {
  case Register::InterruptMode: return 2;
  case Register::Iff1:
  case Register::Iff2: return 1;
  default: return 0xFFFF;
  }
}

void apply(const Event& event, board::Machine& machine) {
  using Kind = Event::Kind;
  const auto [time, kind, target, value] = event;
  switch (kind) {
  case Kind::Controls: machine.set_controls(value); break;
  case Kind::Switches: machine.set_switches(unpack_switches(value)); break;
  case Kind::BusWaits: machine.set_bus_waits(value != 0); break;
  case Kind::Sprites: machine.set_sprites(value); break;
  case Kind::Reset: machine.reset(); break;
  case Kind::Poke: machine.poke(target, low_byte(value)); break;
  case Kind::Register:
    machine.set_registers(
        with_register(machine.state().cpu.registers, static_cast<Register>(target), value));
    break;
  case Kind::Patch:
  case Kind::Standing: break;
  }
}

/// Decoding chips is slow, so patches that are due together are made together.
void apply_patches(std::span<const Event> events, board::Machine& machine) {
  base::Bytes bytes;
  for (const Event& event : events) {
    if (event.kind == Event::Kind::Patch) {
      if (bytes.empty()) {
        bytes = bytes_of(machine.roms().chips());
      }
      bytes[event.target] = low_byte(event.value);
    }
  }
  if (!bytes.empty()) {
    Reader in(bytes);
    machine.set_roms(std::make_shared<const board::Roms>(read_chips(in)));
  }
}

} // namespace

u16 read_register(const Registers& registers, Register which) {
  switch (which) {
  case Register::Af: return registers.af();
  case Register::Ir: return make_word(registers.i, registers.r);
  case Register::InterruptMode: return registers.interrupt_mode;
  case Register::Iff1: return registers.iff1 ? 1 : 0;
  case Register::Iff2: return registers.iff2 ? 1 : 0;
  default: return registers.*word_register(which);
  }
}

u16 pack_switches(board::Switches switches) {
  return make_word(switches.cocktail ? 1 : 0, switches.dsw);
}

board::Switches unpack_switches(u16 bits) {
  return {low_byte(bits), high_byte(bits) != 0};
}

bool Event::valid() const {
  switch (kind) {
  case Kind::Controls: return target == 0 && value <= board::control::all;
  case Kind::Switches: return target == 0 && value <= 0x1FF;
  case Kind::Standing: return target == 0 && value <= static_cast<u16>(Standing::Clean);
  case Kind::BusWaits: return target == 0 && value <= 1;
  case Kind::Reset: return target == 0 && value == 0;
  case Kind::Sprites: return target == 0 && (value == 6 || value == 8);
  case Kind::Poke: return value <= 0xFF;
  case Kind::Patch: return target > 0 && target < chips_size && value <= 0xFF;
  case Kind::Register:
    return target <= static_cast<u16>(Register::Iff2) &&
           value <= largest_value(static_cast<Register>(target));
  }
  return false;
}

std::vector<Event> patches_between(const board::Chips& from, const board::Chips& to, Tick time) {
  const base::Bytes before = bytes_of(from);
  const base::Bytes after = bytes_of(to);
  std::vector<Event> patches;
  for (std::size_t offset = 0; offset < chips_size; ++offset) {
    if (before[offset] != after[offset]) {
      patches.push_back({time, Event::Kind::Patch, static_cast<u16>(offset), after[offset]});
    }
  }
  return patches;
}

std::size_t apply_due(std::span<const Event> pending, board::Machine& machine) {
  std::size_t count = 0;
  for (; count < pending.size() && pending[count].time <= machine.state().now(); ++count) {
    apply(pending[count], machine);
  }
  apply_patches(pending.first(count), machine);
  return count;
}

} // namespace waka::history
