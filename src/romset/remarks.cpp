#include "romset/remarks.hpp"

#include "base/text.hpp"
#include "romset/foreign.hpp"
#include "romset/naming.hpp"
#include "romset/sockets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::romset {
namespace {

/// Whether it has no program of its own, and so is no part of another set.
bool is_stray(const File& file, std::span<const FilePtr> files) {
  return std::ranges::none_of(files, [&](const FilePtr& other) {
    return other.get() != &file && stem_of(other->name) == stem_of(file.name) &&
           (socket_in_name(other->name) == "6e" || socket_in_name(other->name) == "6f");
  });
}

/// The chip whose place `file` might have had, or null.
const Placement* rival_of(const File& file, const Match& match, std::span<const FilePtr> files) {
  const std::string_view socket = socket_in_name(file.name);
  const auto found = std::ranges::find_if(match.placements, [&](const Placement& placement) {
    return placement.file &&
           (file.name == placement.chip.name || file.name == placement.file->name ||
            (!socket.empty() && placement.is_own() &&
             socket == socket_in_name(placement.file->name) &&
             file.folder() == placement.file->folder() && is_stray(file, files)));
  });
  return found == match.placements.end() ? nullptr : &*found;
}

std::string and_more(std::size_t count) {
  return count > 1 ? fmt::format(" (and {} more like it)", count - 1) : "";
}

std::string passed_over(const File& file, std::size_t count, const File& used) {
  return fmt::format("passed over {}{} for {}; {}", base::printable(file.path), and_more(count),
                     base::printable(used.path),
                     file.size == used.size ? "to run it, put it in that file's place"
                                            : fmt::format("it has {} bytes, and the chip has {}",
                                                          file.size, used.size));
}

} // namespace

void remark_on_passed_over(Match& match, std::span<const FilePtr> files,
                           const Catalogue& catalogue) {
  std::vector<FilePtr> chips;
  std::vector<FilePtr> patches;
  for (const FilePtr& file : files) {
    const bool beside = std::ranges::any_of(match.placements, [&](const Placement& placement) {
      return placement.is_own() && placement.file->folder() == file->folder();
    });
    if (beside && (file->name == way_to_parent || file->name == symbols_of_export)) {
      (file->name == way_to_parent ? match.way_to_parent : match.symbols_of_export) = file;
    } else if (is_patch(file->name, file->bytes) && !match.uses(*file)) {
      patches.push_back(file);
    } else if (!file->is_packed() && !catalogue.knows(file->checksum) && !match.uses(*file) &&
               rival_of(*file, match, files)) {
      chips.push_back(file);
    }
  }
  if (!chips.empty()) {
    match.remarks.push_back(
        passed_over(*chips.front(), chips.size(), *rival_of(*chips.front(), match, files)->file));
  }
  if (!patches.empty()) {
    match.remarks.push_back(
        fmt::format("passed over the patch {}{}; to apply it, give it with --patch",
                    base::printable(patches.front()->path), and_more(patches.size())));
  }
}

void remark_on_other_programs(Match& match, const File& used, std::span<const FilePtr> others) {
  const auto other = std::ranges::find_if(
      others, [&](const FilePtr& file) { return stem_of(file->name) != stem_of(used.name); });
  if (other != others.end()) {
    match.remarks.push_back(fmt::format("passed over {} for {}; name it to run it",
                                        base::printable((*other)->path),
                                        base::printable(used.path)));
  }
}

void remark_on_overdumps(Match& match) {
  const auto first = std::ranges::find_if(match.placements, [](auto& p) { return !!p.whole; });
  if (first != match.placements.end()) {
    const auto count = std::ranges::count_if(match.placements, [](auto& p) { return !!p.whole; });
    match.remarks.push_back(
        fmt::format("{}{} is overdumped or padded; the first {} of its {} bytes are used",
                    base::printable(first->whole->path), and_more(static_cast<std::size_t>(count)),
                    first->file->size, first->whole->size));
  }
}

void remark_on_replaced(Match& match) {
  for (const Placement& placement : match.placements) {
    if (placement.borrowed && placement.misfit) {
      match.remarks.push_back(passed_over(*placement.misfit, 1, *placement.file));
    }
  }
}

} // namespace waka::romset
