#include "romset/verdict.hpp"

#include "host/text.hpp"
#include "romset/foreign.hpp"
#include "romset/homebrew.hpp"
#include "romset/scan.hpp"
#include "romset/survey.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::romset {
namespace {

/// For files among which no set was found.
void judge_strangers(Verdict& verdict, std::span<const FilePtr> files, const Catalogue& catalogue) {
  std::vector<FilePtr> binaries;
  for (const FilePtr& file : files) {
    if (const auto machine = for_another_machine(*file, file->bytes)) {
      verdict.problems.push_back(*machine);
      return;
    }
    if (!not_a_program(*file, file->bytes)) {
      binaries.push_back(file);
    }
  }
  if (verdict.problems.empty() && binaries.size() == 1 && !catalogue.knows(binaries[0]->checksum) &&
      (binaries[0]->name.ends_with(".bin") || binaries[0]->name.ends_with(".rom"))) {
    verdict.sets = {match_flat_binary(binaries[0])};
  }
}

std::string lacks_set(const std::string& name, const std::string& set, std::vector<Match> ranked) {
  std::vector<std::string> names;
  for (const Match& match : drop_lookalikes(std::move(ranked))) {
    names.push_back(match.info.name);
  }
  return fmt::format("{} has no set called {}; it has {}", name, host::printable(set),
                     host::join_choices(names, "and"));
}

/// Leaves all if none has it: it may be a chip that no set needs, like 3M.
void keep_sets_with(const File& chip, std::vector<Match>& matches) {
  const auto lacks_chip = [&](const Match& match) { return !match.uses(chip); };
  if (!std::ranges::all_of(matches, lacks_chip)) {
    std::erase_if(matches, lacks_chip);
  }
}

} // namespace

const Match* Verdict::playable() const {
  const auto found = std::ranges::find_if(sets, &Match::is_complete);
  return found == sets.end() ? nullptr : &*found;
}

Verdict judge(const Contents& contents, const Question& question, const Catalogue& catalogue) {
  const std::string hint = set_name_of(question.source);
  const std::string set = host::to_lower(question.set);
  std::vector<Match> ranked = rank_sets(contents.files(), catalogue, hint);
  if (question.chip && set.empty()) {
    keep_sets_with(*question.chip, ranked);
  }
  const std::string shown = host::printable(host::to_utf8(question.source));
  Verdict verdict{.source = question.source,
                  .problems = {contents.problems().begin(), contents.problems().end()}};
  const auto wanted = std::ranges::find_if(ranked, [&](const Match& match) {
    return match.info.name == set || (match.homebrew && host::to_lower(match.info.title) == set);
  });
  if (set.empty() || ranked.empty()) {
    verdict.sets = drop_lookalikes(std::move(ranked));
  } else if (wanted != ranked.end()) {
    verdict.sets = {*wanted};
  } else {
    verdict.problems.push_back(lacks_set(shown, set, std::move(ranked)));
  }
  const OtherGame* other = find_other_game(contents.files(), hint, catalogue);
  if (other && set.empty() && !verdict.playable()) {
    verdict.sets.clear();
    verdict.problems.push_back(describe_other_game(shown, *other));
  }
  if (verdict.sets.empty() && verdict.problems.empty() && set.empty()) {
    judge_strangers(verdict, contents.files(), catalogue);
  }
  if (verdict.sets.empty() && verdict.problems.empty()) {
    verdict.problems.push_back(fmt::format(
        "{} holds no program for the Pac-Man board: no file has a known checksum, or a name that "
        "ends in a socket, such as game.6e",
        shown));
  }
  return verdict;
}

} // namespace waka::romset
