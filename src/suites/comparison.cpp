#include "suites/comparison.hpp"

#include "z80/opcode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace waka::suites {
namespace {

constexpr std::size_t most_trace_rows = 32;
constexpr std::size_t most_briefs = 2;

std::string table_row(std::string_view name, std::string_view expected, std::string_view actual) {
  return fmt::format("  {:<10}{:<20} {}\n", name, expected, actual);
}

std::string describe_flags(u8 flags) {
  std::string letters = "SZYHXPNC";
  for (unsigned bit = 0; bit < 8; ++bit) {
    if ((flags & (0x80U >> bit)) == 0) {
      letters[bit] = '-';
    }
  }
  return fmt::format("{:02X} {}", flags, letters);
}

} // namespace

std::string describe_instruction(const InstructionBytes& bytes, u16 address) {
  const z80::Instruction instruction = z80::disassemble(bytes, address);
  std::string code;
  for (const u8 byte : std::span(bytes).first(instruction.length)) {
    code += fmt::format("{:02X} ", byte);
  }
  return fmt::format("{:04X}  {} {}", address, code, instruction.text);
}

std::string describe_registers(const z80::Registers& registers, const InstructionBytes& bytes) {
  std::string text =
      fmt::format("AF={:04X} BC={:04X} DE={:04X} HL={:04X} SP={:04X}", registers.af(), registers.bc,
                  registers.de, registers.hl, registers.sp);
  if (bytes[0] == z80::prefix_ix) {
    text += fmt::format(" IX={:04X}", registers.ix);
  } else if (bytes[0] == z80::prefix_iy) {
    text += fmt::format(" IY={:04X}", registers.iy);
  }
  return text;
}

void Comparison::registers(const z80::Registers& expected, const z80::Registers& actual) {
  hex("A", 2, expected.a, actual.a);
  if (expected.f != actual.f) {
    text("F", describe_flags(expected.f), describe_flags(actual.f));
  }
  hex("BC", 4, expected.bc, actual.bc);
  hex("DE", 4, expected.de, actual.de);
  hex("HL", 4, expected.hl, actual.hl);
  hex("IX", 4, expected.ix, actual.ix);
  hex("IY", 4, expected.iy, actual.iy);
  hex("SP", 4, expected.sp, actual.sp);
  hex("PC", 4, expected.pc, actual.pc);
  hex("WZ", 4, expected.wz, actual.wz);
  hex("AF'", 4, expected.af_alt, actual.af_alt);
  hex("BC'", 4, expected.bc_alt, actual.bc_alt);
  hex("DE'", 4, expected.de_alt, actual.de_alt);
  hex("HL'", 4, expected.hl_alt, actual.hl_alt);
  hex("I", 2, expected.i, actual.i);
  hex("R", 2, expected.r, actual.r);
  hex("Q", 2, expected.q, actual.q);
  number("IM", expected.interrupt_mode, actual.interrupt_mode);
  flag("IFF1", expected.iff1, actual.iff1);
  flag("IFF2", expected.iff2, actual.iff2);
}

void Comparison::flag(std::string_view name, bool expected, bool actual) {
  number(name, expected ? 1 : 0, actual ? 1 : 0);
}

void Comparison::number(std::string_view name, u64 expected, u64 actual) {
  if (expected != actual) {
    text(name, std::to_string(expected), std::to_string(actual));
  }
}

void Comparison::text(std::string_view name, std::string_view expected, std::string_view actual) {
  if (expected != actual) {
    values_ += table_row(name, expected, actual);
    note_briefly(name, expected, actual);
  }
}

void Comparison::memory(u16 address, u8 expected, u8 actual) {
  if (expected != actual) {
    hex(fmt::format("({:04X})", address), 2, expected, actual);
  }
}

void Comparison::hex(std::string_view name, int digits, unsigned expected, unsigned actual) {
  if (expected != actual) {
    text(name, fmt::format("{:0{}X}", expected, digits), fmt::format("{:0{}X}", actual, digits));
  }
}

void Comparison::traces_differ(Tick from, const BusTrace& expected, const BusTrace& actual) {
  traces_ = fmt::format("  The bus first differs at T-state {}:\n", from);
  list_traces("T", from, expected, actual);
}

void Comparison::accesses_differ(std::size_t from, const BusTrace& expected,
                                 const BusTrace& actual) {
  traces_ = fmt::format("  The order first differs at access {}:\n", from);
  list_traces("access", from, expected, actual);
}

void Comparison::list_traces(std::string_view unit, Tick from, const BusTrace& expected,
                             const BusTrace& actual) {
  BusTrace either = expected;
  either.insert(actual.begin(), actual.end());
  std::size_t rows = 0;
  for (auto row = either.lower_bound(from); row != either.end(); ++row) {
    if (++rows > most_trace_rows) {
      traces_ += "  ...\n";
      break;
    }
    const auto entry = [&](const BusTrace& trace) {
      return trace.contains(row->first) ? trace.at(row->first) : "nothing";
    };
    const std::string name = fmt::format("{} {}", unit, row->first);
    traces_ += table_row(name, entry(expected), entry(actual));
    if (rows == 1) {
      note_briefly(name, entry(expected), entry(actual));
    }
  }
}

void Comparison::note_briefly(std::string_view name, std::string_view expected,
                              std::string_view actual) {
  if (briefs_.size() < most_briefs) {
    briefs_.push_back(fmt::format("{}: got {}, expected {}", name, actual, expected));
  }
}

std::string Comparison::brief() const {
  return fmt::format("{}", fmt::join(briefs_, "; "));
}

std::string Comparison::report(const InstructionBytes& bytes, u16 address) const {
  if (values_.empty() && traces_.empty()) {
    return {};
  }
  return fmt::format("  {}\n", describe_instruction(bytes, address)) +
         table_row("", "expected", "actual") + values_ + traces_;
}

} // namespace waka::suites
