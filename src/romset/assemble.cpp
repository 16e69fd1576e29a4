#include "romset/assemble.hpp"

#include "base/text.hpp"
#include "romset/naming.hpp"
#include "romset/plus_cipher.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::romset {
namespace {

/// Where a byte of a region is kept; null for program addresses at which the board has no ROM.
u8* cell_at(board::Chips& chips, Region region, std::size_t offset) {
  video::GraphicsChips& graphics = chips.graphics;
  switch (region) {
  case Region::Program:
    if ((offset & 0x4000) != 0) {
      return nullptr;
    }
    return &(offset < 0x8000 ? chips.program : chips.upper_program).at(offset & 0x3FFF);
  case Region::Graphics:
    return &(offset < 0x1000 ? graphics.tiles : graphics.sprites).at(offset & 0xFFF);
  case Region::Palette: return &graphics.palette.at(offset);
  case Region::Colours: return &graphics.colours.at(offset);
  default: return &chips.waveforms.at(offset);
  }
}

/// Calls `visit` with each cell that a chip fills, its offset in the chip and, if it is one that
/// Pac-Man Plus encrypts, its address.
void for_each_cell(board::Chips& chips, const Chip& chip, bool encrypted, const auto& visit) {
  std::size_t next = 0;
  for (const Piece piece : chip.pieces) {
    for (std::size_t at = piece.offset; at < piece.offset + piece.length; ++at, ++next) {
      if (u8* cell = cell_at(chips, chip.region, at)) {
        const bool keyed = encrypted && chip.region == Region::Program && at < chips.program.size();
        visit(*cell, next, keyed ? std::optional(static_cast<u16>(at)) : std::nullopt);
      }
    }
  }
}

std::vector<std::string> warnings_for(const Match& match, const SetInfo& identity) {
  std::vector<std::string> odd;
  for (const Placement& placement : match.placements) {
    if (match.homebrew ? placement.borrowed : placement.is_changed()) {
      odd.push_back(base::printable(placement.file->name));
    }
  }
  if (odd.empty()) {
    return {};
  }
  const std::string names = base::join_choices(odd, "and");
  if (match.homebrew) {
    return {fmt::format("{} lacks some chips, and borrows {}", identity.title, names)};
  }
  return {fmt::format("wrong checksum for {}: {} {}, which {} and saves as {}", names,
                      origin_of(match) == Origin::Hack ? "a hack or a bad dump of"
                                                       : "homebrew with the file names of",
                      match.info.name, match.info.encrypted ? "is decrypted, runs" : "runs",
                      identity.name)};
}

} // namespace

void insert_chip(board::Chips& chips, const Chip& chip, bool encrypted, const base::Bytes& file) {
  for_each_cell(chips, chip, encrypted, [&](u8& cell, std::size_t at, std::optional<u16> key) {
    cell = key ? decrypt_plus(*key, file.at(at)) : file.at(at);
  });
}

void extract_chip(board::Chips chips, const Chip& chip, bool encrypted, base::Bytes& file) {
  for_each_cell(chips, chip, encrypted, [&](u8 cell, std::size_t at, std::optional<u16> key) {
    file.at(at) = key ? encrypt_plus(*key, cell) : cell;
  });
}

RomSet assemble(const Match& match) {
  RomSet bundled = bundled_game();
  const SetInfo identity = identity_of(match);
  const bool renamed = !match.info.former_name.empty() && origin_of(match) != Origin::Homebrew;
  RomSet set{.name = identity.name,
             .title = identity.title,
             .chips = {.wiring = match.info.wiring,
                       .graphics = bundled.chips.graphics,
                       .waveforms = bundled.chips.waveforms},
             .switches = match.info.switches,
             .warnings = warnings_for(match, identity),
             .former_name = renamed ? match.info.former_name : match.info.name,
             .match = std::make_shared<const Match>(match)};
  for (const Placement& placement : match.placements) {
    insert_chip(set.chips, placement.chip, match.info.encrypted, placement.file->bytes);
  }
  set.warnings.insert(set.warnings.end(), match.remarks.begin(), match.remarks.end());
  if (match.former) {
    set.former_chips = std::make_shared<const board::Chips>(assemble(*match.former).chips);
  }
  bundled.warnings = match.remarks;
  bundled.former_chips = set.former_chips;
  return match.homebrew && set.chips == bundled.chips ? bundled : set;
}

} // namespace waka::romset
