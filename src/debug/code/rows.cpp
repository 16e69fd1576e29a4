#include "debug/code/rows.hpp"

#include <fmt/format.h>

namespace waka::debug {
namespace {

constexpr unsigned bytes_in_a_row = 8;

} // namespace

ListedInstruction list_bytes(const board::Machine& machine, u16 address, unsigned count) {
  ListedInstruction listed{{.text = "db ", .length = count}, address};
  for (unsigned offset = 0; offset < count; ++offset) {
    listed.text += fmt::format("{}${:02X}", offset == 0 ? "" : ",",
                               machine.peek(static_cast<u16>(address + offset)));
  }
  return listed;
}

ListedInstruction list_word(const board::Machine& machine, const symbols::Table& symbols,
                            u16 address) {
  const u16 word = peek_word(machine, address);
  const std::string_view label = symbols.label_at(word);
  return {{.text = label.empty() ? fmt::format("dw ${:04X}", word) : fmt::format("dw {}", label),
           .length = 2,
           .target = word},
          address,
          fmt::format("{:02X}{:02X}", low_byte(word), high_byte(word)),
          word};
}

bool Listing::begins_row(u16 address) const {
  using enum CodeMap::Role;
  const CodeMap::Role role = map_.role(address);
  const bool same_role = role == map_.role(static_cast<u16>(address - 1));
  return role == Opcode || role == Word || (role == Unknown && !same_role) ||
         (role == Data && (!same_role || map_.is_edge(address))) || is_pc(address) ||
         !workspace_.symbols().label_at(address).empty() ||
         workspace_.notes().comments().contains(address);
}

/// How many of `wanted` bytes come before the next row must begin.
unsigned Listing::room_at(u16 address, unsigned wanted) const {
  unsigned room = 1;
  while (room < wanted && !begins_row(static_cast<u16>(address + room))) {
    ++room;
  }
  return room;
}

Row Listing::contents_at(u16 address) const {
  using enum CodeMap::Role;
  const CodeMap::Role role = map_.role(address);
  if (role == Opcode || is_pc(address)) {
    return {list_instruction(machine_, workspace_.symbols(), address)};
  }
  if (role == Word) {
    return {list_word(machine_, workspace_.symbols(), address), Row::Kind::Data};
  }
  unsigned wanted = bytes_in_a_row;
  if (role == Unknown) {
    ListedInstruction listed = list_instruction(machine_, workspace_.symbols(), address);
    wanted = listed.length;
    if (room_at(address, wanted) == wanted) {
      return {std::move(listed), Row::Kind::Unknown};
    }
  }
  return {list_bytes(machine_, address, room_at(address, wanted)), Row::Kind::Data};
}

Row Listing::row_at(u16 address) const {
  Row row = contents_at(address);
  row.following = static_cast<u16>(address + room_at(address, row.length));
  row.label = workspace_.symbols().label_at(address);
  row.comment = workspace_.notes().comment_at(address);
  return row;
}

u16 Listing::row_before(u16 address) const {
  const auto last = static_cast<u16>(address - 1);
  const bool unknown = map_.role(last) == CodeMap::Role::Unknown;
  const u16 likely = unknown ? previous_instruction(machine_, workspace_.symbols(), address) : 0;
  u16 start = last;
  while (start != likely && !begins_row(start)) {
    --start;
  }
  return unknown ? start : static_cast<u16>(last - (last - start) % bytes_in_a_row);
}

} // namespace waka::debug
