#include "debug/listing.hpp"

#include "board/address_map.hpp"

#include <fmt/core.h>

#include <array>

namespace waka::debug {
namespace {

/// Farther past a label than this, an address is unlikely to belong to it.
constexpr u16 label_reach = 0xFF;

/// Decoding that starts this far back has nearly always fallen into step.
constexpr u16 run_up = 24;

using InstructionBytes = std::array<u8, z80::max_instruction_length>;

InstructionBytes bytes_at(const board::Machine& machine, u16 address) {
  InstructionBytes bytes{};
  for (u8& byte : bytes) {
    byte = machine.peek(address++);
  }
  return bytes;
}

/// The length of the last instruction, if decoding from `distance` before `end` arrives there.
std::optional<unsigned> last_length(const board::Machine& machine, u16 end, unsigned distance) {
  for (;;) {
    const auto address = static_cast<u16>(end - distance);
    const unsigned length = z80::disassemble(bytes_at(machine, address), address).length;
    if (length >= distance) {
      return length == distance ? std::optional(length) : std::nullopt;
    }
    distance -= length;
  }
}

} // namespace

std::string ListedInstruction::timing() const {
  if (t_states == 0) {
    return {};
  }
  return t_states == t_states_taken ? std::to_string(t_states)
                                    : fmt::format("{}/{}", t_states, t_states_taken);
}

ListedInstruction list_instruction(const board::Machine& machine, const symbols::Table& symbols,
                                   u16 address) {
  std::optional<u16> operand;
  z80::WordUse operand_use{};
  const auto labels = [&](u16 value, z80::WordUse use) {
    if (use == z80::WordUse::Immediate && value < least_pointer) {
      return std::string();
    }
    operand = value;
    operand_use = use;
    return std::string(symbols.label_at(value));
  };
  const InstructionBytes bytes = bytes_at(machine, address);
  z80::Instruction instruction = z80::disassemble(bytes, address, labels);
  ListedInstruction listed{std::move(instruction), address, {}, operand, operand_use};
  for (const u8 byte : std::span(bytes).first(listed.length)) {
    listed.bytes += fmt::format("{:02X}", byte);
  }
  return listed;
}

u16 previous_instruction(const board::Machine& machine, const symbols::Table& symbols,
                         u16 address) {
  const auto label = symbols.place_of(static_cast<u16>(address - 1));
  std::optional<unsigned> length;
  if (label && label->offset < run_up) {
    length = last_length(machine, address, label->offset + 1U);
  }
  for (unsigned distance = run_up; !length && distance > 0; --distance) {
    length = last_length(machine, address, distance);
  }
  return static_cast<u16>(address - length.value_or(1));
}

std::string place_name(const symbols::Table& symbols, u16 address) {
  const auto place = symbols.place_of(address);
  if (!place || place->offset > (board::is_io(address) ? 0 : label_reach)) {
    return {};
  }
  return place->offset == 0 ? std::string(place->label)
                            : fmt::format("{}+{}", place->label, place->offset);
}

std::string describe_address(const symbols::Table& symbols, u16 address) {
  const std::string name = place_name(symbols, address);
  return fmt::format("${:04X}{}{}", address, name.empty() ? "" : " ", name);
}

std::string describe_routine(const symbols::Table& symbols, u16 address) {
  const std::string_view name = symbols.label_at(address);
  return fmt::format("${:04X}{}{}", address, name.empty() ? "" : " ", name);
}

std::string describe_time(Tick time) {
  return fmt::format("frame {}, line {}, T-state {}", board::frame_at(time),
                     video::beam_at(time).line, time);
}

std::string_view pending_note(const board::State& state) {
  if (state.in_reset()) {
    return "held in reset";
  }
  if (state.interrupt_due()) {
    return "about to take the interrupt";
  }
  return state.cpu.registers.halted() ? "halted" : "";
}

std::string_view name_of(board::BusCycle::Kind kind) {
  constexpr std::array names{"fetch", "read", "write", "in", "out", "ack"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(board::Step::Kind kind) {
  constexpr std::array names{"", "(interrupt)", "(halted)", "(in reset)"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string describe_step(const board::Machine& machine, const symbols::Table& symbols,
                          const board::Step& step) {
  return step.kind == board::Step::Kind::Instruction
             ? list_instruction(machine, symbols, step.pc).text
             : std::string(name_of(step.kind));
}

} // namespace waka::debug
