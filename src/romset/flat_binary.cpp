#include "romset/flat_binary.hpp"

#include "base/intel_hex.hpp"
#include "base/text.hpp"
#include "romset/naming.hpp"
#include "romset/sockets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace waka::romset {
namespace {

struct ImagePart {
  Region region;
  std::size_t offset;
  std::size_t length;
};

constexpr std::array<ImagePart, 5> image_parts{{{Region::Program, 0x0000, 0x4000},
                                                {Region::Graphics, 0x4000, 0x2000},
                                                {Region::Palette, 0x6000, 0x20},
                                                {Region::Colours, 0x6100, 0x100},
                                                {Region::Waves, 0x6200, 0x100}}};

/// Its PROMs give it away: padding lies around them, and two of them are four bits wide.
bool is_image_of_all_chips(std::span<const u8> bytes) {
  if (bytes.size() < 0x6300 || bytes.size() > 2 * program_area) {
    return false;
  }
  const auto is_narrow = [](std::span<const u8> prom) {
    return std::ranges::all_of(prom, [](u8 byte) { return byte < 0x10 || byte == 0xFF; });
  };
  return !base::is_blank(bytes.subspan(0x6000, 0x20)) &&
         base::is_blank(bytes.subspan(0x6020, 0xE0)) &&
         !base::is_blank(bytes.subspan(0x6100, 0x100)) && is_narrow(bytes.subspan(0x6100, 0x200)) &&
         base::is_blank(bytes.subspan(0x6300));
}

void split_into_chips(const FilePtr& file, Match& match) {
  match.former = std::make_shared<const Match>(match);
  match.info.wiring = board::Wiring::Plain;
  match.placements.clear();
  for (const auto& [region, offset, length] : image_parts) {
    match.placements.push_back(
        {{.name = file->name, .size = length, .region = region, .pieces = {{0, length}}},
         file->part(offset, length),
         Evidence::Name});
  }
  match.remarks.push_back(fmt::format("{} is laid out as 8bitworkshop's are, so what follows its "
                                      "first 16 KB is taken for graphics and PROMs",
                                      base::printable(file->path)));
}

void check_is_in_rom(const base::HexRecord& record, const File& file) {
  for (std::size_t at = record.address; at < record.address + record.bytes.size(); ++at) {
    if ((at & program_area) != 0) {
      throw InputError(fmt::format(
          "{} has bytes at {:04X}, where the board has no ROM; link it for 0000-3FFF and 8000-BFFF",
          base::printable(file.path), at));
    }
  }
}

} // namespace

Match match_flat_binary(const FilePtr& file) {
  constexpr std::size_t area = program_area;
  const std::size_t size = file->bytes.size();
  Chip chip{.name = file->name, .size = size, .region = Region::Program};
  Match match{.homebrew = true};
  chip.pieces.push_back({0, std::min(size, area)});
  if (size > 2 * area) {
    chip.pieces.push_back({area, area});
    chip.pieces.push_back({2 * area, size - 2 * area});
  } else if (size > area) {
    chip.pieces.push_back({2 * area, size - area});
  }
  if (size > area) {
    match.info.wiring = board::Wiring::A15;
  }
  match.placements.push_back({chip, file, Evidence::Name});
  name_after(*file, match);
  if (is_image_of_all_chips(file->bytes)) {
    split_into_chips(file, match);
  }
  return match;
}

Match match_intel_hex(const File& file) {
  const auto records = base::parse_intel_hex(base::decode_text(file.bytes), file.path);
  const base::Bytes image = base::image_of(records);
  if (!is_image_of_all_chips(image)) {
    std::ranges::for_each(records, [&](auto& record) { check_is_in_rom(record, file); });
  }
  Contents converted;
  converted.add(file.path, image, file.archive);
  return match_flat_binary(converted.files().front());
}

} // namespace waka::romset
