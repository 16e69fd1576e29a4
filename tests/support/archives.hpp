// Archives made in memory.
#pragma once

#include <map>
#include <string>

namespace waka::test {

/// The contents of files, by path.
using Files = std::map<std::string, std::string>;

enum class Format {
  Zip,
  StoredZip,
  SevenZip,
  TarGzip,
  TarBzip2,
  TarLzip,
  TarLz4,
  TarCompress,
  TarLzma,
  Cpio,
  Gzip
};

/// `Format::Gzip` holds one file, and no name.
std::string pack(const Files& files, Format format = Format::Zip);

} // namespace waka::test
