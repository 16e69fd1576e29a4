#include "host/files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace waka::host {
namespace {

namespace fs = std::filesystem;

std::string last_error() {
  return std::generic_category().message(errno);
}

FileHandle open_file(const fs::path& path, const char* mode) {
#ifdef _WIN32
  return FileHandle(_wfopen(path.c_str(), fs::path(mode).c_str()));
#else
  return FileHandle(std::fopen(path.c_str(), mode));
#endif
}

bool sync_to_disk(std::FILE* file) {
#ifdef _WIN32
  return _commit(_fileno(file)) == 0;
#else
  return fsync(fileno(file)) == 0 || errno == EINVAL;
#endif
}

void set_permissions([[maybe_unused]] std::FILE* file, [[maybe_unused]] fs::perms permissions) {
#ifndef _WIN32
  fchmod(fileno(file), static_cast<mode_t>(permissions));
#endif
}

/// Where it can, this leaves the file without its name until `name_temporary`, so that a process
/// which is killed leaves nothing behind.
FileHandle open_temporary(const fs::path& path) {
#ifdef O_TMPFILE
  if (access("/proc/self/fd", X_OK) == 0) {
    const fs::path folder = path.parent_path() / ".";
    const int descriptor = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor >= 0) {
      return FileHandle(fdopen(descriptor, "wb"));
    }
  }
#endif
  return open_file(path, "wbx");
}

bool name_temporary([[maybe_unused]] std::FILE* file, [[maybe_unused]] const fs::path& path) {
#ifdef O_TMPFILE
  if (struct stat status{}; fstat(fileno(file), &status) == 0 && status.st_nlink == 0) {
    const std::string link = fmt::format("/proc/self/fd/{}", fileno(file));
    return linkat(AT_FDCWD, link.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
  }
#endif
  return true;
}

} // namespace

std::string to_utf8(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

fs::path from_utf8(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

void CloseFile::operator()(std::FILE* file) const {
  std::fclose(file);
}

base::Bytes read_file(const fs::path& path, std::size_t size_limit) {
  const auto refusal = [&](const std::string& cause) {
    return InputError(fmt::format("cannot read {}: {}", to_utf8(path), cause));
  };
  const FileHandle file = open_file(path, "rb");
  if (!file) {
    throw refusal(last_error());
  }
  constexpr std::size_t block = 1 << 16;
  base::Bytes bytes;
  while (std::feof(file.get()) == 0) {
    const std::size_t size = bytes.size();
    bytes.resize(size + block);
    bytes.resize(size + std::fread(&bytes[size], 1, block, file.get()));
    if (std::ferror(file.get()) != 0) {
      throw refusal(last_error());
    }
    if (bytes.size() > size_limit) {
      throw refusal(fmt::format("it is larger than the limit of {} bytes", size_limit));
    }
  }
  return bytes;
}

std::string read_text_file(const fs::path& path) {
  return base::decode_text(read_file(path, 64 << 20));
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path_, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_ = open_file(path_, "wb");
  } else {
    target_ = fs::exists(status) ? fs::canonical(path_, ignored) : path_;
    temporary_ = target_.parent_path() / fmt::format(".waka-{:08x}.tmp", std::random_device{}());
    file_ = open_temporary(temporary_);
  }
  if (!file_) {
    fail(errno == ENOENT ? "its folder does not exist" : last_error());
  }
  if (fs::is_regular_file(status)) {
    set_permissions(file_.get(), status.permissions());
  }
}

OutputFile::~OutputFile() {
  file_.reset();
  if (!temporary_.empty()) {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
  }
}

void OutputFile::write(std::span<const u8> bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
    fail(last_error());
  }
}

void OutputFile::rewrite_start(std::span<const u8> bytes) {
  if (std::fflush(file_.get()) != 0) {
    fail(last_error());
  }
  if (std::fseek(file_.get(), 0, SEEK_SET) == 0) {
    write(bytes);
    std::fseek(file_.get(), 0, SEEK_END);
  }
}

void OutputFile::commit() {
  std::FILE* const file = file_.get();
  if (std::ferror(file) != 0) {
    fail("an earlier part of it could not be written");
  }
  if (std::fflush(file) != 0 ||
      (!temporary_.empty() && !(sync_to_disk(file) && name_temporary(file, temporary_))) ||
      std::fclose(file_.release()) != 0) {
    fail(last_error());
  }
  if (!temporary_.empty()) {
    std::error_code error;
    fs::rename(temporary_, target_, error);
    if (error) {
      fail(error.message());
    }
    temporary_.clear();
  }
}

void OutputFile::fail(const std::string& cause) const {
  throw InputError(fmt::format("cannot write {}: {}", to_utf8(path_), cause));
}

void write_file(const fs::path& path, std::span<const u8> bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void write_file(const fs::path& path, std::string_view text) {
  write_file(path, base::bytes_of(text));
}

fs::path place_on_disk(const fs::path& path) {
  std::error_code unknown;
  return path.empty() || is_other(path, unknown)
             ? fs::path()
             : weakly_canonical(absolute(path, unknown), unknown);
}

bool same_file(const fs::path& a, const fs::path& b) {
  const fs::path place = place_on_disk(a);
  return !place.empty() && place == place_on_disk(b);
}

fs::path unused_path(const fs::path& folder, std::string_view stem, std::string_view extension) {
  fs::path path = folder / from_utf8(fmt::format("{}{}", stem, extension));
  std::error_code unreadable;
  for (int number = 2; exists(symlink_status(path, unreadable)); ++number) {
    path = folder / from_utf8(fmt::format("{}-{}{}", stem, number, extension));
  }
  return path;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::ranges::sort(entries);
  return entries;
}

void create_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    throw InputError(
        fmt::format("cannot create the folder {}: {}", to_utf8(path), error.message()));
  }
}

} // namespace waka::host
