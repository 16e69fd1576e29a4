#include "host/loader/set_library.hpp"

#include "host/files.hpp"
#include "host/loader/scan.hpp"
#include "romset/identify.hpp"
#include "romset/remarks.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace waka::host {

namespace fs = std::filesystem;

SetLibrary::SetLibrary(std::vector<fs::path> folders, const romset::Catalogue& catalogue)
    : unlisted_(std::move(folders)), catalogue_(&catalogue) {}

std::vector<fs::path> SetLibrary::find(const std::string& name) {
  std::set<fs::path> listed;
  for (const fs::path& folder : std::exchange(unlisted_, {})) {
    std::error_code error;
    if (!listed.insert(fs::canonical(folder, error)).second) {
      continue;
    }
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
      entries.push_back(*entry);
    }
    std::ranges::partition(
        entries, [&](const fs::directory_entry& entry) { return entry.is_directory(error); });
    for (const fs::directory_entry& entry : entries) {
      by_name_[romset::set_name_of(to_utf8(entry.path()))].push_back(entry.path());
    }
  }
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? std::vector<fs::path>() : found->second;
}

std::vector<std::string> SetLibrary::complete(romset::Match& match, const fs::path& source) {
  std::vector<std::string> lenders;
  if (!match.info.parent.empty()) {
    lenders.push_back(match.info.parent);
  }
  for (const romset::Placement& placement : match.placements) {
    if (!placement.file) {
      std::ranges::copy(usual_holders(placement.chip, match.info, *catalogue_),
                        std::back_inserter(lenders));
    }
  }
  std::vector<std::string> problems;
  std::set<std::string> asked;
  for (const std::string& lender : lenders) {
    if (match.is_complete() || !asked.insert(lender).second) {
      continue;
    }
    for (const fs::path& path : find(lender)) {
      std::error_code ignored;
      if (!fs::equivalent(path, source, ignored)) {
        const romset::Contents& contents = contents_of(path);
        borrow(match, contents.files(), *catalogue_,
               lender == match.info.parent ? romset::Evidence::OtherName
                                           : romset::Evidence::Checksum);
        std::ranges::copy(contents.problems(), std::back_inserter(problems));
      }
    }
  }
  remark_on_replaced(match);
  return match.is_complete() ? std::vector<std::string>() : problems;
}

const romset::Contents& SetLibrary::contents_of(const fs::path& path) {
  const auto [entry, is_new] = opened_.try_emplace(path);
  if (is_new) {
    try {
      entry->second = scan(path, *catalogue_);
    } catch (const InputError& error) {
      entry->second.add_problem(error.what());
    }
  }
  return entry->second;
}

} // namespace waka::host
