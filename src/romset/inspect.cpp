#include "romset/inspect.hpp"

#include "base/archive_format.hpp"
#include "romset/foreign.hpp"
#include "romset/homebrew.hpp"
#include "romset/library.hpp"
#include "romset/scan.hpp"
#include "romset/sockets.hpp"

#include <algorithm>

namespace waka::romset {
namespace {

namespace fs = std::filesystem;

/// Judges a lone file as a whole program. `start` is its first bytes, or all of them.
void judge_flat_binary(Identification& identified, const FilePtr& file, std::span<const u8> start) {
  if (auto machine = for_another_machine(*file, start)) {
    identified.problems.push_back(*machine);
  } else if (auto document = not_a_program(*file, start)) {
    identified.problems.push_back(*document);
  } else {
    identified.sets = {match_flat_binary(file)};
  }
}

/// Judges paths on the disk, and completes their sets from the neighbours.
class Inspector {
public:
  Inspector(std::string set, std::span<const fs::path> folders, const Catalogue& catalogue)
      : set_(std::move(set)), folders_(folders), catalogue_(&catalogue) {}

  Identification inspect(const fs::path& path) const {
    const Contents contents = scan(path, *catalogue_);
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored)) {
      const base::Bytes start = read_start(path, limit::chip_size);
      if (!base::starts_like_archive(start) && contents.files().size() == 1) {
        return inspect_lone_file(path, contents.files().front(), start);
      }
    }
    return completed(identify(contents, {path, set_}, *catalogue_));
  }

private:
  Identification inspect_lone_file(const fs::path& path, const FilePtr& file,
                                   std::span<const u8> start) const {
    const bool known = catalogue_->knows(file->checksum);
    if (known || !socket_in_name(file->name).empty() || has_name_of_chip(*file)) {
      const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
      Identification identified = inspect_around(folder, *file, Reach::LooseFiles);
      if (!identified.playable()) {
        identified = inspect_deeper(folder, *file, std::move(identified));
      }
      if (known || identified.sets.empty() || has_company(identified.sets.front())) {
        return identified;
      }
    }
    Identification identified{.source = path};
    judge_flat_binary(identified, file, start);
    return identified;
  }

  Identification inspect_around(const fs::path& folder, const File& chip, Reach reach) const {
    return completed(
        identify(scan(folder, *catalogue_, reach), {folder, set_, &chip}, *catalogue_));
  }

  /// The chip may lie in a home folder, so what is below it is only a second try.
  Identification inspect_deeper(const fs::path& folder, const File& chip,
                                Identification shallow) const {
    try {
      Identification deep = inspect_around(folder, chip, Reach::SubfoldersAndArchives);
      return deep.playable() && deep.playable()->uses(chip) ? deep : shallow;
    } catch (const LimitError&) {
      return shallow;
    }
  }

  bool has_name_of_chip(const File& file) const {
    return file.name.ends_with(".3m") ||
           std::ranges::any_of(catalogue_->sets(), [&](const KnownSet& set) {
             return std::ranges::any_of(set.chips, [&](const Chip& chip) {
               return chip.name == file.name && chip.size == file.size;
             });
           });
  }

  static bool has_company(const Match& match) {
    return std::ranges::count_if(match.placements, &Placement::is_own) > 1;
  }

  Identification completed(Identification identified) const {
    const fs::path& source = identified.source;
    const fs::path inside = fs::absolute(source / "").lexically_normal().parent_path();
    const fs::path beside = inside.parent_path();
    std::vector<fs::path> folders{inside, beside};
    if (catalogue_->find(set_name_of(beside)) != nullptr) {
      folders.push_back(beside.parent_path()); // An unpacked merged set: puckman/pacman/.
    }
    folders.insert(folders.end(), folders_.begin(), folders_.end());
    Library library(std::move(folders), *catalogue_);
    for (Match& match : identified.sets) {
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
  const Catalogue* catalogue_;
};

} // namespace

Identification inspect(const fs::path& path, const std::string& set,
                       std::span<const fs::path> folders, const Catalogue& catalogue) {
  try {
    return Inspector(set, folders, catalogue).inspect(path);
  } catch (const InputError& error) {
    return {.source = path, .problems = {error.what()}};
  }
}

} // namespace waka::romset
