#include "debug/source/objects.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "board/address_map.hpp"
#include "debug/registers.hpp"
#include "debug/source/places.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace waka::debug {
namespace {

using StorageKind = symbols::Storage::Kind;
using ObjectKind = symbols::Type::Kind;

bool is_scalar(const symbols::Type& type) {
  return type.kind != ObjectKind::Void && type.kind <= ObjectKind::Pointer;
}

unsigned bits_in(const symbols::Type& type) {
  return type.kind == ObjectKind::BitField ? type.count : type.size * 8U;
}

u64 mask_of(const symbols::Type& type) {
  return ~u64{0} >> (64 - bits_in(type));
}

/// All of a scalar's bytes, with those bits that a bit field shares them with.
u64 bytes_of(const Object& object, const board::Machine& machine) {
  u64 bytes = 0;
  for (std::size_t byte = object.type.size; byte-- > 0;) {
    bytes = bytes << 8U | (object.storage.kind == StorageKind::Memory
                               ? machine.peek(static_cast<u16>(object.storage.address + byte))
                               : find_register(object.storage.registers.at(byte))
                                     ->read(machine.state().cpu.registers));
  }
  return bytes;
}

float float_in(const Object& object, const board::Machine& machine) {
  return std::bit_cast<float>(static_cast<u32>(bytes_of(object, machine)));
}

std::string describe_scalar(const Object& object, const board::Machine& machine) {
  const Value value = read_object(object, machine).value_or(0);
  switch (object.type.kind) {
  case ObjectKind::Float: return fmt::format("{}", float_in(object, machine));
  case ObjectKind::Pointer: return fmt::format("${:04X}", value);
  case ObjectKind::Bool: return value > 1 ? std::to_string(value) : fmt::format("{}", value == 1);
  default:
    return object.type.is_signed ? std::to_string(value) : std::to_string(static_cast<u64>(value));
  }
}

/// `budget` counts down the parts that may yet be shown.
std::string describe_parts(const Object& object, const symbols::SourceMap& source,
                           const board::Machine& machine, int& budget) {
  if (object.storage.kind == StorageKind::Unknown) {
    return fmt::format("not known: {}", object.storage.why_unknown);
  }
  if (is_scalar(object.type)) {
    return describe_scalar(object, machine);
  }
  const std::size_t count = count_parts(object, source);
  if (count == 0) {
    return fmt::format("at ${:04X}", object.storage.address);
  }
  std::vector<std::string> parts;
  for (std::size_t index = 0; index < count; ++index) {
    if (--budget < 0) {
      parts.emplace_back("...");
      break;
    }
    const Object part = part_of(object, index, source, machine);
    parts.push_back((object.type.kind == ObjectKind::Struct ? part.name + " = " : "") +
                    describe_parts(part, source, machine, budget));
  }
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

/// The bytes that the object has once it holds `value`.
u64 bytes_with(const Object& object, Value value, const board::Machine& machine) {
  const symbols::Type& type = object.type;
  if (type.kind == ObjectKind::Float) {
    return std::bit_cast<u32>(static_cast<float>(value));
  }
  const u64 mask = mask_of(type);
  const u64 largest = type.kind == ObjectKind::Bool ? 1 : mask >> (type.is_signed ? 1U : 0U);
  const bool fits = value < 0 ? type.is_signed && static_cast<u64>(~value) <= largest
                              : static_cast<u64>(value) <= largest;
  if (!fits) {
    throw InputError(
        fmt::format("{} is of type {}, and cannot hold {}", object.path, type.name(), value));
  }
  return (bytes_of(object, machine) & ~(mask << type.first_bit)) | (static_cast<u64>(value) & mask)
                                                                       << type.first_bit;
}

} // namespace

std::vector<Object> locals_of(const StackFrame& frame, const symbols::SourceMap& source) {
  std::vector<Object> objects;
  for (const symbols::Variable* local : source.locals_at(frame.pc)) {
    objects.push_back({local->name, local->name, local->type, storage_in(frame, *local, source)});
  }
  return objects;
}

std::vector<Object> globals_of(const symbols::SourceMap& source) {
  std::vector<Object> objects;
  for (const symbols::Variable& global : source.globals()) {
    const std::string name = source.unique_name(global);
    objects.push_back({name, name, global.type, global.storage});
  }
  return objects;
}

std::vector<Object> labelled_bytes(const symbols::Table& symbols) {
  std::vector<Object> bytes;
  for (const auto& [address, label] : symbols.labels()) {
    if (board::is_ram(address)) {
      bytes.push_back({label,
                       fmt::format("[{}]", label),
                       {.kind = symbols::Type::Kind::Integer, .size = 1},
                       {.kind = symbols::Storage::Kind::Memory, .address = address}});
    }
  }
  return bytes;
}

std::size_t count_parts(const Object& object, const symbols::SourceMap& source) {
  if (object.storage.kind == StorageKind::Unknown) {
    return 0;
  }
  switch (object.type.kind) {
  case ObjectKind::Array: return object.type.count;
  case ObjectKind::Pointer: return object.type.inner->size > 0 ? 1 : 0;
  default: return source.members_of(object.type).size();
  }
}

Object part_of(const Object& object, std::size_t index, const symbols::SourceMap& source,
               const board::Machine& machine) {
  if (index >= count_parts(object, source)) {
    throw InputError(fmt::format("{} has no part {}", object.path, index));
  }
  const bool is_target = object.path.starts_with('*');
  const std::string whole = is_target ? object.path.substr(1) + "[0]" : object.path;
  if (object.type.kind == ObjectKind::Pointer) {
    return {'*' + object.name, '*' + whole, *object.type.inner, target_of(object, machine)};
  }
  if (object.type.kind == ObjectKind::Array) {
    const std::string name = fmt::format("[{}]", index);
    const u16 size = object.type.inner->size;
    return {name, whole + name, *object.type.inner,
            storage_within(object.storage, static_cast<Value>(index) * size, size)};
  }
  const symbols::Member& member = source.members_of(object.type)[index];
  return {member.name, (is_target ? object.path.substr(1) + "->" : whole + '.') + member.name,
          member.type, storage_within(object.storage, member.offset, member.type.size)};
}

std::optional<Object> find_object(std::string_view text, const StackFrame& frame,
                                  const symbols::Table& symbols, const board::Machine& machine,
                                  bool variables_first) {
  const Names names{frame.pc, variables_first};
  parse_expression(text, symbols, Notation::Number, names);
  std::string_view rest = text;
  const auto place = take_place(rest, symbols, names);
  if (!place || !base::trim(rest).empty()) {
    return std::nullopt;
  }
  const std::string name(base::trim(text));
  std::string why; // A subscript may be unknown.
  const auto storage = place->locate({.machine = machine, .frame = &frame, .why_unknown = &why});
  return Object{name, name, place->type, why.empty() ? storage : symbols::unknown_storage(why)};
}

Value evaluate_in(const StackFrame& frame, std::string_view text, const symbols::Table& symbols,
                  const board::Machine& machine) {
  return evaluate(parse_expression(text, symbols, Notation::Number, {frame.pc, true}),
                  {.machine = machine, .frame = &frame});
}

std::optional<Value> read_object(const Object& object, const board::Machine& machine) {
  const symbols::Type& type = object.type;
  if (object.storage.kind == StorageKind::Unknown) {
    return std::nullopt;
  }
  if (!is_scalar(type)) {
    return object.storage.address;
  }
  if (type.kind == ObjectKind::Float) {
    const float number = float_in(object, machine);
    return std::isnan(number) ? 0 : static_cast<Value>(std::clamp(number, -9e18F, 9e18F));
  }
  const u64 bits = bytes_of(object, machine) >> type.first_bit & mask_of(type);
  const bool is_negative = type.is_signed && bits >> (bits_in(type) - 1) != 0;
  return static_cast<Value>(is_negative ? bits | ~mask_of(type) : bits);
}

std::string describe_object(const Object& object, const symbols::SourceMap& source,
                            const board::Machine& machine) {
  int budget = 32;
  const std::string value = describe_parts(object, source, machine, budget);
  const auto& registers = object.storage.registers;
  return object.storage.kind == StorageKind::Registers
             ? fmt::format("{} (if still in {})", value,
                           fmt::join(registers.rbegin(), registers.rend(), ""))
             : value;
}

void write_object(const Object& object, Value value, history::Timeline& timeline) {
  const symbols::Storage& storage = object.storage;
  if (storage.kind == StorageKind::Unknown) {
    throw InputError(fmt::format("{} cannot be changed: {}", object.path, storage.why_unknown));
  }
  if (!is_scalar(object.type)) {
    throw InputError(
        fmt::format("{} is of type {}; change one of its parts", object.path, object.type.name()));
  }
  for (unsigned byte = 0; storage.kind == StorageKind::Memory && byte < object.type.size; ++byte) {
    const auto address = static_cast<u16>(storage.address + byte);
    if (!board::is_ram(address) && !board::is_io(address)) {
      throw InputError(fmt::format("{} is at ${:04X}, which is not RAM", object.path, address));
    }
  }
  u64 bytes = bytes_with(object, value, timeline.machine());
  for (unsigned byte = 0; byte < object.type.size; ++byte, bytes >>= 8U) {
    if (storage.kind == StorageKind::Memory) {
      timeline.poke(static_cast<u16>(storage.address + byte), static_cast<u8>(bytes));
    } else {
      find_register(storage.registers.at(byte))->write(timeline, static_cast<u8>(bytes));
    }
  }
}

} // namespace waka::debug
