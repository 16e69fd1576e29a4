#include "play/storage/set_folder.hpp"

#include "history/files.hpp"
#include "host/files.hpp"
#include "play/storage/recent_sets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::play {
namespace {

namespace fs = std::filesystem;

bool is_slot_for(const session::Session& session, const fs::path& file) {
  if (file.extension() != ".state") {
    return false;
  }
  try {
    history::decode_state(host::read_file(file), session.machine(), {session.set().name});
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool was_played_as(const romset::RomSet& set, const fs::path& folder, const fs::path& data) {
  const std::string name = host::to_utf8(folder.filename());
  const auto is_it = [&](const RecentSets::Entry& entry) {
    std::error_code ignored;
    return entry.set == name &&
           fs::equivalent(host::from_utf8(entry.rom), host::from_utf8(set.source), ignored);
  };
  return name == set.former_name &&
         std::ranges::any_of(RecentSets(data / "recent.toml").entries(), is_it);
}

/// A slot says whose it is. A set.toml does not, so it goes only where a slot or the list of recent
/// sets shows that these chips were played under its name.
std::vector<fs::path> files_for(const session::Session& session, const fs::path& folder,
                                const fs::path& data) {
  std::vector<fs::path> files = host::entries_of(folder);
  std::erase_if(files, [&](const fs::path& file) { return !is_slot_for(session, file); });
  std::error_code ignored;
  if (exists(folder / "set.toml", ignored) &&
      (!files.empty() || was_played_as(session.set(), folder, data))) {
    files.push_back(folder / "set.toml");
  }
  return files;
}

} // namespace

fs::path open_set_folder(const session::Session& session, const fs::path& data, Notices& notices) {
  fs::path own = data / "sets" / host::from_utf8(session.set().name);
  if (std::error_code ignored; session.set().source.empty() || exists(own, ignored)) {
    return own;
  }
  for (const fs::path& other : host::entries_of(own.parent_path())) {
    if (const std::vector<fs::path> files = files_for(session, other, data); !files.empty()) {
      notices.attempt([&] {
        host::create_folder(own);
        for (const fs::path& file : files) {
          host::write_file(own / file.filename(), host::read_file(file));
        }
        notices.say(
            fmt::format("Copied what this set saved as {}", host::to_utf8(other.filename())));
      });
      break;
    }
  }
  return own;
}

} // namespace waka::play
