#include "suites/archive_reader.hpp"

#include "host/error.hpp"
#include "host/files.hpp"
#include "host/text.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

namespace waka::suites {
namespace {

constexpr std::size_t archive_block_size = 64 << 10;

} // namespace

ArchiveReader::ArchiveReader(const std::filesystem::path& path)
    : archive_(archive_read_new(), archive_read_free),
      name_(host::printable(host::to_utf8(path), 4096)), source_(name_) {
  for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                             archive_read_support_filter_xz, archive_read_support_filter_zstd,
                             archive_read_support_format_tar, archive_read_support_format_zip,
                             archive_read_support_format_7zip, archive_read_support_format_raw,
                             archive_read_support_format_empty}) {
    support(archive_.get());
  }
#ifdef _WIN32
  const int status = archive_read_open_filename_w(archive_.get(), path.c_str(), archive_block_size);
#else
  const int status = archive_read_open_filename(archive_.get(), path.c_str(), archive_block_size);
#endif
  if (status != ARCHIVE_OK) {
    fail();
  }
}

std::optional<std::string> ArchiveReader::next() {
  archive_entry* entry = nullptr;
  do {
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) {
      return std::nullopt;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) { // A warning is about a name's encoding.
      fail();
    }
  } while (archive_entry_filetype(entry) != AE_IFREG);
  const char* const stored = archive_entry_pathname(entry);
  const std::string path = stored ? stored : "";
  source_ = is_plain_file() ? name_ : fmt::format("{}/{}", name_, host::printable(path));
  return path;
}

bool ArchiveReader::is_plain_file() const {
  const int format = archive_format(archive_.get());
  return format == ARCHIVE_FORMAT_RAW || format == ARCHIVE_FORMAT_EMPTY;
}

std::string ArchiveReader::read(std::size_t size_limit) {
  std::string contents;
  std::string block(archive_block_size, '\0');
  while (const la_ssize_t size = archive_read_data(archive_.get(), block.data(), block.size())) {
    if (size < 0) {
      fail();
    }
    contents.append(block, 0, static_cast<std::size_t>(size));
    if (contents.size() > size_limit) {
      throw InputError(fmt::format("{}: larger than {} MB; split it into smaller files", source_,
                                   size_limit >> 20));
    }
  }
  return contents;
}

void ArchiveReader::fail() const {
  const char* const cause = archive_error_string(archive_.get());
  throw InputError(fmt::format("{}: cannot read on ({}); if it is cut short or damaged, get a "
                               "fresh copy",
                               source_, host::printable(cause ? cause : "the data is not valid")));
}

} // namespace waka::suites
