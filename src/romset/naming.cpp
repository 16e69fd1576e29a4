#include "romset/naming.hpp"

#include "base/text.hpp"
#include "romset/identify.hpp"
#include "romset/romset.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::romset {
namespace {

constexpr std::string_view nameless = "homebrew";

std::string safe_stem(std::string_view text) {
  std::string stem;
  for (const char letter : text.substr(0, 32)) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_') {
      stem += letter;
    }
  }
  return stem.empty() ? std::string(nameless) : stem;
}

std::string name_with_checksum(std::string_view stem, u32 checksum) {
  return fmt::format("{}-{:08x}", safe_stem(stem), checksum);
}

/// Of the regions up to `last`.
u32 checksum_of_chips(const Match& match, Region last = Region::Waves) {
  base::Bytes all;
  for (const Placement& placement : match.placements) {
    if (placement.file && placement.chip.region <= last) {
      all.insert(all.end(), placement.file->bytes.begin(), placement.file->bytes.end());
    }
  }
  return base::crc32_of(all);
}

} // namespace

Origin origin_of(const Match& match) {
  const auto is_known_program = [](const Placement& placement) {
    return placement.chip.region == Region::Program && placement.evidence == Evidence::Checksum;
  };
  if (std::ranges::none_of(match.placements, is_known_program)) {
    return Origin::Homebrew;
  }
  return std::ranges::any_of(match.placements, &Placement::is_changed) ? Origin::Hack
                                                                       : Origin::Known;
}

SetInfo identity_of(const Match& match) {
  SetInfo info = match.info;
  const Origin origin = origin_of(match);
  if (origin == Origin::Hack) {
    info.name = name_with_checksum(info.name, checksum_of_chips(match));
  } else if (origin == Origin::Homebrew && !match.place.empty()) {
    info.name = name_with_checksum(match.place, checksum_of_chips(match));
    info.title = base::printable(match.place, 64);
  }
  return info;
}

std::string_view stem_of(std::string_view name) {
  return name.substr(0, std::min(name.rfind('.'), name.rfind("_6e")));
}

void name_after(const File& file, Match& match) {
  match.info.name =
      name_with_checksum(stem_of(file.name), checksum_of_chips(match, Region::Program));
  match.info.title =
      base::printable(stem_of(std::string_view(file.path).substr(file.folder().size())), 64);
}

void note_place(Match& match, std::string_view folder, const Catalogue& catalogue) {
  if (match.homebrew && catalogue.find(lasting_name(match.info.name)) == nullptr) {
    return;
  }
  const auto first = std::ranges::find_if(match.placements, &Placement::is_own);
  std::string place = first == match.placements.end() ? "" : set_name_of(first->file->folder());
  if (place.empty() || place == "..") {
    place = base::to_lower(folder);
  }
  const std::string stem = safe_stem(place);
  const bool says_nothing =
      catalogue.find(stem) != nullptr || stem == nameless || stem == "roms" || stem == "glimmer";
  match.place = says_nothing ? nameless : place;
}

bool answers_to(const Match& match, std::string_view name) {
  const SetInfo identity = identity_of(match);
  return base::to_lower(identity.title) == name ||
         lasting_name(identity.name) == lasting_name(name);
}

std::string lasting_name(std::string_view set) {
  constexpr std::size_t digits = 8;
  const std::size_t dash = set.rfind('-');
  const bool has_checksum = dash != std::string_view::npos && set.size() - dash - 1 == digits &&
                            base::parse_hex(set.substr(dash + 1));
  return std::string(has_checksum ? set.substr(0, dash) : set);
}

} // namespace waka::romset
