#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"
#include "z80/disassembler.hpp"
#include "z80/opcode.hpp"
#include "z80/rig.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::test {
namespace {

using base::Bytes;

/// Every opcode of every page, followed by enough of `operand`.
std::vector<Bytes> every_opcode(u8 operand) {
  const std::vector<Bytes> pages{{},
                                 {0xCB},
                                 {0xED},
                                 {0xDD},
                                 {0xFD},
                                 {0xDD, 0xED},
                                 {0xDD, 0xCB, operand},
                                 {0xFD, 0xCB, operand}};
  std::vector<Bytes> all;
  for (const Bytes& page : pages) {
    for (unsigned opcode = 0; opcode < 0x100; ++opcode) {
      const bool is_prefix = z80::is_index_prefix(low_byte(opcode)) || opcode == z80::prefix_bit ||
                             opcode == z80::prefix_extended;
      if (!is_prefix || !(page.empty() || z80::is_index_prefix(page.back()))) {
        Bytes& bytes = all.emplace_back(page);
        bytes.push_back(low_byte(opcode));
        bytes.resize(z80::max_instruction_length, operand);
      }
    }
  }
  return all;
}

z80::Instruction decoded(const Bytes& bytes, const z80::Labels& labels = {}) {
  return z80::disassemble(bytes, Rig::origin, labels);
}

/// Runs an instruction, and checks what the disassembler said of it. Returns whether it branched.
bool check_against_core(const Bytes& bytes, u8 flags, u16 bc) {
  const z80::Instruction instruction = decoded(bytes);
  INFO(instruction.text);
  Rig rig{};
  std::ranges::copy(bytes, rig.memory.begin() + Rig::origin);
  rig.registers().f = flags;
  rig.registers().bc = bc;
  rig.step();
  const bool taken = rig.registers().pc != Rig::origin + instruction.length;
  CHECK(rig.cpu.now == (taken ? instruction.t_states_taken : instruction.t_states));
  CHECK(rig.registers().halted() == (instruction.flow == z80::Flow::Halt));
  if (taken) {
    CHECK(instruction.target.value_or(0) == rig.registers().pc % 0xFFFF); // IX and IY hold FFFF.
    CHECK((rig.registers().sp < 0x8000) == (instruction.flow == z80::Flow::Call));
    CHECK((rig.registers().sp > 0x8000) == (instruction.flow == z80::Flow::Return));
  }
  return taken;
}

} // namespace

TEST_CASE("the length, T-states and flow of every opcode are those of the core") {
  for (const Bytes& bytes : every_opcode(0x42)) {
    // Between them, these take and refuse every condition and every kind of repeat.
    const std::array taken{check_against_core(bytes, 0x00, 0x0001),
                           check_against_core(bytes, 0xFF, 0x0100)};
    const z80::Instruction instruction = decoded(bytes);
    INFO(instruction.text);
    CHECK(instruction.conditional == (taken[0] != taken[1]));
    CHECK((taken[0] || taken[1]) ==
          (instruction.flow != z80::Flow::Next && instruction.flow != z80::Flow::Halt));
  }
}

TEST_CASE("every documented instruction reassembles with pasmo to the same bytes") {
  const auto pasmo = find_program("pasmo");
  if (!pasmo) {
    SKIP("pasmo is not installed");
  }
  std::string source = " org $1000\n";
  Bytes code;
  unsigned count = 0;
  for (const Bytes& bytes : every_opcode(GENERATE(as<u8>(), 0x00, 0x7F, 0x80, 0xFE))) {
    const auto instruction = z80::disassemble(bytes, static_cast<u16>(0x1000 + code.size()));
    if (instruction.documented) {
      source += fmt::format(" {}\n", instruction.text);
      code.insert(code.end(), bytes.begin(), bytes.begin() + instruction.length);
      ++count;
    }
  }
  CHECK(count == 252 + 248 + 56 + 2 * (39 + 31)); // Plain, CB, ED, and IX and IY with their CB.

  const TemporaryFolder folder;
  const Finished assembler = run_program(
      {pasmo->string(), folder.write("all.asm", source).string(), (folder / "all.bin").string()});
  INFO(assembler.err);
  REQUIRE(assembler.status == 0);
  CHECK(host::read_file(folder / "all.bin") == code);
}

TEST_CASE("undocumented instructions have their usual names") {
  const auto [bytes, text] = GENERATE(table<Bytes, std::string>({
      {{0xCB, 0x37}, "sll a"},
      {{0xDD, 0x65}, "ld ixh,ixl"},
      {{0xFD, 0x85}, "add a,iyl"},
      {{0xDD, 0xCB, 0xFF, 0x04}, "rlc (ix-$01),h"},
      {{0xFD, 0xCB, 0x02, 0xD8}, "set 3,(iy+$02),b"},
      {{0xFD, 0xCB, 0x02, 0x78}, "bit 7,(iy+$02)"},
      {{0xED, 0x70}, "in f,(c)"},
      {{0xED, 0x71}, "out (c),0"},
      {{0xED, 0x7E}, "im 2"},
      {{0xED, 0x00}, "nop"},
      {{0xDD, 0xEB}, "ex de,hl"},
      {{0xDD, 0xED, 0x6B, 0x34, 0x12}, "ld hl,($1234)"},
  }));
  const z80::Instruction instruction = decoded(bytes);
  CHECK(instruction.text == text);
  CHECK(instruction.length == bytes.size());
  CHECK_FALSE(instruction.documented);
}

TEST_CASE("an index prefix before another stands alone") {
  const z80::Instruction instruction = decoded({0xFD, 0xDD, 0x23});
  CHECK(instruction.text == "db $FD");
  CHECK(instruction.length == 1);
  CHECK(instruction.t_states == 4);
}

TEST_CASE("an instruction that is cut off is longer than its bytes") {
  CHECK(decoded({0xCD, 0x12}).length == 3);
  CHECK(decoded({}).length == 1);
}

TEST_CASE("labels take the place of words, by their use") {
  const z80::Labels labels = [](u16 value, z80::WordUse use) {
    constexpr std::array uses{"Target", "Memory", "Immediate"};
    return value == Rig::origin ? uses.at(static_cast<std::size_t>(use)) : "";
  };
  CHECK(decoded({0x18, 0xFE}, labels).text == "jr Target");
  CHECK(decoded({0xC4, 0x00, 0x10}, labels).text == "call nz,Target");
  CHECK(decoded({0x3A, 0x00, 0x10}, labels).text == "ld a,(Memory)");
  CHECK(decoded({0x21, 0x00, 0x10}, labels).text == "ld hl,Immediate");
  CHECK(decoded({0x21, 0x01, 0x10}, labels).text == "ld hl,$1001");
}

} // namespace waka::test
