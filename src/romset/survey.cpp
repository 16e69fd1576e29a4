#include "romset/survey.hpp"

#include "base/text.hpp"
#include "romset/assemble.hpp"
#include "romset/homebrew.hpp"
#include "romset/naming.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace waka::romset {
namespace {

/// From the likeliest to the least likely.
enum class Standing : u8 { Exact, Named, SomeProgram, Homebrew, SomeGraphics, Absent };

Standing standing_of(const Match& match) {
  const auto all_on = [&](Evidence least) {
    return std::ranges::all_of(match.placements, [&](auto& p) { return p.evidence >= least; });
  };
  const auto has_some = [&](Region region) {
    return std::ranges::any_of(match.placements, [&](const Placement& p) {
      return (p.file || p.misfit) && p.chip.region == region;
    });
  };
  if (match.homebrew) {
    return Standing::Homebrew;
  }
  if (all_on(Evidence::OtherName)) {
    return all_on(Evidence::Checksum) ? Standing::Exact : Standing::Named;
  }
  if (has_some(Region::Program)) {
    return Standing::SomeProgram;
  }
  return has_some(Region::Graphics) ? Standing::SomeGraphics : Standing::Absent;
}

/// Lower is likelier.
using Rank = std::tuple<Standing, bool, int, bool>;

/// Among whole sets the name decides, and among partial ones the evidence.
Rank rank_of(const Match& match, std::string_view hint) {
  const Standing standing = standing_of(match);
  int evidence = 0;
  for (const Placement& placement : match.placements) {
    evidence += static_cast<int>(placement.evidence);
  }
  const bool unhinted = match.info.name != hint;
  return {standing, standing <= Standing::Named && unhinted,
          standing == Standing::Exact ? 0 : -evidence, unhinted};
}

/// Whether a match rests on a chip of a game that this board cannot run.
bool is_other_game(const Match& match, const Catalogue& catalogue) {
  return std::ranges::any_of(match.placements, [&](const Placement& placement) {
    const auto games = catalogue.other_games();
    return placement.file &&
           std::ranges::find(games, placement.file->checksum, &OtherGame::checksum) != games.end();
  });
}

/// Whether chips that only have the names of an encrypted set hold plain code. A program must feed
/// the watchdog, and the cipher hides that instruction.
bool is_plain_code(const Match& match) {
  const auto feeds_watchdog = [&](bool encrypted) {
    board::Chips chips;
    for (const Placement& placement : match.placements) {
      if (placement.file) {
        insert_chip(chips, placement.chip, encrypted, placement.file->bytes);
      }
    }
    return base::text_of(chips.program).find("\x32\xC0\x50") != std::string_view::npos;
  };
  return match.info.encrypted && origin_of(match) == Origin::Homebrew && feeds_watchdog(false) &&
         !feeds_watchdog(true);
}

} // namespace

std::vector<Match> rank_sets(std::span<const FilePtr> files, const Catalogue& catalogue,
                             std::string_view hint) {
  std::vector<Match> matches = match_homebrews(files, catalogue);
  for (const KnownSet& set : catalogue.sets()) {
    matches.push_back(match_set(set, files, catalogue));
  }
  std::multimap<Rank, Match> by_rank; // Equals stay in the catalogue's order.
  for (Match& match : matches) {
    if (standing_of(match) != Standing::Absent && !is_other_game(match, catalogue) &&
        !is_plain_code(match)) {
      const Rank rank = rank_of(match, hint);
      by_rank.emplace(rank, std::move(match));
    }
  }
  matches.clear();
  for (auto& ranked : by_rank) {
    matches.push_back(std::move(ranked.second));
  }
  return matches;
}

std::vector<Match> drop_lookalikes(std::vector<Match> ranked) {
  std::vector<Match> kept;
  std::set<u32> explained;
  for (Match& match : ranked) {
    bool keep = standing_of(match) == Standing::Exact;
    std::vector<u32> checksums;
    for (const Placement& placement : match.placements) {
      if (const FilePtr& file = placement.found()) {
        checksums.push_back(file->checksum);
        const bool telling = placement.chip.region <= Region::Graphics &&
                             (match.homebrew || placement.evidence != Evidence::Socket);
        keep = keep || (telling && !explained.contains(file->checksum));
      }
    }
    if (keep) {
      explained.insert(checksums.begin(), checksums.end());
      kept.push_back(std::move(match));
    }
  }
  return kept;
}

} // namespace waka::romset
