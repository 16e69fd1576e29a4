// Whole files in and out. Every failure is an `InputError` that names the file and the cause.
#pragma once

#include "z80/types.hpp"

#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waka::host {

using Bytes = std::vector<u8>;

/// A path as UTF-8, for messages, and back.
std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path from_utf8(std::string_view text);

std::span<const u8> bytes_of(std::string_view text);
std::string_view text_of(std::span<const u8> bytes);

/// Refuses a file of more than `size_limit` bytes. Pipes work too.
Bytes read_file(const std::filesystem::path& path, std::size_t size_limit = 256 << 20);

struct CloseFile {
  void operator()(std::FILE* file) const;
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Writes beside `path`, and takes its place only in `commit`. Whatever goes wrong, and however
/// many write at once, `path` holds one whole version. A device or a pipe is written directly.
class OutputFile {
public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::span<const u8> bytes);
  void write(std::string_view text) { write(bytes_of(text)); }

  /// Writes over the first bytes, for a header that holds a length. Does nothing to a pipe.
  void rewrite_start(std::span<const u8> bytes);

  void commit();

private:
  [[noreturn]] void fail(const std::string& cause) const;

  std::filesystem::path path_;
  std::filesystem::path target_;    ///< `path_`, with links followed.
  std::filesystem::path temporary_; ///< Empty when writing directly, and once committed.
  File file_;
};

/// An `OutputFile` in one call.
void write_file(const std::filesystem::path& path, std::span<const u8> bytes);
void write_file(const std::filesystem::path& path, std::string_view text);

/// Creates a folder and its parents, if they are missing.
void create_folder(const std::filesystem::path& path);

} // namespace waka::host
