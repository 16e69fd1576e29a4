#include "debug/source/places.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "debug/operators.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

using TypeKind = symbols::Type::Kind;

void skip_spaces(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
}

bool take_sign(std::string_view& text, std::string_view sign) {
  skip_spaces(text);
  const bool found = text.starts_with(sign);
  text.remove_prefix(found ? sign.size() : 0);
  return found;
}

std::string_view take_identifier(std::string_view& text) {
  skip_spaces(text);
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, [](char c) {
                                return in_word(c) && c != '.' && c != '?';
                              }));
  text.remove_prefix(name.size());
  return name;
}

/// What lies between a bracket that has been taken and its partner.
std::string_view take_subscript(std::string_view& text) {
  int depth = 1;
  const auto end = std::ranges::find_if(text, [&](char c) {
    depth += (c == '[' ? 1 : 0) - (c == ']' ? 1 : 0);
    return depth == 0;
  });
  if (end == text.end()) {
    throw InputError("expected ]");
  }
  const std::string_view inside(text.begin(), end);
  text.remove_prefix(inside.size() + 1);
  return inside;
}

Place variable_place(const symbols::Variable& variable, const symbols::Table& symbols,
                     const symbols::Function* function) {
  if (variable.storage.kind == symbols::Storage::Kind::Memory) {
    return {variable.type, [storage = variable.storage](const Scope&) { return storage; }};
  }
  return {variable.type, [&variable, function, source = symbols.shared_source()](const Scope& s) {
            const StackFrame frame = s.frame ? *s.frame : innermost_frame(s.machine, *source);
            return source->function_at(frame.pc) == function
                       ? storage_in(frame, variable, *source)
                       : symbols::unknown_storage("it is out of scope");
          }};
}

Place element_place(const Place& whole, Expression index) {
  const bool is_pointer = whole.type.kind == TypeKind::Pointer;
  if ((!is_pointer && whole.type.kind != TypeKind::Array) || whole.type.inner->size == 0) {
    throw InputError(fmt::format("a value of type {} has no elements", whole.type.name()));
  }
  return {*whole.type.inner, [whole, is_pointer, index = std::move(index)](const Scope& scope) {
            const symbols::Storage own = whole.locate(scope);
            const u16 size = whole.type.inner->size;
            return storage_within(is_pointer ? target_of({"", "", whole.type, own}, scope.machine)
                                             : own,
                                  (index(scope) & 0xFFFF) * size, size);
          }};
}

Place target_place(const Place& pointer) {
  return element_place(pointer, [](const Scope&) { return 0; });
}

Place member_place(const Place& whole, std::string_view name, const symbols::SourceMap& source) {
  const auto members = source.members_of(whole.type);
  const auto member = std::ranges::find(members, name, &symbols::Member::name);
  if (member == members.end()) {
    throw InputError(fmt::format("{} has no member '{}'{}", whole.type.name(), name,
                                 whole.type.kind == TypeKind::Pointer ? "; use ->" : ""));
  }
  return {member->type,
          [locate = whole.locate, offset = member->offset, size = member->type.size](
              const Scope& scope) { return storage_within(locate(scope), offset, size); }};
}

/// Takes a variable's name, unless that means something else.
std::optional<Place> take_variable(std::string_view& text, const symbols::Table& symbols,
                                   Names names) {
  const bool is_marked = take_sign(text, "@");
  skip_spaces(text);
  const std::string_view word(text.begin(), std::ranges::find_if_not(text, in_word));
  const bool is_taken = symbols.find(word) || (!is_marked && built_in_name(base::to_lower(word)));
  const symbols::SourceMap& source = symbols.source();
  std::string name(take_identifier(text));
  const bool has_module = !name.empty() && take_sign(text, "::");
  if (has_module) {
    name += fmt::format("::{}", take_identifier(text));
  } else if (is_taken && (is_marked || !names.variables_first)) {
    return std::nullopt;
  }
  const auto found = source.find_variables(name, names.pc);
  if (found.empty() && has_module) {
    throw InputError(fmt::format("there is no static '{}'; 'globals' lists them", name));
  }
  if (found.empty()) {
    return std::nullopt;
  }
  if (found.size() > 1) {
    std::vector<std::string> choices;
    choices.reserve(found.size());
    for (const symbols::Variable* variable : found) {
      choices.push_back(base::printable(source.unique_name(*variable)));
    }
    throw InputError(fmt::format("'{}' may be {}", name, base::join_choices(choices)));
  }
  return variable_place(*found.front(), symbols,
                        names.pc ? source.function_at(*names.pc) : nullptr);
}

