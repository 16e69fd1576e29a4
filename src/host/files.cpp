#include "host/files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/archive.hpp"
#include "host/file_calls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

namespace waka::host {
namespace {

namespace fs = std::filesystem;

std::string last_error() {
  return std::generic_category().message(errno);
}

/// `path`, then what it links to, and so on, even if the last does not exist.
std::vector<fs::path> chain_of_links(const fs::path& path) {
  constexpr std::size_t most_links = 40;
  std::vector<fs::path> chain{path};
  std::error_code unknown;
  while (chain.size() < most_links && is_symlink(chain.back(), unknown)) {
    chain.push_back(chain.back().parent_path() / read_symlink(chain.back(), unknown));
  }
  return chain;
}

InputError unwritable(const fs::path& path, const std::string& cause) {
  return InputError(fmt::format("cannot write {}: {}",
                                path == "-" ? "to standard output" : to_utf8(path), cause));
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
  if (file != stdout) {
    std::fclose(file);
  }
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
  return base::decode_text(read_unpacked(path, 64 << 20));
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path_, ignored);
  const std::optional<int> stream = stream_named(path_);
  if (stream) {
    file_ = open_stream(*stream);
  } else if (is_device(path_) || is_directory(status)) {
    file_ = open_file(path_, "wb");
  } else if (const auto letter = forbidden_letter(path_)) {
    throw unwritable(path_, fmt::format("a file's name cannot have '{}' in it", *letter));
  } else {
    check_replaceable(path_);
    target_ = chain_of_links(path_).back();
    temporary_ = target_.parent_path() / fmt::format(".waka-{:08x}.tmp", std::random_device{}());
    file_ = open_temporary(temporary_);
  }
  if (!file_) {
    throw unwritable(path_, errno == ENOENT ? "its folder does not exist" : last_error());
  }
  if (stream) {
    start_ = rewritable_position(file_.get());
  } else if (fs::is_regular_file(status)) {
    set_permissions(file_.get(), status.permissions());
  }
}

OutputFile::~OutputFile() {
  discard();
}

void OutputFile::write(std::span<const u8> bytes) {
  if (file_ && !bytes.empty() &&
      std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
    give_up(last_error());
  }
}

void OutputFile::rewrite_start(std::span<const u8> bytes) {
  if (file_ && std::fflush(file_.get()) != 0) {
    give_up(last_error());
  }
  if (file_ && start_ >= 0 && std::fseek(file_.get(), start_, SEEK_SET) == 0) {
    write(bytes);
    if (file_ && std::fseek(file_.get(), 0, SEEK_END) != 0) {
      give_up(last_error());
    }
  }
}

void OutputFile::commit() {
  if (std::FILE* const file = file_.get();
      file != nullptr &&
      (std::fflush(file) != 0 ||
       (!temporary_.empty() && !(sync_to_disk(file) && name_temporary(file, temporary_))) ||
       (file != stdout && std::fclose(file_.release()) != 0))) {
    give_up(last_error());
  }
  if (!temporary_.empty()) {
    if (const std::error_code error = replace_file(temporary_, target_)) {
      give_up(error.message());
    }
    temporary_.clear();
  }
  if (has_failed()) {
    throw unwritable(path_, failure_);
  }
}

void OutputFile::discard() {
  file_.reset();
  if (!temporary_.empty()) {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
    temporary_.clear();
  }
}

/// The room that the file took is free at once, for the other outputs.
void OutputFile::give_up(const std::string& cause) {
  failure_ = cause;
  discard();
}

void write_each(std::span<const std::function<void()>> writes) {
  std::string failures;
  for (const auto& write : writes) {
    try {
      write();
    } catch (const InputError& error) {
      failures += fmt::format("{}{}", failures.empty() ? "" : "\n", error.what());
    }
  }
  if (!failures.empty()) {
    throw InputError(failures);
  }
}

std::optional<int> stream_named(const fs::path& path) {
  if (path == "-") {
    return 1;
  }
  std::error_code unknown;
  for (const fs::path& link : chain_of_links(path)) {
    const auto number = base::parse_decimal(to_utf8(link.filename()));
    if (number && *number < 0x10000 && equivalent(link.parent_path(), "/dev/fd", unknown)) {
      return static_cast<int>(*number);
    }
  }
  return path == "/dev/stdout" ? std::optional(1) : std::nullopt;
}

/// A rename asks only the folder, and the administrator may write anything.
void check_replaceable(const fs::path& path) {
  using enum fs::perms;
  std::error_code absent;
  const fs::file_status status = fs::status(path, absent);
  if (!is_regular_file(status)) {
    return;
  }
  if ((status.permissions() & (owner_write | group_write | others_write)) == none ||
      !may_write(path)) {
    throw unwritable(path, "it is read-only");
  }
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
  const fs::path file = behind_stream(path);
  return file.empty() || is_device(file)
             ? fs::path()
             : weakly_canonical(absolute(chain_of_links(file).back(), unknown), unknown);
}

bool same_file(const fs::path& a, const fs::path& b) {
  const fs::path place = place_on_disk(a);
  const fs::path other = place_on_disk(b);
  if (place.empty() || other.empty()) {
    return false;
  }
#if defined(_WIN32) || defined(__APPLE__)
  if (base::to_lower(to_utf8(place)) == base::to_lower(to_utf8(other))) {
    return true;
  }
#endif
  std::error_code absent;
  return place == other || equivalent(place, other, absent);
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
