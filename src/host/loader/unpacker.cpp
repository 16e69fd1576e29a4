#include "host/loader/unpacker.hpp"

#include "base/archive_format.hpp"
#include "base/text.hpp"
#include "romset/foreign.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::host {
namespace {

[[noreturn]] void refuse(const std::string& path, const std::string& excess) {
  throw romset::LimitError(
      fmt::format("{} is past the limit of {}; give the set an archive of its own",
                  base::printable(path), excess));
}

} // namespace

std::string decompressed_name(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return std::string(
      name.substr(0, base::without_compression_extension(base::to_lower(name)).size()));
}

void check_member_size(const std::string& path, u64 size) {
  if (size > romset::limit::member_size) {
    refuse(path, fmt::format("{} MB for one file", romset::limit::member_size >> 20));
  }
}

void Unpacker::add(const std::string& path, std::span<const u8> bytes) {
  archive_ = base::starts_like_archive(bytes) ? path : "";
  const std::size_t before = contents_.files().size();
  try {
    add_nested(path, bytes, 0);
  } catch (const romset::LimitError&) {
    contents_.keep_first(before);
    throw;
  }
}

void Unpacker::add_nested(const std::string& path, std::span<const u8> bytes, int nesting) {
  if (base::starts_like_archive(bytes)) {
    add_archive(path, bytes, nesting + 1);
  } else {
    contents_.add(path, bytes, archive_);
  }
}

void Unpacker::add_archive(const std::string& path, std::span<const u8> bytes, int nesting) {
  if (nesting > romset::limit::archive_nesting) {
    refuse(path, fmt::format("{} archives, one inside another", romset::limit::archive_nesting));
  }
  count_bytes(path, bytes.size());
  is_unreadable_ = false;
  try {
    ArchiveReader reader(bytes);
    while (const auto member = reader.next()) {
      if (++member_count_ > romset::limit::file_count) {
        refuse(path, fmt::format("{} members", romset::limit::file_count));
      }
      try {
        const std::string name = reader.is_plain_file() ? decompressed_name(path) : member->path;
        add_member(fmt::format("{}/{}", path, name), *member, reader, nesting);
      } catch (const UnreadableArchive& error) { // Its other members may be readable.
        add_problem(path, error);
      }
    }
  } catch (const ArchiveError& error) {
    add_problem(path, error);
  }
}

void Unpacker::add_member(const std::string& path, const ArchiveReader::Member& member,
                          ArchiveReader& reader, int nesting) {
  // Even an unwanted member counts: in a solid archive, to skip it is to unpack it.
  const u64 claimed = member.size.value_or(0);
  count_bytes(path, claimed);
  if (!member.is_file) {
    return;
  }
  const bool wanted = std::ranges::none_of(base::split(member.path, '/'), romset::is_clutter);
  if (wanted && claimed > romset::limit::hex_size &&
      !base::has_archive_extension(base::to_lower(path))) {
    contents_.add_unread(path, claimed, archive_);
    return;
  }
  try {
    const base::Bytes bytes = reader.read(romset::limit::member_size);
    count_bytes(path, bytes.size() - std::min<u64>(claimed, bytes.size()));
    if (wanted) {
      add_nested(path, bytes, nesting);
    }
  } catch (const UnreadableArchive&) {
    throw;
  } catch (const ArchiveError& error) {
    add_problem(path, error);
  }
}

void Unpacker::add_problem(const std::string& path, const ArchiveError& error) {
  const bool is_damage = dynamic_cast<const UnreadableArchive*>(&error) == nullptr;
  if (base::is_name_of_volume(base::to_lower(archive_))) {
    contents_.add_problem(
        fmt::format("{} is {}", base::printable(archive_), romset::part_of_archive));
  } else if (!(is_damage && is_unreadable_)) { // In a solid archive, all that follows fails too.
    contents_.add_problem(fmt::format("{} {}", base::printable(path), error.what()));
  }
  is_unreadable_ = is_unreadable_ || !is_damage;
}

void Unpacker::count_bytes(const std::string& path, u64 size) {
  check_member_size(path, size);
  byte_count_ += size;
  if (byte_count_ > romset::limit::total_size) {
    refuse(path, fmt::format("{} MB in all", romset::limit::total_size >> 20));
  }
}

} // namespace waka::host
