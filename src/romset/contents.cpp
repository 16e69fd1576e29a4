#include "romset/contents.hpp"

#include "base/archive_format.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::romset {
namespace {

constexpr std::size_t most_problems = 20;

std::string lower_case_name(std::string_view path) {
  return base::to_lower(path.substr(path.rfind('/') + 1));
}

FilePtr make_file(const std::string& path, u64 size, std::span<const u8> bytes) {
  return std::make_shared<const File>(
      File{path, lower_case_name(path), size, {bytes.begin(), bytes.end()}, base::crc32_of(bytes)});
}

[[noreturn]] void refuse(const std::string& path, const std::string& excess) {
  throw LimitError(fmt::format("{} is past the limit of {}; give the set an archive of its own",
                               base::printable(path), excess));
}

} // namespace

bool is_clutter(std::string_view name) {
  return name == "__MACOSX" || name.starts_with("._") || name == ".DS_Store" || name == ".git";
}

void check_member_size(const std::string& path, u64 size) {
  if (size > limit::member_size) {
    refuse(path, fmt::format("{} MB for one file", limit::member_size >> 20));
  }
}

void Contents::add(const std::string& path, std::span<const u8> bytes) {
  const std::size_t before = files_.size();
  try {
    add_nested(path, bytes, 0);
  } catch (const LimitError&) {
    files_.resize(before);
    throw;
  }
}

void Contents::add_unread(const std::string& path, u64 size) {
  files_.push_back(make_file(path, size, {}));
}

void Contents::add_problem(std::string problem) {
  if (problems_.size() < most_problems) {
    problems_.push_back(std::move(problem));
  }
}

void Contents::add_nested(const std::string& path, std::span<const u8> bytes, int nesting) {
  if (base::starts_like_archive(bytes)) {
    add_archive(path, bytes, nesting + 1);
  } else if (bytes.size() > limit::chip_size) {
    add_unread(path, bytes.size());
  } else {
    files_.push_back(make_file(path, bytes.size(), bytes));
  }
}

void Contents::add_archive(const std::string& path, std::span<const u8> bytes, int nesting) {
  if (nesting > limit::archive_nesting) {
    refuse(path, fmt::format("{} archives, one inside another", limit::archive_nesting));
  }
  count_bytes(path, bytes.size());
  try {
    host::ArchiveReader reader(bytes);
    while (const auto member = reader.next()) {
      if (++member_count_ > limit::file_count) {
        refuse(path, fmt::format("{} members", limit::file_count));
      }
      add_member(path + '/' + member->path, *member, reader, nesting);
    }
  } catch (const host::ArchiveError& error) {
    add_problem(fmt::format("{} {}", base::printable(path), error.what()));
  }
}

void Contents::add_member(const std::string& path, const host::ArchiveReader::Member& member,
                          host::ArchiveReader& reader, int nesting) {
  // Even an unwanted member counts: in a solid archive, to skip it is to unpack it.
  const u64 claimed = member.size.value_or(0);
  count_bytes(path, claimed);
  if (!member.is_file) {
    return;
  }
  const bool wanted = std::ranges::none_of(base::split(member.path, '/'), is_clutter);
  if (wanted && claimed > limit::chip_size && !base::has_archive_extension(lower_case_name(path))) {
    add_unread(path, claimed);
    return;
  }
  try {
    const base::Bytes bytes = reader.read(limit::member_size);
    count_bytes(path, bytes.size() - std::min<u64>(claimed, bytes.size()));
    if (wanted) {
      add_nested(path, bytes, nesting);
    }
  } catch (const host::ArchiveError& error) {
    add_problem(fmt::format("{} {}", base::printable(path), error.what()));
  }
}

void Contents::count_bytes(const std::string& path, u64 size) {
  check_member_size(path, size);
  byte_count_ += size;
  if (byte_count_ > limit::total_size) {
    refuse(path, fmt::format("{} MB in all", limit::total_size >> 20));
  }
}

} // namespace waka::romset
