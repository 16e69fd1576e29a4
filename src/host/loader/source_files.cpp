#include "host/loader/source_files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/files.hpp"

#include <algorithm>
#include <cctype>
#include <chrono>
#include <set>

namespace waka::host {
namespace {

constexpr std::size_t largest_source = 16 << 20;

/// A copy or a checkout writes a folder's files in any order, within a moment.
constexpr std::chrono::milliseconds moment_of_copying{250};

/// SDCC's records have `_` for what cannot be in a symbol, and no ending for a file of assembly.
std::string as_recorded(std::filesystem::path file) {
  std::string name = to_utf8(file.extension() == ".asm" ? file.replace_extension(".s") : file);
  std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

/// Where the files of one map are looked for.
class SourceFinder {
public:
  explicit SourceFinder(const std::filesystem::path& folder)
      : folders_{folder, folder.parent_path(), place_on_disk(".")} {
    for (const auto& root : {folder, folder.parent_path()}) {
      list(root, 0);
      list(root / "src", 4);
    }
  }

  /// Empty if there is none.
  std::filesystem::path find(const std::filesystem::path& name) const {
    std::error_code ignored;
    for (const std::filesystem::path& folder : folders_) {
      if (is_regular_file(folder / name, ignored)) {
        return folder / name;
      }
    }
    const auto [first, last] = listed_.equal_range(as_recorded(name.filename()));
    return first != last && std::next(first) == last ? first->second : std::filesystem::path();
  }

private:
  void list(const std::filesystem::path& folder, int depth) {
    if (!seen_.insert(folder).second) {
      return;
    }
    std::error_code ignored;
    for (const std::filesystem::path& entry : entries_of(folder)) {
      if (is_regular_file(entry, ignored)) {
        listed_.emplace(as_recorded(entry.filename()), entry);
      } else if (depth > 0) {
        list(entry, depth - 1);
      }
    }
  }

  std::vector<std::filesystem::path> folders_;
  std::set<std::filesystem::path> seen_;
  std::multimap<std::string, std::filesystem::path> listed_;
};

bool was_changed(const symbols::SourceFile& file, base::Bytes bytes,
                 const std::filesystem::path& map_file) {
  if (file.checksum) {
    std::erase(bytes, '\r');
    return base::crc32_of(bytes) != *file.checksum;
  }
  std::error_code failed;
  const auto built = last_write_time(map_file, failed);
  return !failed && last_write_time(from_utf8(file.path), failed) > built + moment_of_copying;
}

} // namespace

void read_sources(symbols::SourceMap& map, const std::filesystem::path& map_file) {
  const SourceFinder finder(place_on_disk(map_file).parent_path());
  for (std::size_t number = 0; number < map.files().size(); ++number) {
    symbols::SourceFile& file = map.file(number);
    const std::filesystem::path path = finder.find(from_utf8(file.name));
    if (path.empty()) {
      continue;
    }
    if (path.filename() != from_utf8(file.name).filename()) {
      file.name = to_utf8(path.filename());
    }
    try {
      base::Bytes bytes = read_file(path, largest_source);
      file.set_text(base::decode_text(bytes));
      file.path = to_utf8(place_on_disk(path));
      if (was_changed(file, std::move(bytes), map_file)) {
        file.state = symbols::SourceFile::State::Newer;
      }
    } catch (const InputError& error) {
      file.why_missing = error.what();
    }
  }
}

} // namespace waka::host
