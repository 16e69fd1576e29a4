// The formats that the small loader leaves out. A file in one of them fails to open, and the page
// then fetches the loader that has them all.
struct archive;

#define LEFT_OUT(part)                                                                             \
  extern "C" int archive_read_support_##part(archive*) {                                           \
    return 0;                                                                                      \
  }

LEFT_OUT(format_7zip)
LEFT_OUT(format_cab)
LEFT_OUT(format_cpio)
LEFT_OUT(format_lha)
LEFT_OUT(format_rar)
LEFT_OUT(format_rar5)
LEFT_OUT(format_tar)
LEFT_OUT(filter_bzip2)
LEFT_OUT(filter_compress)
LEFT_OUT(filter_lz4)
LEFT_OUT(filter_lzip)
LEFT_OUT(filter_lzma)
LEFT_OUT(filter_xz)
LEFT_OUT(filter_zstd)
