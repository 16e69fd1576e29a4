// The instruction set as the disassembler sees it. The first form that matches an opcode wins.
//
// Capitals in a form's text stand for operands:
//   Y, Z  the register in that field        N  a byte               T  an absolute target
//   P     BC, DE, HL or SP                  W  a word               E  a relative target
//   Q     BC, DE, HL or AF                  A  an address           V  the target of RST
//   H     HL, IX or IY                      B  a bit number
//   M     (HL), (IX+d) or (IY+d)            O, S  an arithmetic operation, a shift
//   C, J  the condition of JP, of JR        I  an interrupt mode    X  the opcode
#pragma once

#include "../disassembler.hpp"

#include <array>
#include <string_view>

namespace waka::z80::detail {

struct Form {
  std::string_view bits; ///< From bit 7 down. A dot matches anything.
  std::string_view text;
  unsigned t_states; ///< Without an index prefix or displacement.
  Flow flow = Flow::Next;
  unsigned t_states_taken = 0; ///< Only where there is a condition.
  bool documented = true;

  constexpr bool matches(u8 opcode) const {
    for (unsigned bit = 0; bit < 8; ++bit) {
      if (bits[7 - bit] == ((opcode >> bit) % 2 == 1 ? '0' : '1')) {
        return false;
      }
    }
    return true;
  }
};

constexpr Form undocumented(Form form) {
  form.documented = false;
  return form;
}

inline constexpr auto main_forms = std::to_array<Form>({
    {"00000000", "nop", 4},
    {"00001000", "ex af,af'", 4},
    {"00010000", "djnz E", 8, Flow::Jump, 13},
    {"00011000", "jr E", 12, Flow::Jump},
    {"001..000", "jr J,E", 7, Flow::Jump, 12},
    {"00..0001", "ld P,W", 10},
    {"00..1001", "add H,P", 11},
    {"000.0010", "ld (P),a", 7},
    {"000.1010", "ld a,(P)", 7},
    {"00100010", "ld (A),H", 16},
    {"00101010", "ld H,(A)", 16},
    {"00110010", "ld (A),a", 13},
    {"00111010", "ld a,(A)", 13},
    {"00..0011", "inc P", 6},
    {"00..1011", "dec P", 6},
    {"00110100", "inc M", 11},
    {"00110101", "dec M", 11},
    {"00110110", "ld M,N", 10},
    {"00...100", "inc Y", 4},
    {"00...101", "dec Y", 4},
    {"00...110", "ld Y,N", 7},
    {"00000111", "rlca", 4},
    {"00001111", "rrca", 4},
    {"00010111", "rla", 4},
    {"00011111", "rra", 4},
    {"00100111", "daa", 4},
    {"00101111", "cpl", 4},
    {"00110111", "scf", 4},
    {"00111111", "ccf", 4},
    {"01110110", "halt", 4, Flow::Halt},
    {"01110...", "ld M,Z", 7},
    {"01...110", "ld Y,M", 7},
    {"01......", "ld Y,Z", 4},
    {"10...110", "OM", 7},
    {"10......", "OZ", 4},
    {"11...110", "ON", 7},
    {"11...000", "ret C", 5, Flow::Return, 11},
    {"11001001", "ret", 10, Flow::Return},
    {"11...010", "jp C,T", 10, Flow::Jump, 10},
    {"11000011", "jp T", 10, Flow::Jump},
    {"11101001", "jp (H)", 4, Flow::Jump},
    {"11...100", "call C,T", 10, Flow::Call, 17},
    {"11001101", "call T", 17, Flow::Call},
    {"11...111", "rst V", 11, Flow::Call},
    {"11..0001", "pop Q", 10},
    {"11..0101", "push Q", 11},
    {"11010011", "out (N),a", 11},
    {"11011011", "in a,(N)", 11},
    {"11011001", "exx", 4},
    {"11100011", "ex (sp),H", 19},
    {"11101011", "ex de,hl", 4},
    {"11111001", "ld sp,H", 6},
    {"11110011", "di", 4},
    {"11111011", "ei", 4},
    undocumented({"11.11101", "db X", 4}),
});

inline constexpr auto bit_forms = std::to_array<Form>({
    undocumented({"00110110", "sll M", 15}),
    undocumented({"00110...", "sll Z", 8}),
    {"00...110", "S M", 15},
    {"00......", "S Z", 8},
    {"01...110", "bit B,M", 12},
    {"01......", "bit B,Z", 8},
    {"10...110", "res B,M", 15},
    {"10......", "res B,Z", 8},
    {"11...110", "set B,M", 15},
    {"11......", "set B,Z", 8},
});

/// After DD CB or FD CB the operand is always in memory, and a register gets a copy of the result.
inline constexpr auto indexed_bit_forms = std::to_array<Form>({
    undocumented({"00110110", "sll M", 15}),
    {"00...110", "S M", 15},
    undocumented({"00......", "S M,Z", 15}),
    {"01...110", "bit B,M", 12},
    undocumented({"01......", "bit B,M", 12}),
    {"10...110", "res B,M", 15},
    undocumented({"10......", "res B,M,Z", 15}),
    {"11...110", "set B,M", 15},
    undocumented({"11......", "set B,M,Z", 15}),
});

inline constexpr auto extended_forms = std::to_array<Form>({
    undocumented({"01110000", "in f,(c)", 12}),
    undocumented({"01110001", "out (c),0", 12}),
    {"01...000", "in Y,(c)", 12},
    {"01...001", "out (c),Y", 12},
    {"01..0010", "sbc hl,P", 15},
    {"01..1010", "adc hl,P", 15},
    undocumented({"01100011", "ld (A),hl", 20}), // Assemblers choose the shorter form.
    undocumented({"01101011", "ld hl,(A)", 20}),
    {"01..0011", "ld (A),P", 20},
    {"01..1011", "ld P,(A)", 20},
    {"01000100", "neg", 8},
    undocumented({"01...100", "neg", 8}),
    {"01000101", "retn", 14, Flow::Return},
    {"01001101", "reti", 14, Flow::Return},
    undocumented({"01...101", "retn", 14, Flow::Return}),
    {"01000110", "im 0", 8},
    {"0101.110", "im I", 8},
    undocumented({"01...110", "im I", 8}),
    {"01000111", "ld i,a", 9},
    {"01001111", "ld r,a", 9},
    {"01010111", "ld a,i", 9},
    {"01011111", "ld a,r", 9},
    {"01100111", "rrd", 18},
    {"01101111", "rld", 18},
    {"10100000", "ldi", 16},
    {"10100001", "cpi", 16},
    {"10100010", "ini", 16},
    {"10100011", "outi", 16},
    {"10101000", "ldd", 16},
    {"10101001", "cpd", 16},
    {"10101010", "ind", 16},
    {"10101011", "outd", 16},
    {"10110000", "ldir", 16, Flow::Repeat, 21},
    {"10110001", "cpir", 16, Flow::Repeat, 21},
    {"10110010", "inir", 16, Flow::Repeat, 21},
    {"10110011", "otir", 16, Flow::Repeat, 21},
    {"10111000", "lddr", 16, Flow::Repeat, 21},
    {"10111001", "cpdr", 16, Flow::Repeat, 21},
    {"10111010", "indr", 16, Flow::Repeat, 21},
    {"10111011", "otdr", 16, Flow::Repeat, 21},
    undocumented({"........", "nop", 8}),
});

} // namespace waka::z80::detail
