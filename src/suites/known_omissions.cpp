#include "suites/known_omissions.hpp"

#include "base/text.hpp"
#include "suites/diagnosis.hpp"

#include <algorithm>

namespace waka::suites {
namespace {

constexpr std::string_view block_repeats_named = "ldir|lddr|cpir|cpdr|inir|indr|otir|otdr";

bool is_unfinished_repeat(const CaseDifference& difference) {
  return difference.test().expected.state.pc == difference.test().setup.state.pc;
}

bool has_unfinished_flags(const CaseDifference& difference) {
  const unsigned wrong = difference.test().expected.state.f ^ difference.actual().state.f;
  using namespace z80::flag;
  return is_unfinished_repeat(difference) && (wrong & (s | z | n | c)) == 0;
}

bool lacks_five_t_states(const CaseDifference& difference) {
  const Tick expected = difference.test().expected.t_states;
  const Tick passes = (expected + 20) / 21;
  const Tick repeats = is_unfinished_repeat(difference) ? passes : passes - 1;
  return difference.actual().t_states + 5 * repeats == expected;
}

bool differs_in_top_bit_of_r(const CaseDifference& difference) {
  return (difference.test().expected.state.r ^ difference.actual().state.r) == 0x80;
}

bool stays_in_place(const CaseDifference& difference) {
  return static_cast<u16>(difference.actual().state.pc + 1) == difference.test().expected.state.pc;
}

bool leaves_interrupts_off(const CaseDifference& difference) {
  return difference.differing().meets({Aspect::Iff1, Aspect::Iff2});
}

bool makes_fewer_accesses(const CaseDifference& difference) {
  const auto count = [](const CaseOutcome& outcome) { return outcome.accesses().size(); };
  return count(difference.actual()) < count(difference.test().expected);
}

struct Omission {
  Aspects symptoms;
  std::string_view families; ///< With bars between them. Empty for any.
  bool (*shows)(const CaseDifference&);
  std::string_view rule;
};

/// The first that fits is given.
constexpr auto omissions = std::to_array<Omission>({
    {{Aspect::Flags, Aspect::Xy},
     block_repeats_named,
     has_unfinished_flags,
     "A block repeat that is not finished takes X and Y from bits 11 and 13 of PC. Those that use "
     "a port also change H and P/V once more."},
    {{Aspect::Xy},
     "scf|ccf",
     nullptr,
     "SCF and CCF take X and Y from A OR (F XOR Q). Q is F if the instruction before computed "
     "flags, and 0 if not."},
    {{Aspect::Xy},
     "bit",
     nullptr,
     "BIT takes X and Y from the register; with (HL), from the high byte of WZ; and with (IX+d), "
     "from the high byte of the address."},
    {{Aspect::Xy}, "cp", nullptr, "CP takes X and Y from its operand, not from the result."},
    {{Aspect::Xy},
     "ldi|ldd|ldir|lddr",
     nullptr,
     "A block load takes X from bit 3, and Y from bit 1, of A plus the byte moved."},
    {{Aspect::Xy},
     "cpi|cpd|cpir|cpdr",
     nullptr,
     "A block compare takes X from bit 3, and Y from bit 1, of A minus the byte minus H."},
    {{Aspect::Flags, Aspect::Xy},
     "ini|ind|outi|outd|inir|indr|otir|otdr",
     nullptr,
     "Block IN and OUT take S, Z, X, Y from B, and N from bit 7 of the byte. With k = the byte + "
     "(C+1, C-1, or for OUT L): H = C = k > 255, and P/V is the parity of (k AND 7) XOR B."},
    {{Aspect::Xy},
     "",
     nullptr,
     "An instruction that computes flags copies X and Y from bits 3 and 5 of its result, or of the "
     "high byte of a 16-bit one. Any other leaves them."},
    {{Aspect::TStates},
     block_repeats_named,
     lacks_five_t_states,
     "A pass that repeats takes 21 T, 5 more than the last, which takes 16."},
    {{Aspect::R},
     "",
     differs_in_top_bit_of_r,
     "R counts in its low seven bits. Only LD R,A changes the top bit."},
    {{Aspect::R},
     "",
     nullptr,
     "R counts once for each prefix and opcode, but only twice in all for DD CB and FD CB. "
     "Accepting an interrupt counts once."},
    {{Aspect::Q},
     "",
     nullptr,
     "Q is F after an instruction that computes flags, and 0 after any other, POP AF and EX AF,AF' "
     "included."},
    {{Aspect::Wz},
     block_repeats_named,
     is_unfinished_repeat,
     "A block repeat that is not finished leaves its own address plus 1 in WZ."},
    {{Aspect::Pc}, "halt", stays_in_place, "HALT leaves PC past itself."},
    {{Aspect::Iff1},
     "ei",
     leaves_interrupts_off,
     "EI sets IFF1 and IFF2 at once. It is only the acceptance of INT that waits."},
    {{Aspect::PortHighByte},
     "",
     nullptr,
     "A port address has 16 bits. The high byte is A for (n) and B for (C), and a block OUT counts "
     "B down first."},
    {{Aspect::AccessOrder},
     "jr|djnz|jp|call",
     makes_fewer_accesses,
     "A jump or call reads its operand even when it is not taken."},
    {{Aspect::AccessOrder},
     "push|call|rst|ex (sp)",
     nullptr,
     "A word goes to the stack high byte first."},
});

std::string_view interrupt_omission(const TestCase& test, Aspects symptom) {
  if (symptom.has(Aspect::AccessOrder)) {
    return "PC is pushed high byte first. Before that, NMI fetches an opcode and drops it. A "
           "halted "
           "Z80 keeps fetching the byte after the HALT.";
  }
  const bool behaves_otherwise = symptom.meets(
      {Aspect::Pc, Aspect::Ram, Aspect::Ports, Aspect::Flags, Aspect::Xy, Aspect::TStates});
  return behaves_otherwise ? test.rule : "";
}

} // namespace

std::string_view known_omission(const CaseDifference& difference, Aspects symptom) {
  const TestCase& test = difference.test();
  if (test.suite == SuiteKind::Interrupts) {
    if (const std::string_view rule = interrupt_omission(test, symptom); !rule.empty()) {
      return rule;
    }
  }
  const std::string family = family_of(test);
  const auto fits = [&](const Omission& omission) {
    if (!omission.symptoms.meets(symptom)) {
      return false;
    }
    const std::vector<std::string_view> families = base::words(omission.families, "|");
    return (families.empty() || std::ranges::count(families, family) > 0) &&
           (!omission.shows || omission.shows(difference));
  };
  const auto found = std::ranges::find_if(omissions, fits);
  return found == omissions.end() ? "" : found->rule;
}

} // namespace waka::suites
