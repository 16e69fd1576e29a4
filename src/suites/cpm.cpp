#include "suites/cpm.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace waka::suites {
namespace {

// Each of these holds a HALT, which hands control to us. Programs put their stack below the BDOS.
constexpr u16 bdos_entry = 0xFE06;
constexpr u16 bios_start = 0xFF00;
constexpr u16 warm_boot_entry = bios_start + 3;

constexpr u8 jp_opcode = 0xC3;
constexpr u8 ret_opcode = 0xC9;

enum class BdosFunction : u8 {
  SystemReset = 0,
  ConsoleOutput = 2,
  PrintString = 9,
  ConsoleStatus = 11,
};

void write_jump(Memory& memory, u16 address, u16 target) {
  std::ranges::copy(std::array{jp_opcode, low_byte(target), high_byte(target)},
                    memory.begin() + address);
}

} // namespace

CpmMachine::CpmMachine(std::span<const u8> program, std::string name, Printer console,
                       Processor processor)
    : name_(std::move(name)), console_(std::move(console)), processor_(std::move(processor)) {
  constexpr u16 stack = bdos_entry - 2; // It holds 0000, so a final RET leads to the warm boot.
  constexpr std::size_t room = stack - program_start;
  if (program.empty() || program.size() > room) {
    throw InputError(fmt::format("{}: a CP/M program has 1 to {} bytes, and this has {}", name_,
                                 room, program.size()));
  }
  Memory& memory = machine_->memory;
  write_jump(memory, 0x0000, warm_boot_entry);
  write_jump(memory, 0x0005, bdos_entry);
  std::ranges::copy(program, memory.begin() + program_start);
  memory[bdos_entry] = halt_opcode;
  memory[bdos_entry + 1] = ret_opcode;
  std::fill(memory.begin() + bios_start, memory.end(), halt_opcode);
  machine_->cpu.registers.pc = program_start;
  machine_->cpu.registers.sp = stack;
}

bool CpmMachine::run_until(Tick deadline) {
  while (!ended_ && t_states() < deadline) {
    processor_(*machine_, deadline);
    if (machine_->cpu.registers.halted()) {
      serve_halt();
    }
  }
  return ended_;
}

void CpmMachine::serve_halt() {
  z80::Registers& registers = machine_->cpu.registers;
  const auto address = static_cast<u16>(registers.pc - 1);
  registers.boundary = z80::Boundary::Plain;
  if (address == bdos_entry) {
    serve_bdos();
  } else if (address == warm_boot_entry) {
    ended_ = true;
  } else {
    throw InputError(fmt::format(
        "{}: the program {} at {:04X}; it must be a CP/M program that only prints through the BDOS",
        name_, address >= bios_start ? "called the BIOS" : "halted", address));
  }
}

void CpmMachine::serve_bdos() {
  z80::Registers& registers = machine_->cpu.registers;
  switch (static_cast<BdosFunction>(low_byte(registers.bc))) {
  case BdosFunction::SystemReset: ended_ = true; return;
  case BdosFunction::ConsoleOutput:
    console_(std::string(1, static_cast<char>(low_byte(registers.de))));
    return;
  case BdosFunction::PrintString: console_(dollar_string(registers.de)); return;
  case BdosFunction::ConsoleStatus: registers.a = 0; return; // No key is ever waiting.
  }
  throw InputError(
      fmt::format("{}: the program called BDOS function {}; only 0, 2, 9 and 11 are provided",
                  name_, low_byte(registers.bc)));
}

std::string CpmMachine::dollar_string(u16 address) const {
  const std::span<const u8> rest = std::span(machine_->memory).subspan(address);
  const auto end = std::ranges::find(rest, '$');
  if (end == rest.end()) {
    throw InputError(fmt::format("{}: the program printed a string at {:04X} that has no closing $",
                                 name_, address));
  }
  return {rest.begin(), end};
}

void ExerciserLog::add(std::string_view text) {
  constexpr std::size_t longest_line = 4096;
  for (const char character : text) {
    if (!has_awaited()) {
      latest_.erase(0, latest_.size() == awaited_.size() ? 1 : 0);
      latest_ += character;
    }
    const bool line_end = character == '\n' || character == '\r';
    if (line_end || line_.size() == longest_line) {
      before_line_ = score();
      line_.clear();
    }
    if (!line_end) {
      line_ += character;
    }
  }
}

ExerciserScore ExerciserLog::score() const {
  ExerciserScore total = before_line_;
  if (line_.find("ERROR") != std::string::npos || line_.find("FAIL") != std::string::npos) {
    ++total.failed;
  } else if (base::trim(line_).ends_with("OK")) {
    ++total.passed;
  }
  return total;
}

} // namespace waka::suites
