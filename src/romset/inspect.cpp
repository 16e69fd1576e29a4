#include "romset/inspect.hpp"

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
void judge_flat_binary(Verdict& verdict, const FilePtr& file, std::span<const u8> start) {
  if (auto machine = for_another_machine(*file, start)) {
    verdict.problems.push_back(*machine);
  } else if (auto document = not_a_program(*file, start)) {
    verdict.problems.push_back(*document);
  } else {
    verdict.sets = {match_flat_binary(file)};
  }
}

/// Judges paths on the disk, and completes their sets from the neighbours.
class Inspector {
public:
  Inspector(std::string set, std::span<const fs::path> folders, const Catalogue& catalogue)
      : set_(std::move(set)), folders_(folders), catalogue_(&catalogue) {}

  Verdict inspect(const fs::path& path) const {
    const Contents contents = scan(path, *catalogue_);
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored)) {
      const host::Bytes start = read_start(path, limit::chip_size);
      if (!host::starts_like_archive(start) && contents.files().size() == 1) {
        return inspect_lone_file(path, contents.files().front(), start);
      }
    }
    return completed(judge(contents, {path, set_}, *catalogue_));
  }

private:
  Verdict inspect_lone_file(const fs::path& path, const FilePtr& file,
                            std::span<const u8> start) const {
    const bool known = catalogue_->knows(file->checksum);
    if (known || !socket_in_name(file->name).empty() || has_name_of_chip(*file)) {
      const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
      Verdict verdict = inspect_around(folder, *file, Reach::LooseFiles);
      if (!verdict.playable()) {
        verdict = inspect_deeper(folder, *file, std::move(verdict));
      }
      if (known || verdict.sets.empty() || has_company(verdict.sets.front())) {
        return verdict;
      }
    }
    Verdict verdict{.source = path};
    judge_flat_binary(verdict, file, start);
    return verdict;
  }

  Verdict inspect_around(const fs::path& folder, const File& chip, Reach reach) const {
    return completed(judge(scan(folder, *catalogue_, reach), {folder, set_, &chip}, *catalogue_));
  }

  /// The chip may lie in a home folder, so what is below it is only a second try.
  Verdict inspect_deeper(const fs::path& folder, const File& chip, Verdict shallow) const {
    try {
      Verdict deep = inspect_around(folder, chip, Reach::SubfoldersAndArchives);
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

  Verdict completed(Verdict verdict) const {
    const fs::path& source = verdict.source;
    const fs::path inside = fs::absolute(source / "").lexically_normal().parent_path();
    const fs::path beside = inside.parent_path();
    std::vector<fs::path> folders{inside, beside};
    if (catalogue_->find(set_name_of(beside)) != nullptr) {
      folders.push_back(beside.parent_path()); // An unpacked merged set: puckman/pacman/.
    }
    folders.insert(folders.end(), folders_.begin(), folders_.end());
    Library library(std::move(folders), *catalogue_);
    for (Match& match : verdict.sets) {
      for (std::string& problem : library.complete(match, source)) {
        if (std::ranges::find(verdict.problems, problem) == verdict.problems.end()) {
          verdict.problems.push_back(std::move(problem));
        }
      }
    }
    return verdict;
  }

  std::string set_;
  std::span<const fs::path> folders_;
  const Catalogue* catalogue_;
};

} // namespace

Verdict inspect(const fs::path& path, const std::string& set, std::span<const fs::path> folders,
                const Catalogue& catalogue) {
  try {
    return Inspector(set, folders, catalogue).inspect(path);
  } catch (const InputError& error) {
    return {.source = path, .problems = {error.what()}};
  }
}

} // namespace waka::romset
