#include "romset/load.hpp"

#include "base/text.hpp"
#include "host/files.hpp"
#include "host/user_folders.hpp"
#include "romset/assemble.hpp"
#include "romset/explain.hpp"
#include "romset/foreign.hpp"
#include "romset/inspect.hpp"
#include "romset/library.hpp"
#include "romset/scan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace waka::romset {
namespace {

namespace fs = std::filesystem;

const std::string& subject_of(const Request& request) {
  return request.rom.empty() ? request.set : request.rom;
}

bool wants_bundled_game(const Request& request) {
  const auto allows = [](const std::string& name) { return name.empty() || name == "glimmer"; };
  return allows(request.rom) && allows(request.set);
}

std::string not_found(const Request& request, const std::string& name, const Catalogue& catalogue) {
  if (const OtherGame* other = find_other_game({}, name, catalogue)) {
    return describe_other_game(name, *other);
  }
  std::vector<std::string> places;
  places.reserve(request.folders.size());
  for (const fs::path& folder : request.folders) {
    places.push_back(base::printable(host::to_utf8(folder)));
  }
  const std::string searched = places.empty() ? "" : " in " + base::join_choices(places);
  if (const KnownSet* set = catalogue.find(name)) {
    return fmt::format("cannot find {}, {}: there is no {}.zip{}. Put your copy there, or give its "
                       "path; waka comes without it",
                       name, set->info.title, name, searched);
  }
  return fmt::format("cannot find {}: it is not a file or a folder, nor the name of a set{}",
                     base::printable(subject_of(request)), searched);
}

/// Whether another set's chips were taken for this one's, as a hack's would be.
bool is_stand_in(const Match& match, const Catalogue& catalogue) {
  return std::ranges::any_of(match.placements, [&](const Placement& placement) {
    return placement.evidence == Evidence::Socket ||
           (placement.is_changed() && catalogue.knows(placement.file->checksum));
  });
}

/// Tries what bears the name, then a merged parent, then whatever else lies in the folders.
Identification look_up(const Request& request, const std::string& name,
                       const Catalogue& catalogue) {
  Library library(request.folders, catalogue);
  std::optional<Identification> namesake;
  for (const fs::path& path : library.find(name)) {
    Identification identified = inspect(path, request.set, request.folders, catalogue);
    if (identified.playable()) {
      return identified;
    }
    if (!namesake) {
      namesake = std::move(identified);
    }
  }
  if (const KnownSet* known = catalogue.find(name)) {
    std::vector<fs::path> places = library.find(known->info.parent);
    places.insert(places.end(), request.folders.begin(), request.folders.end());
    for (const fs::path& path : places) {
      Identification identified =
          inspect(path, request.set.empty() ? name : request.set, request.folders, catalogue);
      if (identified.playable() && !is_stand_in(*identified.playable(), catalogue)) {
        return identified;
      }
    }
  }
  return namesake.value_or(Identification{.problems = {not_found(request, name, catalogue)}});
}

} // namespace

std::vector<fs::path> search_folders(std::span<const fs::path> configured) {
  std::vector<fs::path> folders(configured.begin(), configured.end());
  folders.emplace_back("roms");
  folders.push_back(host::data_folder() / "roms");
  return folders;
}

Identification examine(const Request& request, const Catalogue& catalogue) {
  const fs::path path = host::from_utf8(subject_of(request));
  std::error_code ignored;
  if (!request.rom.empty() && (path.has_parent_path() || fs::exists(path, ignored))) {
    return inspect(path, request.set, request.folders, catalogue);
  }
  return look_up(request, set_name_of(path), catalogue);
}

RomSet load(const Request& request) {
  return wants_bundled_game(request) ? bundled_game() : load(request, Catalogue::standard());
}

RomSet load(const Request& request, const Catalogue& catalogue) {
  const Identification identified = examine(request, catalogue);
  const Match* match = identified.playable();
  if (!match) {
    throw InputError(explain(identified, catalogue));
  }
  RomSet set = assemble(*match);
  set.source = identified.source;
  set.warnings.insert(set.warnings.end(), identified.problems.begin(), identified.problems.end());
  return set;
}

std::vector<InstalledSet> installed_sets(std::span<const fs::path> folders) {
  const Catalogue& catalogue = Catalogue::standard();
  Library library({folders.begin(), folders.end()}, catalogue);
  std::vector<InstalledSet> installed;
  for (const KnownSet& set : catalogue.sets()) {
    if (const std::vector<fs::path> paths = library.find(set.info.name); !paths.empty()) {
      installed.push_back({set.info.name, set.info.title, paths.front()});
    }
  }
  return installed;
}

} // namespace waka::romset
