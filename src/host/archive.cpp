#include "host/archive.hpp"

#include "base/archive_format.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <memory>
#include <type_traits>

#ifdef _WIN32
#include "host/windows/win32.hpp"
#elif defined(__APPLE__)
#include <xlocale.h>
#endif

namespace waka::host {
namespace {

/// libarchive drops a member's name if the locale cannot spell it, and the "C" locale has no
/// accents. This gives the calling thread UTF-8 for a while.
class Utf8Locale {
#ifndef _WIN32
public:
  Utf8Locale() : previous_(uselocale(utf8())) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(previous_); }

private:
  static locale_t utf8() {
    static const std::unique_ptr<std::remove_pointer_t<locale_t>, void (*)(locale_t)> locale(
        newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr), [](locale_t made) { freelocale(made); });
    return locale.get();
  }

  locale_t previous_;
#endif
};

std::string name_as_stored(archive_entry* entry) {
#ifdef _WIN32 // No locale there spells every name.
  if (const wchar_t* wide = archive_entry_pathname_w(entry)) {
    return narrow(wide);
  }
#endif
  const char* path = archive_entry_pathname_utf8(entry);
  if (!path) {
    path = archive_entry_pathname(entry);
  }
  return path ? path : "?";
}

std::string path_of(archive_entry* entry) {
  std::string result = name_as_stored(entry);
  std::ranges::replace(result, '\\', '/');
  return result;
}

/// libarchive tells this from damage only in words.
bool is_about_a_missing_method(std::string_view cause) {
  const std::string lower = base::to_lower(cause);
  return std::ranges::any_of(
      std::array{"unsupported", "not supported", "support unavailable", "unknown codec",
                 "unexpected codec"},
      [&](const char* words) { return lower.find(words) != std::string::npos; });
}

} // namespace

void ArchiveReader::Free::operator()(archive* handle) const {
  archive_read_free(handle);
}

ArchiveReader::ArchiveReader() : handle_(archive_read_new()) {
  if (!handle_) {
    throw std::bad_alloc();
  }
  // Not `support_filter_all`: some of its filters start other programs.
  for (const auto support : {archive_read_support_format_zip, archive_read_support_format_7zip,
                             archive_read_support_format_rar, archive_read_support_format_rar5,
                             archive_read_support_format_tar, archive_read_support_format_cab,
                             archive_read_support_format_lha, archive_read_support_format_cpio,
                             archive_read_support_filter_lzma, archive_read_support_filter_gzip,
                             archive_read_support_filter_bzip2, archive_read_support_filter_lzip,
                             archive_read_support_filter_lz4, archive_read_support_filter_compress,
                             archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
    support(handle_.get());
  }
}

ArchiveReader::ArchiveReader(std::span<const u8> bytes) : ArchiveReader() {
  const bool compressed = base::starts_like_compressed(bytes);
  if (compressed) {
    archive_read_support_format_raw(handle_.get());
  }
  finish_opening(archive_read_open_memory(handle_.get(), bytes.data(), bytes.size()));
  if (compressed && archive_filter_code(handle_.get(), 0) == ARCHIVE_FILTER_NONE) {
    fail(); // Its header is broken, and it would read as itself.
  }
}

ArchiveReader::ArchiveReader(const std::filesystem::path& path) : ArchiveReader() {
  constexpr std::size_t block_size = 0x10000;
  archive_read_support_format_raw(handle_.get());
  archive_read_support_format_empty(handle_.get());
#ifdef _WIN32
  finish_opening(archive_read_open_filename_w(handle_.get(), path.c_str(), block_size));
#else
  finish_opening(archive_read_open_filename(handle_.get(), path.c_str(), block_size));
#endif
}

void ArchiveReader::finish_opening(int status) {
  if (status != ARCHIVE_OK) {
    fail();
  }
  is_open_ = true;
}

std::optional<ArchiveReader::Member> ArchiveReader::next() {
  [[maybe_unused]] const Utf8Locale locale;
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(handle_.get(), &entry);
  if (status == ARCHIVE_EOF) {
    return std::nullopt;
  }
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
    fail();
  }
  Member member{.path = path_of(entry), .is_file = archive_entry_filetype(entry) == AE_IFREG};
  if (archive_entry_size_is_set(entry) != 0) {
    member.size = static_cast<u64>(archive_entry_size(entry));
  }
  return member;
}

bool ArchiveReader::is_plain_file() const {
  const int format = archive_format(handle_.get());
  return format == ARCHIVE_FORMAT_RAW || format == ARCHIVE_FORMAT_EMPTY;
}

base::Bytes ArchiveReader::read(std::size_t most) {
  base::Bytes bytes;
  std::array<u8, 0x4000> block{};
  while (bytes.size() <= most) {
    const la_ssize_t count = archive_read_data(handle_.get(), block.data(), block.size());
    if (count < 0) {
      fail();
    }
    if (count == 0) {
      break;
    }
    bytes.insert(bytes.end(), block.begin(), block.begin() + count);
  }
  return bytes;
}

void ArchiveReader::fail() const {
  if (is_open_ && archive_read_has_encrypted_entries(handle_.get()) > 0) {
    throw UnreadableArchive("needs a password; unpack it first");
  }
  if (const int error = archive_errno(handle_.get()); error == EACCES || error == ENOENT) {
    throw ArchiveError(
        fmt::format("cannot be opened ({})", std::generic_category().message(error)));
  }
  const char* cause = archive_error_string(handle_.get());
  if (cause && is_about_a_missing_method(cause)) {
    throw UnreadableArchive(fmt::format(
        "is packed in a way that waka cannot read ({}); unpack it first, as with `7z x`",
        base::printable(base::trim(cause))));
  }
  throw ArchiveError(fmt::format("is damaged ({}); replace it with a good copy",
                                 base::printable(base::trim(cause ? cause : "it ends too soon"))));
}

base::Bytes read_unpacked(const std::filesystem::path& path, std::size_t size_limit) {
  base::Bytes bytes = read_file(path, size_limit);
  if (!base::starts_like_archive(bytes)) {
    return bytes;
  }
  try {
    if (base::starts_like_compressed(bytes)) {
      if (ArchiveReader reader(bytes); reader.next() && reader.is_plain_file()) {
        base::Bytes inside = reader.read(size_limit);
        if (inside.size() > size_limit) {
          throw ArchiveError(fmt::format("holds more than the limit of {} bytes", size_limit));
        }
        return inside;
      }
    }
    throw ArchiveError("is an archive; unpack it, as with `7z x`, and name the file inside");
  } catch (const ArchiveError& error) {
    throw InputError(fmt::format("{} {}", to_utf8(path), error.what()));
  }
}

} // namespace waka::host
