#include "romset/match.hpp"

#include "base/archive_format.hpp"
#include "base/text.hpp"
#include "romset/overdump.hpp"
#include "romset/sockets.hpp"

#include <algorithm>
#include <tuple>

namespace waka::romset {
namespace {

/// In the same folder, or where the archive that holds `original` would be unpacked.
bool lies_beside(const File& file, const File& original) {
  if (file.is_packed() || !original.is_packed()) {
    return file.folder() == original.folder();
  }
  const std::string archive = base::to_lower(original.archive);
  const std::string folder = base::to_lower(file.folder());
  const std::string inside = base::to_lower(original.folder()).substr(archive.size() + 1);
  return folder == archive.substr(0, archive.rfind('/') + 1) + inside ||
         folder == std::string(base::without_archive_extension(archive)) + '/' + inside;
}

/// Judges files as candidates for one chip.
class ChipFinder {
public:
  ChipFinder(const Chip& chip, const SetInfo& set, const Catalogue& catalogue)
      : chip_(&chip), set_(&set), catalogue_(&catalogue), socket_(socket_of(chip, set.wiring)) {}

  /// Leaves `placement` alone unless a file has at least the evidence `least`.
  void place(Placement& placement, std::span<const FilePtr> files, Evidence least) const {
    FilePtr best;
    for (const FilePtr& file : files) {
      if (file->size == chip_->size && evidence_of(*file) >= least &&
          (!best || merit_of(*file) > merit_of(*best))) {
        best = file;
      }
    }
    if (best) {
      const FilePtr edited = edited_copy_of(*best, files);
      placement.file = edited && least < Evidence::Checksum ? edited : best;
      placement.evidence = evidence_of(*placement.file);
    }
  }

  /// Takes a longer file that has the chip's name; or its socket's, if the checksum then agrees.
  void place_overdump(Placement& placement, std::span<const FilePtr> files) const {
    for (const FilePtr& file : files) {
      if (file->size <= chip_->size || catalogue_->knows(file->checksum) ||
          evidence_of(*file) == Evidence::None) {
        continue;
      }
      const FilePtr chip = chip_in_overdump(*file, chip_->size);
      if (chip && evidence_of(*chip) >= Evidence::Name && evidence_of(*chip) > placement.evidence) {
        placement.file = chip;
        placement.whole = file;
        placement.evidence = evidence_of(*chip);
      }
    }
  }

private:
  Evidence evidence_of(const File& file) const {
    if (file.checksum == chip_->checksum) {
      return Evidence::Checksum;
    }
    if (file.name == chip_->name) {
      return Evidence::Name;
    }
    if (catalogue_->knows(file.checksum) || !chip_->checksum) {
      return Evidence::None;
    }
    const auto names = catalogue_->names_of(*chip_->checksum);
    if (std::ranges::find(names, file.name) != names.end()) {
      return Evidence::OtherName;
    }
    return !socket_.empty() && socket_in_name(file.name) == socket_ ? Evidence::Socket
                                                                    : Evidence::None;
  }

  /// A merged archive keeps each clone in a folder of its name, and the parent at the top.
  std::tuple<Evidence, bool, bool, std::ptrdiff_t> merit_of(const File& file) const {
    const std::string folder = '/' + base::to_lower(file.folder());
    return {evidence_of(file), file.name == chip_->name, folder.ends_with('/' + set_->name + '/'),
            -std::ranges::count(folder, '/')};
  }

  /// Someone who edits pacman.6e and keeps pacman.6e.old or pacman.zip beside it wants to run the
  /// edit.
  FilePtr edited_copy_of(const File& original, std::span<const FilePtr> files) const {
    const auto found = std::ranges::find_if(files, [&](const FilePtr& file) {
      return file->name == chip_->name && file->size == chip_->size &&
             lies_beside(*file, original) && !catalogue_->knows(file->checksum);
    });
    return found == files.end() ? nullptr : *found;
  }

  const Chip* chip_;
  const SetInfo* set_;
  const Catalogue* catalogue_;
  std::string_view socket_;
};

/// One bootleg calls a program chip `7f`, which to everyone else is the palette.
bool is_for_another_region(const File& file, Region region) {
  const auto socket = std::ranges::find(main_sockets, socket_in_name(file.name), &Socket::name);
  return socket != main_sockets.end() && socket->region != region &&
         socket->piece.length == file.size;
}

void fill_gaps(Match& match, std::span<const FilePtr> files, const Catalogue& catalogue,
               Evidence least, bool borrowed) {
  for (Placement& placement : match.placements) {
    if (!placement.file) {
      ChipFinder(placement.chip, match.info, catalogue).place(placement, files, least);
      placement.borrowed = borrowed && placement.file;
    }
  }
}

} // namespace

bool Match::is_complete() const {
  return std::ranges::all_of(placements, [](const Placement& p) { return p.file != nullptr; });
}

bool Match::uses(const File& file) const {
  return std::ranges::any_of(placements, [&](const Placement& placement) {
    return placement.file && (placement.file->checksum == file.checksum ||
                              placement.found()->checksum == file.checksum);
  });
}

Match match_set(const KnownSet& set, std::span<const FilePtr> files, const Catalogue& catalogue) {
  Match match{.info = set.info};
  for (const Chip& chip : set.chips) {
    match.placements.push_back({chip});
  }
  fill_gaps(match, files, catalogue, Evidence::OtherName, false);
  for (Placement& placement : match.placements) {
    if (!placement.file) {
      ChipFinder(placement.chip, match.info, catalogue).place_overdump(placement, files);
    }
  }
  if (std::ranges::any_of(match.placements, [](const Placement& placement) {
        return placement.file && placement.chip.region == Region::Program;
      })) {
    fill_gaps(match, files, catalogue, Evidence::Socket, false);
  }
  for (Placement& placement : match.placements) {
    const auto named = std::ranges::find(files, placement.chip.name, &File::name);
    if (!placement.file && named != files.end() &&
        !is_for_another_region(**named, placement.chip.region)) {
      placement.misfit = *named;
    }
  }
  return match;
}

void borrow(Match& match, std::span<const FilePtr> files, const Catalogue& catalogue,
            Evidence least) {
  fill_gaps(match, files, catalogue, least, true);
  // A parent's chip may share a name with the clone's that replaces it.
  for (Placement& placement : match.placements) {
    if (placement.borrowed && placement.is_changed() && catalogue.knows(placement.file->checksum)) {
      placement = {.chip = placement.chip, .misfit = placement.misfit};
    }
  }
}

} // namespace waka::romset
