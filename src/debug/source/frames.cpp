#include "debug/source/frames.hpp"

#include "debug/call_stack.hpp"
#include "debug/expression.hpp"
#include "debug/listing.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

constexpr u8 call_opcode = 0xCD;

/// What a function pushes before it makes room for its locals. SDCC's records leave this out.
struct Prologue {
  u16 saved = 0;
  bool sets_ix = false; ///< IX then points at the last of that, which is the caller's IX.
};

Prologue prologue_of(const symbols::Function& function, const board::Machine& machine) {
  u16 at = function.entry;
  const auto skip = [&](std::initializer_list<u8> code) {
    u16 next = at;
    const bool found =
        std::ranges::all_of(code, [&](u8 byte) { return machine.peek(next++) == byte; });
    at = found ? next : at;
    return found;
  };
  Prologue prologue;
  skip({0xFB});                         // ei
  if (skip({0xF5, 0xC5, 0xD5, 0xE5})) { // An interrupt's handler pushes AF, BC, DE, HL and IY.
    prologue.saved = skip({0xFD, 0xE5}) ? 10 : 8;
  }
  if (skip({0xED, 0x57, 0xF3, 0xF5})) { // __critical: ld a,i; di; push af
    prologue.saved += 2;
  }
  if (skip({call_opcode})) { // With --opt-code-size, a helper pops its return address and goes on.
    at = peek_word(machine, at);
    if (!skip({0xE1})) {
      return prologue;
    }
  }
  prologue.sets_ix = skip({0xDD, 0xE5, 0xDD, 0x21, 0x00, 0x00, 0xDD, 0x39});
  if (prologue.sets_ix) {
    prologue.saved += 2;
  }
  return prologue;
}

/// With no frame pointer, the return address lies past the locals and whatever has been pushed.
std::optional<u16> search_for_slot(const symbols::Function& function, u16 saved,
                                   const board::Machine& machine, bool at_start_of_line) {
  constexpr unsigned most_pushed = 24;
  const auto nearest =
      static_cast<u16>(machine.state().cpu.registers.sp + function.locals_size + saved);
  for (unsigned pushed = 0; pushed <= most_pushed; ++pushed) {
    const auto slot = static_cast<u16>(nearest + pushed);
    const auto call = static_cast<u16>(peek_word(machine, slot) - 3);
    if ((machine.peek(call) == call_opcode || (machine.peek(call) & 0xC7) == 0xC4) &&
        peek_word(machine, static_cast<u16>(call + 1)) == function.entry) {
      return slot;
    }
  }
  return at_start_of_line ? std::optional(nearest) : std::nullopt;
}

std::string frame_name(u16 pc, const Call* call, const symbols::Table& symbols) {
  if (const symbols::Function* function = symbols.source().function_at(pc)) {
    return function->name;
  }
  const std::string name =
      call != nullptr && !call->guessed && !symbols.label_at(call->routine).empty()
          ? std::string(symbols.label_at(call->routine))
          : place_name(symbols, pc);
  return name.empty() ? fmt::format("${:04X}", pc) : name;
}

} // namespace

bool is_frame_changing(u16 pc, const symbols::SourceMap& source) {
  const symbols::Function* function = source.function_at(pc);
  if (function == nullptr) {
    return false;
  }
  const symbols::LineSpan* closing = source.span_at(function->last);
  return pc < function->body || (closing != nullptr && pc > closing->address);
}

StackFrame innermost_frame(const board::Machine& machine, const symbols::SourceMap& source) {
  const z80::Registers& registers = machine.state().cpu.registers;
  StackFrame frame{.pc = registers.pc, .location = source.location_of(registers.pc)};
  const symbols::Function* function = source.function_at(frame.pc);
  if (function == nullptr || is_frame_changing(frame.pc, source)) {
    return frame;
  }
  const Prologue prologue = prologue_of(*function, machine);
  const symbols::LineSpan* span = source.span_at(frame.pc);
  frame.saved = prologue.saved;
  frame.return_slot = prologue.sets_ix
                          ? static_cast<u16>(registers.ix + prologue.saved)
                          : search_for_slot(*function, prologue.saved, machine,
                                            span != nullptr && span->address == frame.pc);
  return frame;
}

std::vector<StackFrame> stack_frames(const history::Timeline& timeline,
                                     const symbols::Table& symbols) {
  const board::Machine& machine = timeline.machine();
  const symbols::SourceMap& source = symbols.source();
  const std::vector<Call> calls = call_stack(timeline);
  std::vector<StackFrame> frames{innermost_frame(machine, source)};
  u16 ix = machine.state().cpu.registers.ix;
  for (auto next = calls.begin();; ++next) {
    StackFrame& frame = frames.back();
    const symbols::Function* function = source.function_at(frame.pc);
    // A local that has not been set may hold an old return address.
    next = std::find_if(next, calls.end(), [&](const Call& call) {
      return !call.guessed || function == nullptr || call.routine == function->entry;
    });
    const Call* call = next == calls.end() ? nullptr : &*next;
    frame.name = frame_name(frame.pc, call, symbols);
    if (call != nullptr && (!call->guessed || !frame.return_slot)) {
      frame.return_slot = call->slot;
      frame.interrupt = call->interrupt;
    }
    if (function != nullptr && !is_frame_changing(frame.pc, source)) {
      const Prologue prologue = prologue_of(*function, machine);
      frame.saved = prologue.saved;
      if (prologue.sets_ix) {
        frame.return_slot = frame.return_slot.value_or(static_cast<u16>(ix + prologue.saved));
        ix = peek_word(machine, static_cast<u16>(*frame.return_slot - prologue.saved));
      }
    }
    if (call == nullptr) {
      return frames;
    }
    frames.push_back(
        {.pc = call->from, .location = source.location_of(call->from), .innermost = false});
  }
}

} // namespace waka::debug
