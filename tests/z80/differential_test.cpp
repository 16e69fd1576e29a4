// Random programs and interrupts, in lockstep with libz80ex. docs/testing.md lists the known
// differences for which this file makes allowance.
#include "suites/comparison.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"
#include "z80/opcode.hpp"
#include "z80/reference_z80.hpp"
#include "z80/rig.hpp"

#include <algorithm>
#include <set>

namespace waka::test {
namespace {

using Cycles = std::vector<suites::Cycle>;

/// Random bytes, with more than their share of prefixes, EI and BIT 0,(HL), which shows WZ.
void fill_with_code(suites::Memory& memory, Random& random) {
  const std::vector<std::vector<u8>> favoured{{0xCB}, {0xDD}, {0xDD, 0xCB}, {0xED},      {0xED},
                                              {0xFD}, {0xFB}, {0xFD, 0xCB}, {0xCB, 0x46}};
  for (std::size_t address = 0; address < memory.size() - 3;) {
    if (const std::size_t choice = random.below(16); choice < favoured.size()) {
      std::ranges::copy(favoured[choice], memory.begin() + static_cast<std::ptrdiff_t>(address));
      address += favoured[choice].size();
    }
    memory[address++] = random.byte();
  }
}

z80::Registers random_registers(Random& random) {
  z80::Registers registers;
  for (u16* pair : {&registers.bc, &registers.de, &registers.hl, &registers.ix, &registers.iy,
                    &registers.sp, &registers.pc, &registers.af_alt, &registers.bc_alt,
                    &registers.de_alt, &registers.hl_alt}) {
    *pair = static_cast<u16>(random.below(0x10000));
  }
  for (u8* byte : {&registers.a, &registers.f, &registers.i, &registers.r}) {
    *byte = random.byte();
  }
  registers.bc &= random.one_in(2) ? u16{0xFFFF} : u16{0x0303}; // Lets some repeats end.
  registers.interrupt_mode = low_byte(random.below(3));
  return registers;
}

/// The fetched bytes of an instruction after its index prefixes, such as EDB0.
unsigned fetched_opcode(const Cycles& cycles) {
  unsigned opcode = 0;
  for (const suites::Cycle& cycle : cycles) {
    if (cycle.kind == suites::CycleKind::Fetch &&
        (opcode != 0 || !z80::is_index_prefix(cycle.data))) {
      opcode = opcode << 8U | cycle.data;
    }
  }
  return opcode;
}

/// Our cycles, as libz80ex would report them.
Cycles as_reference_cycles(Cycles cycles, unsigned opcode) {
  for (suites::Cycle& cycle : cycles) {
    cycle.start = cycle.refresh = 0;
  }
  if (opcode == 0xE3) { // EX (SP),HL
    std::swap(cycles.back(), cycles[cycles.size() - 2]);
  }
  return cycles;
}

/// The flags that libz80ex is known to get wrong after an instruction.
unsigned doubtful_flags(unsigned opcode, const z80::Registers& after) {
  constexpr unsigned xy = z80::flag::x | z80::flag::y;
  const bool is_block_repeat = (opcode & 0xFFF4U) == 0xEDB0;
  if (is_block_repeat && after.wz == static_cast<u16>(after.pc + 1)) { // It goes on.
    const bool uses_ports = (opcode & 2U) != 0;
    return uses_ports ? xy | z80::flag::h | z80::flag::pv : xy;
  }
  return opcode == 0x37 || opcode == 0x3F ? xy : 0; // SCF and CCF
}

class Lockstep {
public:
  explicit Lockstep(suites::RecordingMachine& ours) : ours_(ours), theirs_(ours) {}

