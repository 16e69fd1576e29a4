#include "symbols/cdb_records.hpp"

#include "base/text.hpp"
#include "symbols/debug_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace waka::symbols {
namespace {

constexpr std::size_t deepest_type = 16;

std::optional<u16> small_number(std::string_view text) {
  const auto number = base::parse_decimal(text);
  return number && *number <= 0xFFFF ? std::optional(static_cast<u16>(*number)) : std::nullopt;
}

/// Takes `{12}` off the front.
std::optional<u16> take_braced(std::string_view& text) {
  const std::size_t end = text.find('}');
  if (!text.starts_with('{') || end == std::string_view::npos) {
    return std::nullopt;
  }
  const auto number = small_number(text.substr(1, end - 1));
  text.remove_prefix(end + 1);
  return number;
}

std::optional<Type> bit_field(std::string_view text, bool is_signed) {
  const auto parts = base::split(text, '$');
  const auto first = small_number(parts.front());
  const auto bits = small_number(parts.back());
  if (!first || !bits || *first > 7 || *bits == 0 || *bits > 56) {
    return std::nullopt;
  }
  return Type{Type::Kind::BitField, static_cast<u16>((*first + *bits + 7) / 8), is_signed, *bits,
              static_cast<u8>(*first)};
}

/// `size` is 0 for what is pointed to. SDCC gives long long the letter of int, and bool none.
std::optional<Type> base_type(std::string_view code, u16 size, bool is_signed,
                              std::string_view module) {
  using enum Type::Kind;
  if (code.starts_with("ST")) {
    const std::string_view tag = code.substr(2);
    return Type{.kind = Struct,
                .size = size,
                .tag = is_symbol_name(tag) && !tag.starts_with("__0") ? std::string(tag) : "",
                .layout = fmt::format("{}${}", module, tag)};
  }
  if (code.starts_with("SB")) {
    return bit_field(code.substr(2), is_signed);
  }
  if (code == "SC" || code == "SL") {
    return Type{Integer, static_cast<u16>(code == "SC" ? 1 : 4), is_signed};
  }
  if (code == "SI" || code == "SS") {
    return Type{Integer, static_cast<u16>(size == 8 ? 8 : 2), is_signed};
  }
  if (code == "SF") {
    return Type{Float, 4, true};
  }
  if (code.empty() || code == "SX") {
    return Type{Bool, 1};
  }
  return code == "SV" ? std::optional(Type{}) : std::nullopt;
}

/// The chain runs from the outside in: `DA3d,DG,SC` is an array of three pointers to char.
std::optional<Type> chained_type(std::span<const std::string_view> chain, u16 size, bool is_signed,
                                 std::string_view module) {
  const std::string_view code = chain.front();
  if (chain.size() == 1) {
    return base_type(code, size, is_signed, module);
  }
  Type type{Type::Kind::Pointer, 2};
  if (code.starts_with("DA")) {
    const auto count = small_number(code.substr(2, code.find('d') - 2));
    if (!count) {
      return std::nullopt;
    }
    type = {.kind = Type::Kind::Array, .size = size, .count = *count};
  } else if (code == "DF") {
    type = {Type::Kind::Function};
  } else if (!code.starts_with('D')) {
    return std::nullopt;
  }
  const auto inner =
      chained_type(chain.subspan(1), static_cast<u16>(type.count > 0 ? size / type.count : 0),
                   is_signed, module);
  type.inner = inner ? std::make_shared<const Type>(*inner) : nullptr;
  return inner ? std::optional(type) : std::nullopt;
}

std::optional<Type> parse_type(std::string_view text, std::string_view module) {
  const auto size = take_braced(text);
  const auto chain = base::split(text.substr(0, text.rfind(':')), ',');
  if (!size || chain.size() > deepest_type) {
    return std::nullopt;
  }
  return chained_type(chain, *size, text.ends_with(":S"), module);
}

} // namespace

std::string CdbName::key() const {
  return fmt::format("{}{}${}${}", scope, owner, name, block);
}

std::optional<CdbName> parse_cdb_name(std::string_view text) {
  const auto parts = base::split(text, '$');
  if (parts.size() != 4 || parts[0].empty() || (parts[0] != "S" && !is_symbol_name(parts[1]))) {
    return std::nullopt;
  }
  const auto depth = small_number(parts[2].substr(0, parts[2].find('_')));
  const auto block = small_number(parts[3]);
  if (!depth || !block) {
    return std::nullopt;
  }
  return CdbName{parts[0].front(), std::string(parts[0].substr(1)), base::printable(parts[1]),
                 *depth, *block};
}

std::optional<CdbSymbol> parse_cdb_symbol(std::string_view text, std::string_view module) {
  const std::size_t open = text.find('(');
  const std::size_t close = text.find(')');
  if (close == std::string_view::npos || close < open) {
    return std::nullopt;
  }
  auto name = parse_cdb_name(text.substr(0, open));
  auto type = parse_type(text.substr(open + 1, close - open - 1), module);
  const auto fields = base::words(text.substr(close + 1), ",[]");
  if (!name || !type || fields.size() < 3) {
    return std::nullopt;
  }
  const bool is_negative = fields[2].starts_with('-');
  const auto offset = small_number(fields[2].substr(is_negative ? 1 : 0));
  if (!offset) {
    return std::nullopt;
  }
  return CdbSymbol{std::move(*name),
                   std::move(*type),
                   fields[0].front(),
                   is_negative ? -*offset : *offset,
                   {fields.begin() + 3, fields.end()}};
}

std::optional<std::vector<Member>> parse_cdb_members(std::string_view text,
                                                     std::string_view module) {
  std::vector<Member> members;
  while (text.starts_with('(')) {
    text.remove_prefix(1);
    const auto offset = take_braced(text);
    const std::size_t end = text.find(')', text.find(')') + 1);
    if (!offset || !text.starts_with("S:") || end == std::string_view::npos) {
      return std::nullopt;
    }
    // A bit field of no width only pads.
    if (auto member = parse_cdb_symbol(text.substr(2, end - 2), module)) {
      members.push_back({std::move(member->name.name), *offset, std::move(member->type)});
    } else if (text.substr(0, end).find("$0:") == std::string_view::npos) {
      return std::nullopt;
    }
    text.remove_prefix(end + 1);
  }
  return text == "]" ? std::optional(members) : std::nullopt;
}

} // namespace waka::symbols
