// A small computer around waka's Z80: 256 bytes of RAM, and a slow printer on every output port.
#include <waka/z80/cpu.hpp>
#include <waka/z80/disassembler.hpp>

#include <array>
#include <iostream>

namespace {

using waka::Tick;
using waka::u16;
using waka::u8;
using waka::z80::Reply;

// Each function is one machine cycle, and is told the T-state on which it begins.
struct Computer {
  std::array<u8, 0x100> ram{
      0x21, 0x09, 0x00, // ld hl,message
      0x06, 0x03,       // ld b,3
      0xED, 0xB3,       // otir
      0x76, 0x00,       // halt
      'Z',  '8',  '0',  // message
  };

  Reply fetch(Tick start, u16 address, u16 /*refresh*/) const { return read(start, address); }
  Reply read(Tick /*start*/, u16 address) const { return {ram[address % ram.size()]}; }

  unsigned write(Tick /*start*/, u16 address, u8 data) {
    ram[address % ram.size()] = data;
    return 0;
  }

  static Reply in(Tick /*start*/, u16 /*port*/) { return {0xFF}; }

  static unsigned out(Tick start, u16 /*port*/, u8 data) {
    std::cout << "T-state " << start << ": printed " << data << '\n';
    return 2; // wait states
  }
};

} // namespace

int main() {
  Computer computer;
  std::cout << "First instruction: " << waka::z80::disassemble(computer.ram, 0).text << '\n';

  waka::z80::Cpu cpu;
  while (!cpu.registers.halted()) {
    waka::z80::step(cpu, computer);
  }
  std::cout << "Halted after " << cpu.now << " T-states\n";
}
