#pragma once

#include "host/archive.hpp"
#include "romset/contents.hpp"

namespace waka::host {

/// Opens archives, and those inside them, within the loader's limits.
class Unpacker {
public:
  explicit Unpacker(romset::Contents& contents) : contents_(contents) {}

  /// Adds a file, or the members of an archive. Throws `romset::LimitError`, and then adds nothing.
  void add(const std::string& path, std::span<const u8> bytes);

private:
  void add_nested(const std::string& path, std::span<const u8> bytes, int nesting);
  void add_archive(const std::string& path, std::span<const u8> bytes, int nesting);
  void add_member(const std::string& path, const ArchiveReader::Member& member,
                  ArchiveReader& reader, int nesting);
  void add_problem(const std::string& path, const ArchiveError& error);
  void count_bytes(const std::string& path, u64 size);

  romset::Contents& contents_;
  std::string archive_;        ///< The outermost one that is being read.
  bool is_unreadable_ = false; ///< The archive being read has shown a method that we lack.
  std::size_t member_count_ = 0;
  u64 byte_count_ = 0;
};

/// What the file inside a compressed one is called: `game.6e` for `chips/game.6e.gz`.
std::string decompressed_name(std::string_view path);

/// Refuses an archive or a member that is past `limit::member_size`.
void check_member_size(const std::string& path, u64 size);

} // namespace waka::host
