// Whole files in and out. Every failure is an `InputError` that names the file and the cause.
#pragma once

#include "base/bytes.hpp"

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waka::host {

/// A path as UTF-8, for messages, and back. On Windows, a path made straight from a string is not.
std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path from_utf8(std::string_view text);

/// Refuses a file of more than `size_limit` bytes. Pipes work too.
base::Bytes read_file(const std::filesystem::path& path, std::size_t size_limit = 256 << 20);

/// Reads and decodes a file of up to 64 MB.
std::string read_text_file(const std::filesystem::path& path);

struct CloseFile {
  void operator()(std::FILE* file) const;
};
using FileHandle = std::unique_ptr<std::FILE, CloseFile>;

/// Writes beside `path`, and takes its place only in `commit`. Whatever goes wrong, and however
/// many write at once, `path` holds one whole version. A device, a pipe or a
/// `stream_named` is written directly.
class OutputFile {
public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// A failure waits for `commit`, so that a full disk does not cost a run its other outputs.
  void write(std::span<const u8> bytes);
  void write(std::string_view text) { write(base::bytes_of(text)); }

  /// Writes over the first bytes, for a header that holds a length. Does nothing to a pipe.
  void rewrite_start(std::span<const u8> bytes);

  bool has_failed() const { return !failure_.empty(); }

  void commit();

  void complete(std::span<const u8> contents) {
    write(contents);
    commit();
  }

private:
  void discard();
  void give_up(const std::string& cause);

  std::filesystem::path path_;
  std::filesystem::path target_;    ///< `path_`, with links followed.
  std::filesystem::path temporary_; ///< Empty when writing directly, and once committed.
  FileHandle file_;
  long start_ = 0; ///< Where in `file_` the first byte went; negative if that is out of reach.
  std::string failure_;
};

inline void open_if_named(std::optional<OutputFile>& file, const std::filesystem::path& path) {
  if (!path.empty()) {
    file.emplace(path);
  }
}

/// Does every one of `writes`, and then throws one `InputError` that names all that failed.
void write_each(std::span<const std::function<void()>> writes);

/// The open descriptor that a path stands for: 1 for `-` and /dev/stdout, 3 for /dev/fd/3.
std::optional<int> stream_named(const std::filesystem::path& path);

/// Throws if `path` is a read-only file.
void check_replaceable(const std::filesystem::path& path);

/// An `OutputFile` in one call.
void write_file(const std::filesystem::path& path, std::span<const u8> bytes);
void write_file(const std::filesystem::path& path, std::string_view text);

/// Absolute, with links followed. Empty for an empty path, a device or a pipe.
std::filesystem::path place_on_disk(const std::filesystem::path& path);

/// Whether they are one file, under any names, or would be once written.
/// Devices and pipes can be shared.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// The first of `stem.extension`, `stem-2.extension` and so on that is not in `folder`.
std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view extension);

/// Sorted, and empty if the folder cannot be read.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

/// Creates a folder and its parents, if they are missing.
void create_folder(const std::filesystem::path& path);

} // namespace waka::host
