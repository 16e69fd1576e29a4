#include "suites/aspects.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace waka::suites {
namespace {

// clang-format off
constexpr auto aspect_names = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "H", "L", "IX", "IY", "SP", "PC", "AF'", "BC'", "DE'", "HL'", "I",
    "IM", "IFF1", "IFF2", "flags", "XY", "R", "WZ", "Q", "ei", "p", "halted", "memory", "ports",
    "port-high-byte", "T-states", "access-order", "access-times", "pins", "answer"});
// clang-format on
static_assert(aspect_names.size() == aspect_count);

struct Ignorable {
  std::string_view word;
  Aspects aspects;
};

constexpr auto ignorables = std::to_array<Ignorable>({
    {"xy", {Aspect::Xy}},
    {"wz", {Aspect::Wz}},
    {"q", {Aspect::Q}},
    {"r", {Aspect::R}},
    {"bus", {Aspect::PortHighByte, Aspect::AccessOrder, Aspect::AccessTimes, Aspect::Pins}},
    {"time", {Aspect::TStates, Aspect::AccessTimes, Aspect::Pins}},
});

} // namespace

std::vector<std::string> Aspects::names() const {
  std::vector<std::string> members;
  for (std::size_t index = 0; index < aspect_count; ++index) {
    if (has(static_cast<Aspect>(index))) {
      members.emplace_back(aspect_names[index]);
    }
  }
  return members;
}

std::string_view name_of(Aspect aspect) {
  return aspect_names[static_cast<std::size_t>(aspect)];
}

std::optional<Aspect> aspect_named(std::string_view name) {
  const std::string lower = base::to_lower(name);
  const auto found = std::ranges::find_if(aspect_names, [&](std::string_view known) {
    return known.size() == lower.size() && base::to_lower(known) == lower;
  });
  if (found == aspect_names.end()) {
    return std::nullopt;
  }
  return static_cast<Aspect>(found - aspect_names.begin());
}

Aspects parse_ignored(std::span<const std::string> lists) {
  Aspects ignored;
  for (const std::string& list : lists) {
    for (const std::string_view word : base::words(list, ", ")) {
      const auto found = std::ranges::find(ignorables, base::to_lower(word), &Ignorable::word);
      if (found == ignorables.end()) {
        throw UsageError(fmt::format("--ignore takes xy, wz, q, r, bus or time, not '{}'",
                                     base::printable(word)));
      }
      ignored |= found->aspects;
    }
  }
  return ignored;
}

} // namespace waka::suites
