#include "host/loader/inspect.hpp"

#include "base/archive_format.hpp"
#include "base/text.hpp"
#include "host/files.hpp"
#include "host/loader/scan.hpp"
#include "host/loader/set_library.hpp"
#include "host/loader/unpacker.hpp"
#include "romset/naming.hpp"
#include "romset/sockets.hpp"

#include <algorithm>

namespace waka::host {
namespace {

namespace fs = std::filesystem;

/// Judges paths on the disk, and completes their sets from the neighbours.
class Inspector {
public:
  Inspector(std::string set, std::span<const fs::path> folders, const romset::Catalogue& catalogue)
      : set_(std::move(set)), folders_(folders), catalogue_(&catalogue) {}

  romset::Identification inspect(const fs::path& path) const {
    const romset::Contents contents = scan(path, *catalogue_);
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored) && contents.files().size() == 1) {
      const romset::FilePtr& file = contents.files().front();
      const base::Bytes start = read_start(path, romset::limit::chip_size);
      if (!file->is_packed()) {
        return inspect_lone_file(path, file, start);
      }
      if (base::starts_like_compressed(start) &&
          file->name == base::to_lower(decompressed_name(to_utf8(path.filename())))) {
        return inspect_lone_file(path, file, file->bytes);
      }
    }
    return completed(identify(contents, question_about(path), *catalogue_));
  }

private:
  static fs::path full_path(const fs::path& path) {
    return fs::absolute(path / "").lexically_normal().parent_path();
  }

  romset::Question question_about(const fs::path& path, const romset::File* chip = nullptr) const {
    return {to_utf8(path), set_, chip, to_utf8(full_path(path).filename())};
  }

  romset::Identification inspect_lone_file(const fs::path& path, const romset::FilePtr& file,
                                           std::span<const u8> start) const {
    const bool known = catalogue_->knows(file->checksum);
    if (known || !romset::socket_in_name(file->name).empty() || has_name_of_chip(*file)) {
      const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
      romset::Identification identified =
          completed(identify(scan(folder, *catalogue_, Reach::LooseFiles),
                             question_about(folder, file.get()), *catalogue_));
      if (!identified.playable()) {
        identified = inspect_deeper(folder, *file, std::move(identified));
      }
      if (known || identified.sets.empty() || has_company(identified.sets.front())) {
        return identified;
      }
    }
    return identify_flat_binary(file, start, to_utf8(path));
  }

  /// Whether, with no checksum to go by, a chip was picked from among different files of its name,
  /// or a part of the program from elsewhere has a name unlike the chip's.
  static bool is_medley(const romset::Match& match, const romset::File& chip,
                        const romset::Contents& contents) {
    return std::ranges::any_of(match.placements, [&](const romset::Placement& placement) {
      const romset::FilePtr& used = placement.file;
      return used && used->folder() != chip.folder() &&
             (match.homebrew || placement.is_changed()) &&
             ((placement.chip.region == romset::Region::Program &&
               romset::stem_of(used->name) != romset::stem_of(chip.name)) ||
              std::ranges::any_of(contents.files(), [&](const romset::FilePtr& rival) {
                return rival->name == used->name && rival->checksum != used->checksum;
              }));
    });
  }

  /// The chip may lie in a home folder, so what is below it is only a second try.
  romset::Identification inspect_deeper(const fs::path& folder, const romset::File& chip,
                                        romset::Identification shallow) const {
    try {
      const romset::Contents contents = scan(folder, *catalogue_);
      romset::Identification deep =
          completed(identify(contents, question_about(folder, &chip), *catalogue_));
      const romset::Match* match = deep.playable();
      return match && match->uses(chip) && !is_medley(*match, chip, contents) ? deep : shallow;
    } catch (const romset::LimitError&) {
      return shallow;
    }
  }

  bool has_name_of_chip(const romset::File& file) const {
    return file.name.ends_with(".3m") ||
           std::ranges::any_of(catalogue_->sets(), [&](const romset::KnownSet& set) {
             return std::ranges::any_of(set.chips, [&](const romset::Chip& chip) {
               return chip.name == file.name && chip.size == file.size;
             });
           });
  }

  static bool has_company(const romset::Match& match) {
    return std::ranges::count_if(match.placements, &romset::Placement::is_own) > 1;
  }

  romset::Identification completed(romset::Identification identified) const {
    const fs::path source = from_utf8(identified.source);
    const fs::path inside = full_path(source);
    const fs::path beside = inside.parent_path();
    std::vector<fs::path> folders{inside, beside};
    if (catalogue_->find(romset::set_name_of(to_utf8(beside))) != nullptr) {
      folders.push_back(beside.parent_path()); // An unpacked merged set: puckman/pacman/.
    }
    folders.insert(folders.end(), folders_.begin(), folders_.end());
    SetLibrary library(std::move(folders), *catalogue_);
    for (romset::Match& match : identified.sets) {
      for (std::string& problem : library.complete(match, source)) {
        if (std::ranges::find(identified.problems, problem) == identified.problems.end()) {
          identified.problems.push_back(std::move(problem));
        }
      }
    }
    return identified;
  }

  std::string set_;
  std::span<const fs::path> folders_;
  const romset::Catalogue* catalogue_;
};

} // namespace

romset::Identification inspect(const fs::path& path, const std::string& set,
                               std::span<const fs::path> folders,
                               const romset::Catalogue& catalogue) {
  try {
    return Inspector(set, folders, catalogue).inspect(path);
  } catch (const InputError& error) {
    return {.source = to_utf8(path), .problems = {error.what()}};
  }
}

} // namespace waka::host
