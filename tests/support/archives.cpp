#include "support/archives.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>

namespace waka::test {
namespace {

la_ssize_t append_to_string(archive*, void* text, const void* bytes, std::size_t count) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
  return static_cast<la_ssize_t>(count);
}

void choose_format(archive* writer, Format format) {
  const std::map<Format, int> filters{{Format::TarGzip, ARCHIVE_FILTER_GZIP},
                                      {Format::TarBzip2, ARCHIVE_FILTER_BZIP2},
                                      {Format::TarLzip, ARCHIVE_FILTER_LZIP},
                                      {Format::TarLz4, ARCHIVE_FILTER_LZ4},
                                      {Format::TarCompress, ARCHIVE_FILTER_COMPRESS},
                                      {Format::TarLzma, ARCHIVE_FILTER_LZMA},
                                      {Format::Gzip, ARCHIVE_FILTER_GZIP}};
  if (format == Format::SevenZip) {
    archive_write_set_format_7zip(writer);
  } else if (format == Format::Cpio) {
    archive_write_set_format_cpio_newc(writer);
  } else if (const auto filter = filters.find(format); filter != filters.end()) {
    format == Format::Gzip ? archive_write_set_format_raw(writer)
                           : archive_write_set_format_gnutar(writer);
    archive_write_add_filter(writer, filter->second);
  } else {
    archive_write_set_format_zip(writer);
    archive_write_set_options(writer,
                              format == Format::Zip ? "compression-level=1" : "compression=store");
  }
}

} // namespace

std::string pack(const Files& files, Format format) {
  std::string packed;
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  const auto check = [&](la_ssize_t status) {
    if (status < ARCHIVE_WARN) {
      throw std::runtime_error(archive_error_string(writer.get()));
    }
  };
  choose_format(writer.get(), format);
  archive_write_set_bytes_in_last_block(writer.get(), 1);
  check(archive_write_open(writer.get(), &packed, nullptr, append_to_string, nullptr));
  for (const auto& [path, contents] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(contents.size()));
    check(archive_write_header(writer.get(), entry.get()));
    check(archive_write_data(writer.get(), contents.data(), contents.size()));
  }
  check(archive_write_close(writer.get()));
  return packed;
}

} // namespace waka::test
