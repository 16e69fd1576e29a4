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

void insert(board::Chips& chips, const Placement& placement) {
  std::size_t next = 0;
  for (const Piece piece : placement.chip.pieces) {
    for (std::size_t i = 0; i < piece.length; ++i, ++next) {
      if (u8* cell = cell_at(chips, placement.chip.region, piece.offset + i)) {
        *cell = placement.file->bytes.at(next);
      }
    }
  }
}

void decrypt_program(board::Chips& chips) {
  u16 address = 0;
  for (u8& byte : chips.program) {
    byte = decrypt_plus(address++, byte);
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

RomSet assemble(const Match& match) {
  RomSet bundled = bundled_game();
  const SetInfo identity = identity_of(match);
  RomSet set{.name = identity.name,
             .title = identity.title,
             .chips = {.wiring = match.info.wiring,
                       .graphics = bundled.chips.graphics,
                       .waveforms = bundled.chips.waveforms},
             .switches = match.info.switches,
             .warnings = warnings_for(match, identity),
             .former_name = match.info.name};
  for (const Placement& placement : match.placements) {
    insert(set.chips, placement);
  }
  set.warnings.insert(set.warnings.end(), match.remarks.begin(), match.remarks.end());
  if (match.info.encrypted) {
    decrypt_program(set.chips);
  }
  if (match.former) {
    set.former_chips = std::make_shared<const board::Chips>(assemble(*match.former).chips);
  }
  bundled.warnings = match.remarks;
  return match.homebrew && set.chips == bundled.chips ? bundled : set;
}

} // namespace waka::romset
