#include "symbols/c_types.hpp"

#include <fmt/core.h>

namespace waka::symbols {
namespace {

std::string integer_name(const Type& type) {
  if (type.size == 1) {
    return type.is_signed ? "signed char" : "unsigned char";
  }
  const std::string_view wide = type.size == 4 ? "long" : "long long";
  return fmt::format("{}{}", type.is_signed ? "" : "unsigned ", type.size == 2 ? "int" : wide);
}

/// C spells a type from the inside out. `outer` is what has been spelled so far.
std::string spell_type(const Type& type, const std::string& outer) {
  const std::string bound = outer.starts_with('*') ? fmt::format("({})", outer) : outer;
  const auto named = [&](std::string_view base) {
    return fmt::format("{}{}{}", base, outer.empty() || outer.starts_with('[') ? "" : " ", outer);
  };
  using enum Type::Kind;
  switch (type.kind) {
  case Pointer: return spell_type(*type.inner, '*' + outer);
  case Array: return spell_type(*type.inner, fmt::format("{}[{}]", bound, type.count));
  case Function: return spell_type(*type.inner, bound + "()");
  case Integer: return named(integer_name(type));
  case Bool: return named("bool");
  case Float: return named("float");
  case BitField: return fmt::format("{} : {}", type.is_signed ? "int" : "unsigned", type.count);
  case Struct:
    return named(fmt::format("{}{}{}", type.is_union ? "union" : "struct",
                             type.tag.empty() ? "" : " ", type.tag));
  default: return named("void");
  }
}

} // namespace

std::string Type::name() const {
  return spell_type(*this, "");
}

} // namespace waka::symbols
