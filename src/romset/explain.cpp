#include "romset/explain.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::romset {

std::string describe_missing(const Placement& placement, const SetInfo& set,
                             const Catalogue& catalogue) {
  const Chip& chip = placement.chip;
  std::string text =
      fmt::format("{} ({}, {} bytes", base::printable(chip.name), name_of(chip.region), chip.size);
  text += chip.checksum ? fmt::format(", CRC {:08x})", *chip.checksum) : ")";
  if (placement.misfit) {
    return text + fmt::format(": {} is damaged, as it has {} bytes",
                              base::printable(placement.misfit->path), placement.misfit->size);
  }
  const std::vector<std::string> holders = usual_holders(chip, set, catalogue);
  if (holders.empty()) {
    return text;
  }
  text += fmt::format(": usually in {}.zip", holders.front());
  const std::vector<Chip>& theirs = catalogue.find(holders.front())->chips;
  const std::string& alias = std::ranges::find(theirs, chip.checksum, &Chip::checksum)->name;
  return alias == chip.name ? text : fmt::format("{}, as {}", text, alias);
}

std::string explain(const Identification& found, const Catalogue& catalogue) {
  std::string text;
  for (const std::string& problem : found.problems) {
    text += problem + '\n';
  }
  if (!found.sets.empty()) {
    const Match& match = found.sets.front();
    text += fmt::format("{} holds part of {}, but these chips are missing:\n",
                        base::printable(found.source),
                        match.homebrew ? match.info.title : match.info.name);
    for (const Placement& placement : match.placements) {
      if (!placement.file) {
        text += fmt::format("  {}\n", describe_missing(placement, match.info, catalogue));
      }
    }
    text += "Add them to it, or put the archive that has them beside it.\n";
  }
  return std::string(base::trim(text));
}

} // namespace waka::romset
