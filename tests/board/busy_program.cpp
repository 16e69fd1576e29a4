#include "busy_program.hpp"

#include "support/programs.hpp"

namespace waka::board {
namespace {

using test::Code;
using test::Random;

constexpr unsigned interrupt_count = 0x4C00;
constexpr unsigned scratch = 0x4C01;
constexpr unsigned ram_routine = 0x4C10;

/// The daughterboard patches nothing below this.
constexpr unsigned end_of_unpatched = 0x0410;

/// A write to something that video or sound reads, through any mirror.
Code device_write(Random& random) {
  const std::array addresses{0x4000 + random.below(0x800), 0x4000 + random.below(0x800),
                             0x4FF0 + random.below(16),    0x5060 + random.below(16),
                             0x5040 + random.below(32),    0x5040 + random.below(32),
                             0x5001 + random.below(7),     0x5001 + 2 * random.below(2)};
  const unsigned address = addresses[random.below(addresses.size())];
  const unsigned mirror = random.below(0x10000) & (address < 0x5000 ? 0xA000U : 0xAF00U);
  return Code{}.store(address | mirror, random.one_in(3) ? random.below(2) : random.byte());
}

/// LDIR from anywhere into video RAM, or over a set of registers.
Code block_copy(Random& random) {
  const std::array<std::pair<unsigned, unsigned>, 4> targets{
      {{0x4000 + random.below(0x700), 1 + random.below(0x100)},
       {0x4FF0, 16},
       {0x5040, 48},
       {0x5001, 7}}};
  const auto [address, length] = targets[random.below(targets.size())];
  return Code{}
      .add(0x21, random.below(0x10000))
      .add(0x11, address)
      .add(0x01, length)
      .add({0xED, 0xB0});
}

/// What a waiting loop does on each lap. It may change A, DE and HL.
Code lap_body(Random& random) {
  switch (random.below(14)) {
  case 0: return Code{}.add(0x32, 0x50C0);                    // Clears the watchdog.
  case 1: return Code{}.add(0x3A, 0x5000).add(0x32, 0x4100);  // Shows the controls.
  case 2: return {0xED, 0x5F, 0xE6, 0x40, 0x28, 0x01, 0x00};  // A NOP more, by a bit of R.
  case 3: return {0xED, 0x4F};                                // LD R,A
  case 4: return {0xC5, 0xC1};                                // PUSH BC; POP BC
  case 5: return Code{}.add(0x21, scratch).add({0x34, 0xAF}); // Counts in RAM, and hides the flags.
  case 6: return {0x13};                                      // INC DE
  case 7: return {0xD3, 0x00};                                // OUT (0),A
  case 8: return {0xF3, 0x00, 0xFB};                          // DI; NOP; EI
  case 9: return Code{}.add(0x3A, 0x1600).add(0x3A, 0x3FF8);  // Decoder off and on.
  case 10: return Code{}.store(0x5007, 1).store(0x5007, 0);   // Counts coins.
  case 11: return Code{}.store(0x5040 + random.below(16), 3); // Holds back an accumulator.
  case 12: return device_write(random);
  default: return {};
  }
}

/// Waits until the handler has counted an interrupt.
Code polling_loop(Random& random) {
  const Code body = random.one_in(4) ? lap_body(random).add(lap_body(random)) : lap_body(random);
  Code code = Code{}.add(0x3A, interrupt_count).add({0x47}); // LD B,A
  code.add(body).add(0x3A, interrupt_count);
  return code.add({0xB8, 0x28, low_byte(0U - body.size() - 6)}); // CP B; JR Z,body
}

Code waiting(Random& random) {
  switch (random.below(12)) {
  case 0: return {0x76}; // HALT
  case 1:
    return Code{}.store(ram_routine, 0x76).store(ram_routine + 1, 0xC9).add(0xCD, ram_routine);
  case 2: // Waits with /INT ignored until a control is held, or for the watchdog.
    return Code{0xF3}.add(0x3A, 0x5000).add({0x1F, 0x38, 0xFA, 0xFB});
  default: return polling_loop(random);
  }
}

Code fragment(Random& random) {
  switch (random.below(20)) {
  case 0:
  case 1: return waiting(random);
  case 2:
  case 3: return block_copy(random);
  case 4:
  case 5:
  case 6: return {0x06, random.byte(), 0x10, 0xFE};                    // LD B,n; DJNZ $
  case 7: return Code{}.add(0x3A, random.one_in(2) ? 0x3FF8 : 0x8000); // A trap.
  case 8: return Code{}.add(0x3A, 0x8008 + random.below(0x1000)).add(0x32, 0x4200);
  case 9: return Code{}.add(0x32, 0x50C0);
  default: return device_write(random);
  }
}

} // namespace

Chips busy_program(u32 seed, Wiring wiring) {
  Random random(seed);
  Code code{0x31, 0xF0, 0x4F, 0xED, 0x56}; // LD SP,4FF0; IM 1
  code.store(0x5000, 1).store(0x5001, 1).add({0xFB}).add(0xC3, 0x60);

  code.pad_to(0x38).add({0xF5}); // PUSH AF
  code.add(0x3A, interrupt_count).add({0x3C}).add(0x32, interrupt_count);
  code.store(0x5000, 0).store(0x5000, 1).add({0xF1, 0xFB, 0xC9}); // POP AF; EI; RET

  code.pad_to(0x60);
  while (code.size() < end_of_unpatched - 64) {
    code.add(fragment(random));
  }
  return test::chips_with(code.add(0xC3, 0x60), test::random_chips(seed, wiring));
}

} // namespace waka::board