Value unknown_value(const Scope& scope, const std::string& why) {
  if (scope.why_unknown != nullptr) {
    *scope.why_unknown = why;
  }
  return 0;
}

} // namespace

std::optional<Place> take_place(std::string_view& text, const symbols::Table& symbols,
                                Names names) {
  std::string_view rest = text;
  unsigned stars = 0;
  while (take_sign(rest, "*")) {
    ++stars;
  }
  std::optional<Place> first = take_variable(rest, symbols, names);
  if (!first) {
    return std::nullopt;
  }
  Place place = std::move(*first);
  while (true) {
    if (take_sign(rest, "[")) {
      place = element_place(
          place, parse_expression(take_subscript(rest), symbols, Notation::Number, names));
    } else if (take_sign(rest, "->")) {
      place = member_place(target_place(place), take_identifier(rest), symbols.source());
    } else if (take_sign(rest, ".")) {
      place = member_place(place, take_identifier(rest), symbols.source());
    } else {
      break;
    }
  }
  for (; stars > 0; --stars) {
    place = target_place(place);
  }
  text = rest;
  return place;
}

Expression value_at(Place place) {
  return [place = std::move(place)](const Scope& scope) {
    const Object object{"", "", place.type, place.locate(scope)};
    const auto value = read_object(object, scope.machine);
    return value ? *value : unknown_value(scope, object.storage.why_unknown);
  };
}

Expression address_of(Place place) {
  return [locate = std::move(place.locate)](const Scope& scope) -> Value {
    const symbols::Storage storage = locate(scope);
    if (storage.kind == symbols::Storage::Kind::Memory) {
      return storage.address;
    }
    return unknown_value(scope, storage.kind == symbols::Storage::Kind::Registers
                                    ? "it is in registers, and has no address"
                                    : storage.why_unknown);
  };
}

symbols::Storage storage_in(const StackFrame& frame, const symbols::Variable& variable,
                            const symbols::SourceMap& source) {
  const symbols::Storage& storage = variable.storage;
  if (storage.kind == symbols::Storage::Kind::Memory ||
      storage.kind == symbols::Storage::Kind::Unknown) {
    return storage;
  }
  if (is_frame_changing(frame.pc, source)) {
    return symbols::unknown_storage("the function is being entered or left");
  }
  if (storage.kind == symbols::Storage::Kind::Registers) {
    return frame.innermost ? storage
                           : symbols::unknown_storage("it was in registers before the call");
  }
  if (!frame.return_slot) {
    return symbols::unknown_storage("the function's frame was not found");
  }
  const bool is_parameter = storage.address < 0x8000;
  return {symbols::Storage::Kind::Memory, static_cast<u16>(*frame.return_slot + storage.address -
                                                           (is_parameter ? 0 : frame.saved))};
}

symbols::Storage storage_within(symbols::Storage whole, Value offset, u16 size) {
  if (whole.kind != symbols::Storage::Kind::Registers) {
    whole.address = static_cast<u16>(whole.address + offset);
    return whole;
  }
  if (offset < 0 || offset + size > std::ssize(whole.registers)) {
    return symbols::unknown_storage("it lies outside the variable's registers");
  }
  const auto first = whole.registers.begin() + static_cast<std::ptrdiff_t>(offset);
  return {.kind = whole.kind, .registers = {first, first + size}};
}

symbols::Storage target_of(const Object& pointer, const board::Machine& machine) {
  const auto address = read_object(pointer, machine);
  return address ? symbols::Storage{symbols::Storage::Kind::Memory, static_cast<u16>(*address)}
                 : pointer.storage;
}

} // namespace waka::debug
