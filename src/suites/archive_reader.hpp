#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

struct archive;

namespace waka::suites {

/// Streams the files in a zip, 7z or tar archive, compressed or not. Any other file reads as an
/// archive that holds only itself. Every failure is an `InputError`.
class ArchiveReader {
public:
  explicit ArchiveReader(const std::filesystem::path& path);

  /// Moves to the next regular file, and returns its path in the archive.
  std::optional<std::string> next();

  /// Whether the file is not an archive after all. Known once `next` has been called.
  bool is_plain_file() const;

  /// What messages call the current file.
  const std::string& source() const { return source_; }

  std::string read(std::size_t size_limit);

private:
  [[noreturn]] void fail() const;

  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::string name_;
  std::string source_;
};

} // namespace waka::suites
