#include "host/loader/scan.hpp"

#include "base/archive_format.hpp"
#include "base/text.hpp"
#include "host/file_calls.hpp"
#include "host/loader/unpacker.hpp"
#include "romset/identify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <set>

namespace waka::host {
namespace {

namespace fs = std::filesystem;

InputError unreadable(const fs::path& path, const std::string& cause) {
  return InputError(fmt::format("cannot read {}: {}", base::printable(to_utf8(path)), cause));
}

bool may_be_compressed_chip(std::span<const u8> start) {
  return base::starts_like_compressed(start) && start.size() <= romset::limit::chip_size;
}

class Scanner {
public:
  Scanner(const romset::Catalogue& catalogue, Reach reach)
      : catalogue_(&catalogue), reach_(reach) {}

  romset::Contents run(const fs::path& path) && {
    root_ = path;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::is_directory(status)) {
      add_folder(path, 1);
    } else if (fs::is_regular_file(status)) {
      add_file(path);
    } else {
      throw unreadable(path, error ? error.message() : "it is neither a file nor a folder");
    }
    return std::move(contents_);
  }

private:
  void add_file(const fs::path& path) {
    const std::string shown = to_utf8(fs::path(path).lexically_normal().generic_u8string());
    const base::Bytes start = read_start(path, romset::limit::chip_size + 1);
    std::error_code ignored;
    const u64 size = fs::file_size(path, ignored);
    if (!base::starts_like_archive(start)) {
      if (may_hide_archive(path, size) && add_archive_within(shown, path)) {
        return;
      }
      if (start.size() <= romset::limit::chip_size) {
        contents_.add(shown, start);
      } else if (size <= romset::size_limit_for(start)) {
        contents_.add(shown, read_file(path, romset::limit::hex_size));
      } else {
        contents_.add_unread(shown, size);
      }
    } else if (reach_ == Reach::SubfoldersAndArchives || may_be_compressed_chip(start)) {
      check_member_size(shown, size);
      unpacker_.add(shown, read_file(path, romset::limit::member_size));
    }
  }

  /// Only such files are read to their ends, as a folder may be full of other large ones.
  bool may_hide_archive(const fs::path& path, u64 size) const {
    return size <= romset::limit::member_size &&
           (path == root_ || base::has_archive_extension(base::to_lower(to_utf8(path))));
  }

  bool add_archive_within(const std::string& shown, const fs::path& path) {
    const base::Bytes file = read_file(path, romset::limit::member_size);
    const std::span archive = base::archive_within(file);
    if (!archive.empty()) {
      unpacker_.add(shown, archive);
    }
    return !archive.empty();
  }

  /// What to read in a folder: loose files first, then what is named after a set, then the rest.
  std::vector<fs::path> list(const fs::path& folder) {
    std::vector<fs::path> loose;
    std::vector<fs::path> named;
    std::vector<fs::path> unnamed;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
      const std::string name = to_utf8(entry->path().filename());
      std::error_code ignored;
      const bool is_file = entry->is_regular_file(ignored);
      if (romset::is_clutter(name) || (!is_file && !entry->is_directory(ignored))) {
        continue;
      }
      if (is_file && !base::has_archive_extension(base::to_lower(name))) {
        loose.push_back(entry->path());
      } else if (reach_ == Reach::SubfoldersAndArchives) {
        (catalogue_->find(romset::set_name_of(to_utf8(entry->path()))) ? named : unnamed)
            .push_back(entry->path());
      }
    }
    if (error) {
      throw unreadable(folder, error.message());
    }
    if (named.size() + unnamed.size() > romset::limit::small_folder) {
      unnamed.clear();
    }
    std::vector<fs::path> all;
    for (std::vector<fs::path>* group : {&loose, &named, &unnamed}) {
      std::ranges::sort(*group);
      all.insert(all.end(), group->begin(), group->end());
    }
    return all;
  }

  void add_folder(const fs::path& folder, int nesting) {
    std::error_code ignored;
    if (!visited_.insert(fs::canonical(folder, ignored)).second) {
      return; // A link back to somewhere that was read already.
    }
    const std::vector<fs::path> entries = list(folder);
    entry_count_ += entries.size();
    too_large_ =
        nesting > romset::limit::folder_nesting || entry_count_ > romset::limit::file_count;
    if (too_large_) {
      throw romset::LimitError(fmt::format(
          "{} is past the limit of {} files or {} levels of folders; name the set's own folder",
          base::printable(to_utf8(root_)), romset::limit::file_count,
          romset::limit::folder_nesting));
    }
    for (const fs::path& entry : entries) {
      try {
        fs::is_directory(entry, ignored) ? add_folder(entry, nesting + 1) : add_file(entry);
      } catch (const InputError& error) {
        if (too_large_) {
          throw;
        }
        contents_.add_problem(error.what());
      }
    }
  }

  const romset::Catalogue* catalogue_;
  Reach reach_;
  fs::path root_;
  romset::Contents contents_;
  Unpacker unpacker_{contents_};
  std::set<fs::path> visited_;
  std::size_t entry_count_ = 0;
  bool too_large_ = false;
};

} // namespace

romset::Contents scan(const fs::path& path, const romset::Catalogue& catalogue, Reach reach) {
  return Scanner(catalogue, reach).run(path);
}

base::Bytes read_start(const fs::path& path, std::size_t count) {
  const FileHandle file = open_file(path, "rb");
  if (!file) {
    throw unreadable(path, std::generic_category().message(errno));
  }
  base::Bytes bytes(count);
  bytes.resize(std::fread(bytes.data(), 1, count, file.get()));
  return bytes;
}

} // namespace waka::host
