// Reading archives and compressed files, with libarchive.
#pragma once

#include "host/files.hpp"

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

struct archive;

namespace waka::host {

/// The message completes a sentence about the archive or the member: "is damaged (...)".
class ArchiveError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// A sound archive that needs a password, or a method that libarchive lacks.
class UnreadableArchive : public ArchiveError {
public:
  using ArchiveError::ArchiveError;
};

class ArchiveReader {
public:
  struct Member {
    std::string path;
    std::optional<u64> size; ///< As the archive claims, if it does.
    bool is_file;
  };

  /// `bytes` must outlive the reader. A compressed file reads as a single member.
  explicit ArchiveReader(std::span<const u8> bytes);

  /// Streams a file. One that is no archive reads as a single member, decompressed if need be.
  explicit ArchiveReader(const std::filesystem::path& path);

  std::optional<Member> next();

  /// Whether the file is no archive. Known once `next` has been called.
  bool is_plain_file() const;

  /// Unpacks the current member, but stops once it has more than `most` bytes.
  base::Bytes read(std::size_t most);

private:
  struct Free {
    void operator()(archive* handle) const;
  };

  ArchiveReader();
  void finish_opening(int status);
  [[noreturn]] void fail() const;

  std::unique_ptr<archive, Free> handle_;
  bool is_open_ = false; ///< Until it is, libarchive crashes if asked about passwords.
};

/// `read_file`, but a compressed file gives what is inside it, and an archive is refused.
base::Bytes read_unpacked(const std::filesystem::path& path, std::size_t size_limit = 256 << 20);

} // namespace waka::host
