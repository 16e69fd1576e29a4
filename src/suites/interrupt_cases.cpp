#include "suites/interrupt_cases.hpp"

#include "suites/tested_core.hpp"

#include <fmt/core.h>

namespace waka::suites {
namespace {

struct InterruptTopic {
  std::string_view name;
  std::string_view rule;
  bool single_report = false;
};

constexpr InterruptTopic mode_0{
    "IM 0", "Mode 0 runs the device's byte as an instruction, 2 T longer than usual and without "
            "moving PC, and clears IFF1 and IFF2."};
constexpr InterruptTopic mode_1{
    "IM 1", "Mode 1 calls 0038 in 13 T whatever the device supplies, and clears IFF1 and IFF2."};
constexpr InterruptTopic mode_2{
    "IM 2", "Mode 2 pushes PC, then jumps through the word at I and all eight bits of the vector, "
            "in 19 T, and clears IFF1 and IFF2."};
constexpr InterruptTopic non_maskable{
    "NMI", "NMI calls 0066 in 11 T. It clears IFF1, leaves IFF2, wins over INT, and does not wait "
           "after EI."};
constexpr InterruptTopic masking{"DI", "INT is not accepted while IFF1 is clear, nor after DI."};
constexpr InterruptTopic ei_delay{
    "EI delay", "INT is not accepted straight after any EI: one more instruction runs first."};
constexpr InterruptTopic halting{
    "HALT", "HALT leaves PC past itself, and takes 4 T and one count of R at a time until an "
            "interrupt is accepted."};
constexpr InterruptTopic prefixes{
    "prefixes", "Neither INT nor NMI is accepted after a prefix, however many there are."};
constexpr InterruptTopic block_repeats{
    "block repeats", "An interrupt comes between two passes of a repeat. It pushes the repeat's "
                     "own address, and sees the flags of an unfinished pass."};
constexpr InterruptTopic load_a_ir{
    "LD A,I", "On an NMOS Z80, INT straight after LD A,I or LD A,R clears P/V. NMI does not."};
constexpr InterruptTopic late_retn{
    "RETN delay",
    "INT waits one instruction after a RETN or RETI that sets IFF1. This rests on a single report, "
    "from a simulation of the chip.",
    true};

constexpr u16 code_address = 0x1234;
constexpr u16 stack_top = 0x8000;
constexpr u16 nmi_handler = 0x0066;
constexpr u16 mode_1_handler = 0x0038;
constexpr u16 mode_2_handler = 0x5678;
constexpr u8 vector_page = 0x3F;
constexpr u8 rst_10 = 0xD7;

/// Enough for each case, and for a wrong core to show where it went.
constexpr u32 most_interrupt_steps = 8;

struct Snippet {
  std::string_view name;
  std::vector<u8> code; ///< NOPs follow.
  u32 raised_in = 0;    ///< The step during which the line becomes active.
  bool enabled = true;
};

class InterruptCaseList {
public:
  std::vector<TestCase> cases;

  TestCase& add_int(const InterruptTopic& topic, const Snippet& snippet, u8 mode,
                    u8 vector = rst_10) {
    TestCase& test = add(topic, snippet, fmt::format("INT in mode {} with {:02X}", mode, vector));
    CaseSetup& setup = test.setup;
    setup.state.interrupt_mode = mode;
    setup.plan.int_from = snippet.raised_in;
    setup.plan.vector = vector;
    setup.plan.until =
        std::array<u16, 3>{low_byte(vector & 0x38U), mode_1_handler, mode_2_handler}[mode];
    store_word(test, make_word(vector_page, vector), mode_2_handler);
    return test;
  }

  TestCase& add_nmi(const InterruptTopic& topic, const Snippet& snippet) {
    TestCase& test = add(topic, snippet, "NMI");
    test.setup.plan.nmi_at = snippet.raised_in;
    test.setup.plan.until = nmi_handler;
    return test;
  }

  void add_in_each_mode(const InterruptTopic& topic, const Snippet& snippet) {
    for (u8 mode = 0; mode <= 2; ++mode) {
      add_int(topic, snippet, mode);
    }
  }

  void add_with_each_line(const InterruptTopic& topic, const Snippet& snippet) {
    add_in_each_mode(topic, snippet);
    add_nmi(topic, snippet);
  }