  /// Returns the differences, if any.
  std::string step(bool nmi, std::optional<u8> vector) {
    const z80::Registers before = ours_.cpu.registers;
    const suites::InstructionBytes bytes = suites::instruction_bytes(ours_.memory, before.pc);
    // The two disagree about interrupts at these boundaries, so none is raised there.
    nmi = nmi && before.boundary != z80::Boundary::AfterEi;
    if (before.boundary == z80::Boundary::AfterRetn) {
      vector.reset();
    }
    const Tick our_t_states = step_ours(nmi, vector);
    const unsigned their_t_states = theirs_.step(nmi, vector);

    const bool interrupted = nmi || ours_.cycles[0].kind == suites::CycleKind::Acknowledge;
    const unsigned opcode = interrupted || before.halted() ? 0 : fetched_opcode(ours_.cycles);
    opcodes.insert(opcode);
    interrupts += interrupted ? 1 : 0;

    suites::Comparison comparison;
    comparison.number("T-states", their_t_states, our_t_states);
    compare_registers(comparison, doubtful_flags(opcode, ours_.cpu.registers));
    Cycles cycles = as_reference_cycles(ours_.cycles, opcode);
    if (interrupted) { // libz80ex has no acknowledge cycle, nor NMI's fetch.
      cycles.erase(cycles.begin());
    } else if (before.halted()) { // It fetches the HALT again.
      cycles = {{0, suites::CycleKind::Fetch, static_cast<u16>(before.pc - 1), 0x76}};
    }
    if (cycles != theirs_.cycles()) {
      comparison.text("cycles", describe_cycles(theirs_.cycles()), describe_cycles(cycles));
    }
    return comparison.report(bytes, before.pc);
  }

  std::set<unsigned> opcodes;
  unsigned interrupts = 0;

private:
  Tick step_ours(bool nmi, std::optional<u8> vector) {
    ours_.cycles.clear();
    ours_.nmi_from = nmi ? std::optional<Tick>(0) : std::nullopt;
    ours_.interrupt_from = vector ? 0 : suites::never;
    ours_.interrupt_vector = vector.value_or(0);
    const Tick start = ours_.cpu.now;
    do {
      ours_.step();
    } while (ours_.cpu.registers.within_prefix_chain());
    return ours_.cpu.now - start;
  }

  void compare_registers(suites::Comparison& comparison, unsigned doubtful) {
    const z80::Registers& ours = ours_.cpu.registers;
    z80::Registers theirs = theirs_.registers();
    theirs.f = low_byte((theirs.f & ~doubtful) | (ours.f & doubtful));
    theirs_.set_af(theirs.af());
    theirs.wz = ours.wz;
    theirs.q = ours.q;
    if (theirs.halted()) {
      ++theirs.pc;
    }
    comparison.registers(theirs, ours);
    comparison.flag("halted", theirs.halted(), ours.halted());
  }

  suites::RecordingMachine& ours_;
  ReferenceZ80 theirs_;
};

std::optional<u8> random_interrupt(Random& random, unsigned mode) {
  if (!random.one_in(8)) {
    return std::nullopt;
  }
  const u8 vector = random.byte();
  return mode == 0 ? low_byte(vector | 0xC7U) : vector; // RST
}

} // namespace

TEST_CASE("random programs with interrupts run as they do on libz80ex") {
  Random random(1980);
  suites::RecordingMachine machine;
  std::set<unsigned> opcodes;
  unsigned interrupts = 0;
  for (int program = 0; program < 4000; ++program) {
    if (program % 200 == 0) {
      fill_with_code(machine.memory, random);
    }
    random.fill(std::span(machine.memory).first(0x80)); // Most runs soon come to a restart.
    machine.cpu = {random_registers(random)};
    Lockstep lockstep(machine);
    for (int step = 0; step < 60; ++step) {
      const bool nmi = random.one_in(64);
      const auto vector = random_interrupt(random, machine.cpu.registers.interrupt_mode);
      if (const std::string differences = lockstep.step(nmi, vector); !differences.empty()) {
        FAIL("program " << program << ", step " << step << ", expecting libz80ex's values:\n"
                        << differences);
      }
    }
    opcodes.merge(lockstep.opcodes);
    interrupts += lockstep.interrupts;
  }
  CHECK(opcodes.size() == 253 + 256 + 256); // Plain and DD CB; CB; ED.
  CHECK(interrupts > 5000);
}

} // namespace waka::test
