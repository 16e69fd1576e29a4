#include "host/loader/load_set.hpp"

#include "base/text.hpp"
#include "host/files.hpp"
#include "host/loader/inspect.hpp"
#include "host/loader/scan.hpp"
#include "host/loader/set_library.hpp"
#include "host/user_folders.hpp"
#include "patch/share.hpp"
#include "romset/assemble.hpp"
#include "romset/explain.hpp"
#include "romset/foreign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace waka::host {
namespace {

namespace fs = std::filesystem;

const std::string& subject_of(const SetRequest& request) {
  return request.rom.empty() ? request.set : request.rom;
}

bool wants_bundled_game(const SetRequest& request) {
  const auto allows = [](const std::string& name) {
    std::error_code unknown;
    return name.empty() || name == "glimmer" ||
           (base::to_lower(name) == "glimmer" && !fs::exists(from_utf8(name), unknown));
  };
  return allows(request.rom) && allows(request.set);
}

std::string not_found(const SetRequest& request, const std::string& name,
                      const romset::Catalogue& catalogue) {
  if (const romset::OtherGame* other = romset::find_other_game({}, name, catalogue)) {
    return describe_other_game(name, *other);
  }
  std::vector<std::string> places;
  places.reserve(request.folders.size());
  for (const fs::path& folder : request.folders) {
    places.push_back(base::printable(to_utf8(folder)));
  }
  const std::string searched = places.empty() ? "" : " in " + base::join_choices(places);
  if (const romset::KnownSet* set = catalogue.find(name)) {
    return fmt::format("cannot find {}, {}: there is no {}.zip{}. Put your copy there, or give its "
                       "path; waka comes without it",
                       name, set->info.title, name, searched);
  }
  return fmt::format("cannot find {}: it is not a file or a folder, nor the name of a set{}",
                     base::printable(subject_of(request)), searched);
}

/// Whether another set's chips were taken for this one's, as a hack's would be.
bool is_stand_in(const romset::Match& match, const romset::Catalogue& catalogue) {
  return std::ranges::any_of(match.placements, [&](const romset::Placement& placement) {
    return placement.evidence == romset::Evidence::Socket ||
           (placement.is_changed() && catalogue.knows(placement.file->checksum));
  });
}

/// Tries what bears the name, then a merged parent, then whatever else lies in the folders.
romset::Identification look_up(const SetRequest& request, const std::string& name,
                               const romset::Catalogue& catalogue) {
  SetLibrary library(request.folders, catalogue);
  std::optional<romset::Identification> namesake;
  for (const fs::path& path : library.find(name)) {
    romset::Identification identified = inspect(path, request.set, request.folders, catalogue);
    if (identified.playable()) {
      if (namesake && !namesake->sets.empty()) {
        identified.problems.push_back(
            fmt::format("passed over {} for {}, as it is not whole; `waka roms` says why",
                        base::printable(namesake->source), base::printable(identified.source)));
      }
      return identified;
    }
    if (!namesake) {
      namesake = std::move(identified);
    }
  }
  if (const romset::KnownSet* known = catalogue.find(name)) {
    std::vector<fs::path> places = library.find(known->info.parent);
    places.insert(places.end(), request.folders.begin(), request.folders.end());
    for (const fs::path& path : places) {
      romset::Identification identified =
          inspect(path, request.set.empty() ? name : request.set, request.folders, catalogue);
      if (identified.playable() && !is_stand_in(*identified.playable(), catalogue)) {
        return identified;
      }
    }
  }
  return namesake.value_or(
      romset::Identification{.problems = {not_found(request, name, catalogue)}});
}

} // namespace

std::vector<fs::path> search_folders(std::span<const fs::path> configured) {
  std::vector<fs::path> folders(configured.begin(), configured.end());
  folders.emplace_back("roms");
  folders.push_back(data_folder() / "roms");
  return folders;
}

romset::Identification examine_set(const SetRequest& request, const romset::Catalogue& catalogue) {
  const fs::path path = from_utf8(subject_of(request));
  std::error_code ignored;
  if (!request.rom.empty() && (path.has_parent_path() || fs::exists(path, ignored))) {
    return inspect(path, request.set, request.folders, catalogue);
  }
  return look_up(request, romset::set_name_of(to_utf8(path)), catalogue);
}

romset::Identification examine_set(const SetRequest& request) {
  std::error_code absent;
  return wants_bundled_game(request) && !fs::exists(from_utf8(request.rom), absent)
             ? romset::identify_bundled_game()
             : examine_set(request, romset::Catalogue::standard());
}

romset::RomSet load_set(const SetRequest& request) {
  return wants_bundled_game(request) ? romset::bundled_game()
                                     : load_set(request, romset::Catalogue::standard());
}

romset::RomSet load_set(const SetRequest& request, const romset::Catalogue& catalogue) {
  const romset::Identification identified = examine_set(request, catalogue);
  const romset::Match* match = identified.playable();
  if (!match) {
    throw InputError(explain(identified, catalogue));
  }
  romset::RomSet set = assemble(*match);
  set.source = identified.source;
  patch::recall_parent(set);
  if (const auto choice = identified.choice_made(); choice && request.set.empty()) {
    set.warnings.push_back(*choice);
  }
  set.warnings.insert(set.warnings.end(), identified.problems.begin(), identified.problems.end());
  return set;
}

std::vector<InstalledSet> installed_sets(std::span<const fs::path> folders) {
  const romset::Catalogue& catalogue = romset::Catalogue::standard();
  SetLibrary library({folders.begin(), folders.end()}, catalogue);
  std::vector<InstalledSet> installed;
  for (const romset::KnownSet& set : catalogue.sets()) {
    if (const std::vector<fs::path> paths = library.find(set.info.name); !paths.empty()) {
      installed.push_back({set.info.name, set.info.title, paths.front()});
    }
  }
  return installed;
}

} // namespace waka::host
