#include "game/profile/hacks.hpp"

#include "base/text.hpp"
#include "board/address_map.hpp"
#include "game/profile/profile_node.hpp"

#include <fmt/core.h>

namespace waka::game {
namespace {

RomSum read_rom_sum(const ProfileNode& table) {
  table.allow({"first", "last", "step", "total", "spare"});
  RomSum sum{table.required("first").word(), table.required("last").word(),
             table["step"] ? table["step"].word() : u16{1}, table["total"].byte()};
  sum.spare = table["spare"] ? table["spare"].word() : sum.last;
  if (sum.last < sum.first || board::on_shared_bus(sum.first) ||
      (sum.first ^ sum.last) >= board::tile_ram_start) {
    table.fail("'first' to 'last' must be a stretch of ROM");
  }
  if (sum.step == 0 || sum.spare < sum.first || sum.spare > sum.last ||
      (sum.spare - sum.first) % sum.step != 0) {
    table.fail("'spare', or else 'last', must be one of the bytes that are added");
  }
  return sum;
}

Cheat read_cheat(const ProfileNode& table) {
  table.allow({"name", "title", "writes"});
  Cheat cheat{base::to_lower(table.required("name").text())};
  if (cheat.name.empty() || cheat.name.size() > 32 ||
      cheat.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
    table["name"].fail("a cheat's name is 1 to 32 of the letters A to Z, digits, _ and -");
  }
  cheat.title = table["title"] ? base::printable(table["title"].text(), 40) : cheat.name;
  for (const ProfileNode& write : table.required("writes").items()) {
    write.allow({"at", "bytes"});
    u16 address = write.required("at").word();
    for (const ProfileNode& byte : write.required("bytes").items()) {
      if (board::on_shared_bus(address) && !board::is_ram(address)) {
        write.fail(fmt::format("{:04X} is neither ROM nor RAM", address));
      }
      cheat.writes.push_back({address++, byte.byte()});
    }
  }
  return cheat;
}

} // namespace

u8 RomSum::shortfall(const board::Roms& roms) const {
  unsigned missing = total;
  for (unsigned address = first; address <= last; address += step) {
    missing -= roms.image(true)[address];
  }
  return low_byte(missing);
}

std::string wrong_sums(std::span<const RomSum> sums, const board::Roms& roms) {
  std::vector<std::string> places;
  for (const RomSum& sum : sums) {
    // Sums that take turns over one stretch are named as one.
    const unsigned first = sum.first - sum.first % sum.step;
    const unsigned last = sum.last - sum.last % sum.step + sum.step - 1;
    std::string place = fmt::format("${:04X}-${:04X}", first, last);
    if (sum.shortfall(roms) != 0 && std::ranges::find(places, place) == places.end()) {
      places.push_back(std::move(place));
    }
  }
  return base::join_choices(places, "and");
}

std::vector<RomSum> read_self_test(const ProfileNode& table) {
  table.allow({"sums"});
  std::vector<RomSum> sums;
  for (const ProfileNode& item : table["sums"].items()) {
    sums.push_back(read_rom_sum(item));
  }
  return sums;
}

std::vector<Cheat> read_cheats(const ProfileNode& list) {
  std::vector<Cheat> cheats;
  for (const ProfileNode& table : list.items()) {
    Cheat cheat = read_cheat(table);
    if (std::ranges::find(cheats, cheat.name, &Cheat::name) != cheats.end()) {
      table["name"].fail("another cheat has this name");
    }
    cheats.push_back(std::move(cheat));
  }
  return cheats;
}

} // namespace waka::game
