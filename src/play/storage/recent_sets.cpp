#include "play/storage/recent_sets.hpp"

#include "host/files.hpp"
#include "host/folder_lock.hpp"
#include "play/storage/toml_file.hpp"

#include <algorithm>
#include <utility>

namespace waka::play {

RecentSets::RecentSets(std::filesystem::path file) : file_(std::move(file)) {
  read_each(file_, [&](const TomlEntry& line) {
    const auto* parts = std::get_if<Strings>(&line.value);
    if (parts && parts->size() == 3) {
      entries_.push_back({parts->at(0), parts->at(1), parts->at(2)});
    }
  });
}

void RecentSets::add(const Entry& entry) {
  if (!entries_.empty() && entries_.front() == entry) {
    return;
  }
  const host::FolderLock lock(file_.parent_path());
  entries_ = RecentSets(file_).entries_; // Another window may have added to them.
  std::erase(entries_, entry);
  entries_.insert(entries_.begin(), entry);
  entries_.resize(std::min(entries_.size(), capacity));

  std::vector<TomlEntry> lines;
  lines.reserve(entries_.size());
  for (const Entry& recent : entries_) {
    lines.push_back(
        {"recent", std::to_string(lines.size()), Strings{recent.title, recent.rom, recent.set}});
  }
  host::write_file(file_, toml_text(lines));
}

} // namespace waka::play
