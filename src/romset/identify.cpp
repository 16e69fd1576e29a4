#include "romset/identify.hpp"

#include "base/archive_format.hpp"
#include "base/intel_hex.hpp"
#include "base/text.hpp"
#include "romset/flat_binary.hpp"
#include "romset/foreign.hpp"
#include "romset/naming.hpp"
#include "romset/remarks.hpp"
#include "romset/sockets.hpp"
#include "romset/survey.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::romset {
namespace {

void judge_intel_hex(Identification& identified, const File& file) {
  try {
    identified.sets = {match_intel_hex(file)};
  } catch (const InputError& error) {
    identified.problems.emplace_back(error.what());
  }
}

/// For files among which no set was found.
void judge_strangers(Identification& identified, std::span<const FilePtr> files,
                     const Catalogue& catalogue) {
  std::vector<FilePtr> binaries;
  std::vector<FilePtr> hex_files;
  for (const FilePtr& file : files) {
    if (const auto machine = for_another_machine(*file, file->bytes)) {
      identified.problems.push_back(*machine);
      return;
    }
    if (base::starts_like_intel_hex(file->bytes)) {
      hex_files.push_back(file);
    } else if (!not_a_program(*file, file->bytes)) {
      binaries.push_back(file);
    }
  }
  if (identified.problems.empty() && binaries.size() == 1 &&
      !catalogue.knows(binaries[0]->checksum) &&
      (binaries[0]->name.ends_with(".bin") || binaries[0]->name.ends_with(".rom"))) {
    identified.sets = {match_flat_binary(binaries[0])};
    remark_on_other_programs(identified.sets[0], *binaries[0], hex_files);
  } else if (hex_files.size() == 1) {
    judge_intel_hex(identified, *hex_files[0]);
    for (Match& match : identified.sets) {
      remark_on_other_programs(match, *hex_files[0], binaries);
    }
  }
}

std::string lacks_set(const std::string& name, const std::string& set, std::vector<Match> ranked) {
  std::vector<std::string> names;
  for (const Match& match : drop_lookalikes(std::move(ranked))) {
    names.push_back(match.is_complete() ? identity_of(match).name : match.info.name);
  }
  return fmt::format("{} has no set called {}; it has {}", name, base::printable(set),
                     base::join_choices(names, "and"));
}

std::optional<Match> find_called(const std::string& name, const std::vector<Match>& ranked) {
  for (const Match& match : ranked) {
    if (match.info.name == name || identity_of(match).name == name ||
        (match.homebrew && base::to_lower(match.info.title) == name)) {
      return match;
    }
  }
  for (Match& match : drop_lookalikes(ranked)) {
    if (answers_to(match, name)) {
      return std::move(match);
    }
  }
  return std::nullopt;
}

/// A chip that is asked for by name takes its socket from the other files that would fit it.
std::vector<FilePtr> without_rivals_of(const File& chip, std::span<const FilePtr> files) {
  const std::string_view socket = socket_in_name(chip.name);
  std::vector<FilePtr> rest(files.begin(), files.end());
  std::erase_if(rest, [&](const FilePtr& file) {
    return !socket.empty() && socket_in_name(file->name) == socket && file->size == chip.size &&
           file->checksum != chip.checksum;
  });
  return rest;
}

/// Whether `other` is only the chosen set as it was before an edit.
bool is_unedited(const Match& other, const Match& chosen) {
  const auto is_shared = [&](const Placement& placement) {
    return placement.chip.region == Region::Program && placement.file &&
           chosen.uses(*placement.file);
  };
  return other.info.name == chosen.info.name ||
         (other.homebrew && !chosen.homebrew && std::ranges::any_of(other.placements, is_shared));
}

/// Leaves all if none has it: it may be a chip that no set needs, like 3M.
void keep_sets_with(const File& chip, std::vector<Match>& matches) {
  const auto lacks_chip = [&](const Match& match) { return !match.uses(chip); };
  if (!std::ranges::all_of(matches, lacks_chip)) {
    std::erase_if(matches, lacks_chip);
  }
}

} // namespace

const Match* Identification::playable() const {
  const auto found = std::ranges::find_if(sets, &Match::is_complete);
  return found == sets.end() ? nullptr : &*found;
}

std::optional<std::string> Identification::choice_made() const {
  std::vector<std::string> names;
  for (const Match& match : sets) {
    if (match.is_complete() && (names.empty() || !is_unedited(match, *playable()))) {
      names.push_back(identity_of(match).name);
    }
  }
  if (names.size() < 2 || names.front() == set_name_of(source)) {
    return std::nullopt;
  }
  return fmt::format(
      "{} holds {} sets, and {} runs; `waka roms` lists them, and --set picks another, such as {}",
      base::printable(source), names.size(), names[0], names[1]);
}

Identification identify(const Contents& contents, const Question& question,
                        const Catalogue& catalogue) {
  const std::string hint = set_name_of(question.source);
  const std::string set = base::to_lower(question.set);
  std::vector<Match> ranked = rank_sets(contents.files(), catalogue, hint);
  if (const File* chip = question.chip;
      chip && std::ranges::none_of(ranked, [&](const Match& match) { return match.uses(*chip); })) {
    ranked = rank_sets(without_rivals_of(*chip, contents.files()), catalogue, hint);
  }
  for (Match& match : ranked) {
    note_place(match, question.folder, catalogue);
  }
  if (question.chip && set.empty()) {
    keep_sets_with(*question.chip, ranked);
  }
  const std::string shown = base::printable(question.source);
  Identification identified{.source = question.source,
                            .problems = {contents.problems().begin(), contents.problems().end()}};
  if (set.empty() || ranked.empty()) {
    identified.sets = drop_lookalikes(std::move(ranked));
  } else if (const std::optional<Match> wanted = find_called(set, ranked)) {
    identified.sets = {*wanted};
  } else {
    identified.problems.push_back(lacks_set(shown, set, std::move(ranked)));
  }
  const OtherGame* other = find_other_game(contents.files(), hint, catalogue);
  if (other && set.empty() && !identified.playable()) {
    identified.sets.clear();
    identified.problems.push_back(describe_other_game(shown, *other));
  }
  if (identified.sets.empty() && identified.problems.empty() && set.empty()) {
    judge_strangers(identified, contents.files(), catalogue);
  }
  if (identified.sets.empty() && identified.problems.empty()) {
    identified.problems.push_back(fmt::format(
        "{} holds no program for the Pac-Man board: no file has a known checksum, or a name that "
        "ends in a socket, such as game.6e",
        shown));
  }
  for (Match& match : identified.sets) {
    remark_on_overdumps(match);
    remark_on_passed_over(match, contents.files(), catalogue);
  }
  return identified;
}

Identification identify_flat_binary(const FilePtr& file, std::span<const u8> start,
                                    std::string source) {
  Identification identified{std::move(source)};
  if (base::starts_like_intel_hex(file->bytes)) {
    judge_intel_hex(identified, *file);
  } else if (auto machine = for_another_machine(*file, start)) {
    identified.problems.push_back(*machine);
  } else if (auto document = not_a_program(*file, start)) {
    identified.problems.push_back(*document);
  } else {
    identified.sets = {match_flat_binary(file)};
  }
  return identified;
}

std::string set_name_of(std::string_view path) {
  const auto parts = base::words(path, "/\\");
  const std::string last = base::to_lower(parts.empty() ? "" : parts.back());
  return std::string(base::without_archive_extension(last));
}

} // namespace waka::romset
