#include "romset/explain.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::romset {
namespace {

/// Names like `5e` are anybody's, and do not show which set was meant.
bool is_only_a_guess(const Match& match) {
  return std::ranges::none_of(match.placements, [](const Placement& p) {
    return p.chip.region == Region::Program
               ? p.found() && !p.borrowed
               : p.chip.region == Region::Graphics && p.is_own() && !p.is_changed();
  });
}

} // namespace

std::string describe_missing(const Placement& placement, const SetInfo& set,
                             const Catalogue& catalogue) {
  const Chip& chip = placement.chip;
  std::string text =
      fmt::format("{} ({}, {} bytes", base::printable(chip.name), name_of(chip.region), chip.size);
  text += chip.checksum ? fmt::format(", CRC {:08x})", *chip.checksum) : ")";
  if (const FilePtr& file = placement.misfit;
      file && file->size > chip.size && file->size % chip.size == 0) {
    return text +
           fmt::format(": {} has {} bytes, as if it were {} chips; `split -b {}` separates them",
                       base::printable(file->path), file->size, file->size / chip.size, chip.size);
  }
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
  if (!found.sets.empty() && is_only_a_guess(found.sets.front())) {
    text += fmt::format(
        "{} holds graphics, but no program that waka can place. Name the program's files after "
        "their sockets, as game.6e to game.6j, or after their addresses, as 0000.bin and 8000.bin",
        base::printable(found.source));
  } else if (!found.sets.empty()) {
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
