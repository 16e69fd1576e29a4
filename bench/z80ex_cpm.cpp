// Runs a CP/M program on libz80ex, as the yardstick for `waka z80 cpm`. The library is under the
// GPL, which is why this is a program of its own.
#include "base/text.hpp"
#include "host/files.hpp"

#include <fmt/core.h>
#include <z80ex/z80ex.h>

#include <algorithm>
#include <array>
#include <exception>
#include <memory>

namespace {

using waka::u16;
using waka::u64;
using waka::u8;

struct Computer {
  std::array<u8, 0x10000> memory{};
  bool finished = false;
};

u8 read_memory(Z80EX_CONTEXT* /*cpu*/, u16 address, int /*m1*/, void* computer) {
  return static_cast<Computer*>(computer)->memory[address];
}

void write_memory(Z80EX_CONTEXT* /*cpu*/, u16 address, u8 data, void* computer) {
  static_cast<Computer*>(computer)->memory[address] = data;
}

/// An IN at the BDOS entry prints, so that the loop need not watch PC.
u8 call_bdos(Z80EX_CONTEXT* cpu, u16 /*port*/, void* computer) {
  const auto& memory = static_cast<Computer*>(computer)->memory;
  u16 de = z80ex_get_reg(cpu, regDE);
  if (waka::low_byte(z80ex_get_reg(cpu, regBC)) == 2) {
    std::putchar(waka::low_byte(de));
    return 0;
  }
  for (; de != 0 && memory[de] != '$'; ++de) {
    std::putchar(memory[de]);
  }
  return 0;
}

/// An OUT at address 0 is the warm boot.
void warm_boot(Z80EX_CONTEXT* /*cpu*/, u16 /*port*/, u8 /*data*/, void* computer) {
  static_cast<Computer*>(computer)->finished = true;
}

void run(const char* path, u64 limit) {
  const auto computer = std::make_unique<Computer>();
  // OUT (0),A; and at 5, JP FE00h, where there is IN A,(0); RET.
  std::ranges::copy(std::array<u8, 8>{0xD3, 0, 0, 0, 0, 0xC3, 0, 0xFE}, computer->memory.begin());
  std::ranges::copy(std::array<u8, 3>{0xDB, 0, 0xC9}, &computer->memory[0xFE00]);
  std::ranges::copy(waka::host::read_file(path, 0xFD00), &computer->memory[0x100]);

  void* const user = computer.get();
  const std::unique_ptr<Z80EX_CONTEXT, void (*)(Z80EX_CONTEXT*)> cpu(
      z80ex_create(read_memory, user, write_memory, user, call_bdos, user, warm_boot, user, nullptr,
                   nullptr),
      z80ex_destroy);
  z80ex_set_reg(cpu.get(), regPC, 0x100);
  u64 t_states = 0;
  while (!computer->finished && t_states < limit) {
    t_states += z80ex_step(cpu.get());
  }
  fmt::print(stderr, "{} T-states\n", t_states);
}

} // namespace

int main(int argc, char** argv) try {
  const auto limit = argc == 3 ? waka::base::parse_decimal(argv[2]) : std::nullopt;
  if (!limit) {
    std::fputs("usage: z80ex_cpm FILE MAX-T-STATES\n", stderr);
    return 2;
  }
  run(argv[1], *limit);
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