  static void store_word(TestCase& test, u16 address, u16 value) {
    test.setup.ram.push_back({address, low_byte(value)});
    test.setup.ram.push_back({static_cast<u16>(address + 1), high_byte(value)});
  }

private:
  TestCase& add(const InterruptTopic& topic, const Snippet& snippet, std::string_view line) {
    TestCase& test = cases.emplace_back();
    test.name = fmt::format("{} / {} / {}{}", topic.name, snippet.name, line,
                            topic.single_report ? single_report_mark : "");
    test.suite = SuiteKind::Interrupts;
    test.topic = topic.name;
    test.rule = topic.rule;
    CaseState& state = test.setup.state;
    state.set_af(0x0100);
    state.bc = 0x0302;
    state.de = 0x6000;
    state.hl = 0x7000;
    state.ix = state.iy = 0;
    state.sp = stack_top;
    state.pc = code_address;
    state.i = vector_page;
    state.iff1 = state.iff2 = snippet.enabled;
    u16 address = code_address;
    for (const u8 byte : snippet.code) {
      test.setup.ram.push_back({address++, byte});
    }
    test.setup.plan.steps = most_interrupt_steps;
    return test;
  }
};

/// Each mode has more cases here than any other topic has in it, so a wrong mode heads the report.
void add_mode_cases(InterruptCaseList& list) {
  for (const Snippet& snippet : {Snippet{"nop", {0x00}}, Snippet{"jp", {0xC3, 0x00, 0x40}}}) {
    for (unsigned restart = 0; restart < 8; ++restart) {
      list.add_int(mode_0, snippet, 0, low_byte(0xC7 + 8 * restart));
    }
    for (const u8 vector : std::to_array<u8>({0x00, 0x01, 0x10, 0x7F, 0x80, 0xC7, 0xFE, 0xFF})) {
      list.add_int(mode_1, snippet, 1, vector);
      list.add_int(mode_2, snippet, 2, vector);
    }
  }
  list.add_int(mode_0, {"inc a from the device", {}}, 0, 0x3C).setup.plan.until = code_address + 2;

  // The push lands on the table's entry.
  TestCase& overlap = list.add_int(mode_2, {"table under the stack", {}}, 2, 0xFE);
  overlap.setup.state.sp = make_word(vector_page + 1, 0);
  overlap.setup.plan.steps = 3;
  overlap.setup.plan.until = code_address + 2;
}

void add_nmi_cases(InterruptCaseList& list) {
  list.add_nmi(non_maskable, {"enabled", {}});
  list.add_nmi(non_maskable, {"disabled", {}, 0, false});
  list.add_nmi(non_maskable, {"nested", {}}).setup.state.iff1 = false;
  list.add_nmi(non_maskable, {"ei", {0xFB}, 0, false});
  list.add_nmi(non_maskable, {"with INT", {}}).setup.plan.int_from = 0;
  TestCase& back = list.add_nmi(non_maskable, {"retn", {}});
  InterruptCaseList::store_word(back, nmi_handler, 0x45ED);
  back.setup.plan.until = code_address + 2;
}

void add_enabling_cases(InterruptCaseList& list) {
  list.add_int(masking, {"disabled", {}, 0, false}, 1);
  list.add_int(masking, {"di", {0xF3}}, 1);
  list.add_int(masking, {"ei, di", {0xFB, 0xF3}, 0, false}, 1);
  list.add_in_each_mode(ei_delay, {"ei, inc a", {0xFB, 0x3C}, 0, false});
  list.add_in_each_mode(ei_delay, {"ei, ei, inc a", {0xFB, 0xFB, 0x3C}, 0, false});
  list.add_in_each_mode(ei_delay, {"ei when enabled, inc a", {0xFB, 0x3C}});
  for (const Snippet& snippet : {Snippet{"retn", {0xED, 0x45}}, Snippet{"reti", {0xED, 0x4D}}}) {
    TestCase& test = list.add_int(late_retn, snippet, 1);
    test.setup.state.iff1 = false;
    InterruptCaseList::store_word(test, stack_top, 0x4000);
  }
  list.add_with_each_line(load_a_ir, {"ld a,i", {0xED, 0x57}});
  list.add_with_each_line(load_a_ir, {"ld a,r", {0xED, 0x5F}});
}

void add_boundary_cases(InterruptCaseList& list) {
  list.add_with_each_line(halting, {"at once", {0x76, 0x3C}});
  list.add_with_each_line(halting, {"after 12 T", {0x76, 0x3C}, 3});
  list.add_with_each_line(halting, {"disabled", {0x76, 0x3C}, 1, false});
  list.add_in_each_mode(halting, {"ei, halt", {0xFB, 0x76, 0x3C}, 1, false});

  list.add_with_each_line(prefixes, {"rlc b", {0xCB, 0x00}});
  list.add_with_each_line(prefixes, {"neg", {0xED, 0x44}});
  list.add_with_each_line(prefixes, {"inc ix", {0xDD, 0x23}});
  list.add_with_each_line(prefixes, {"set 0,(iy+1)", {0xFD, 0xCB, 0x01, 0xC6}});
  list.add_with_each_line(prefixes, {"DD DD FD 23", {0xDD, 0xDD, 0xFD, 0x23}});

  for (const Snippet& snippet : std::to_array<Snippet>({{"ldir", {0xED, 0xB0}, 1},
                                                        {"lddr", {0xED, 0xB8}},
                                                        {"cpir", {0xED, 0xB1}, 1},
                                                        {"cpdr", {0xED, 0xB9}},
                                                        {"inir", {0xED, 0xB2}, 1},
                                                        {"indr", {0xED, 0xBA}},
                                                        {"otir", {0xED, 0xB3}, 1},
                                                        {"otdr", {0xED, 0xBB}}})) {
    list.add_int(block_repeats, snippet, 1);
    list.add_nmi(block_repeats, snippet);
  }
}

} // namespace

std::vector<TestCase> interrupt_cases() {
  InterruptCaseList list;
  add_mode_cases(list);
  add_nmi_cases(list);
  add_enabling_cases(list);
  add_boundary_cases(list);
  const std::unique_ptr<TestedCore> ours = make_own_core();
  for (TestCase& test : list.cases) {
    test.expected = ours->run({&test, 1});
    // SingleStepTests has no way to draw an acknowledge cycle.
    test.expected.known -= {Aspect::Pins, Aspect::Answer};
    test.setup.ports = test.expected.ports;
  }
  return std::move(list.cases);
}

} // namespace waka::suites
