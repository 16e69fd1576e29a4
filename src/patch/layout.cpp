#include "patch/layout.hpp"

#include "base/text.hpp"
#include "patch/fields.hpp"
#include "romset/assemble.hpp"
#include "romset/sockets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::patch {
namespace {

Layout in_order(Layout layout) {
  std::ranges::stable_sort(layout.dumps, {}, [](const Layout::Dump& dump) {
    return std::pair(dump.chip.region, dump.chip.pieces.front().offset);
  });
  return layout;
}

} // namespace

base::Bytes Layout::bytes_of(const board::Chips& chips) const {
  base::Bytes all;
  for (const auto& [chip, loaded] : dumps) {
    // Some bootlegs load one part of a chip over another. The hidden part must stay as it is.
    board::Chips as_loaded = chips;
    romset::insert_chip(as_loaded, chip, encrypted, loaded);
    base::Bytes before = loaded;
    base::Bytes after = loaded;
    romset::extract_chip(as_loaded, chip, encrypted, before);
    romset::extract_chip(chips, chip, encrypted, after);
    for (std::size_t i = 0; i < loaded.size(); ++i) {
      all.push_back(after[i] == before[i] ? loaded[i] : after[i]);
    }
  }
  return all;
}

board::Chips Layout::with(board::Chips chips, std::span<const u8> bytes) const {
  PatchReader in(bytes);
  for (const Dump& dump : dumps) {
    const auto file = in.take(dump.bytes.size());
    romset::insert_chip(chips, dump.chip, encrypted, {file.begin(), file.end()});
  }
  return chips;
}

bool Layout::spans(const board::Chips& before, const board::Chips& after) const {
  return with(before, bytes_of(after)) == after;
}

std::size_t Layout::size() const {
  std::size_t size = 0;
  for (const Dump& dump : dumps) {
    size += dump.bytes.size();
  }
  return size;
}

Layout Layout::program_only() const {
  Layout program = *this;
  std::erase_if(program.dumps,
                [](const Dump& dump) { return dump.chip.region != romset::Region::Program; });
  return program;
}

std::string Layout::describe() const {
  std::vector<std::string> names;
  names.reserve(dumps.size());
  for (const Dump& dump : dumps) {
    names.push_back(base::printable(dump.chip.name));
  }
  return base::join_choices(names, "and") + (names.size() > 1 ? ", end to end" : "");
}

Layout layout_of(const romset::KnownSet& set) {
  Layout layout{.encrypted = set.info.encrypted};
  for (const romset::Chip& chip : set.chips) {
    layout.dumps.push_back({chip, base::Bytes(chip.size)});
  }
  return layout;
}

Layout board_layout(const romset::RomSet& set) {
  std::vector<romset::Socket> sockets(romset::main_sockets.begin(), romset::main_sockets.end());
  if (set.chips.wiring == board::Wiring::Daughterboard) {
    std::ranges::copy(romset::daughterboard_sockets, std::back_inserter(sockets));
  } else if (set.chips.wiring == board::Wiring::A15) {
    sockets.push_back({"8000", romset::Region::Program, {0x8000, romset::program_area}});
  }
  Layout layout;
  for (const romset::Socket& socket : sockets) {
    layout.dumps.push_back(
        {{.name = fmt::format("{}.{}", romset::lasting_name(set.name), socket.name),
          .size = socket.piece.length,
          .region = socket.region,
          .pieces = {socket.piece}},
         base::Bytes(socket.piece.length)});
  }
  return in_order(std::move(layout));
}

std::vector<Layout> layouts_of(const romset::RomSet& set) {
  // The parts of an image of all the chips have one name, and padding between them.
  if (!set.match || set.match->former) {
    return {board_layout(set)};
  }
  Layout own{.encrypted = set.match->info.encrypted};
  for (const romset::Placement& placement : set.match->placements) {
    own.dumps.push_back({placement.chip, placement.file->bytes});
    own.dumps.back().chip.name = placement.file->name;
  }
  return {in_order(std::move(own)), board_layout(set)};
}

} // namespace waka::patch
