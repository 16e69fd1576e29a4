#include "base/archive_format.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <numeric>

namespace waka::base {
namespace {

using Spellings = std::initializer_list<std::string_view>;

bool starts_with_any(std::string_view text, Spellings starts) {
  return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

std::string_view without_any(std::string_view name, Spellings endings) {
  for (const std::string_view ending : endings) {
    if (name.ends_with(ending)) {
      return name.substr(0, name.size() - ending.size());
    }
  }
  return name;
}

/// The oldest tars have no signature, but every header has the sum of its bytes, in octal.
bool starts_like_tar(std::span<const u8> bytes) {
  const std::string_view header = text_of(bytes).substr(0, archive_signature_size);
  if (header.size() < archive_signature_size) {
    return header.size() > 257 && header.substr(257).starts_with("ustar");
  }
  std::string blanked(header);
  blanked.replace(148, 8, 8, ' ');
  const auto counted = bytes_of(blanked);
  const std::string_view field = trim(header.substr(148, 8));
  unsigned stated = 0;
  std::from_chars(field.data(), field.data() + field.size(), stated, 8);
  return header.substr(257).starts_with("ustar") ||
         stated == std::accumulate(counted.begin(), counted.end(), 0U);
}

} // namespace

bool starts_like_archive(std::span<const u8> bytes) {
  const std::string_view text = text_of(bytes);
  // Zip, an empty zip, 7z, RAR.
  return starts_with_any(text,
                         {"PK\x03\x04", "PK\x05\x06", "7z\xBC\xAF\x27\x1C", "Rar!\x1A\x07"}) ||
         starts_like_compressed(bytes) || starts_like_tar(bytes);
}

bool starts_like_compressed(std::span<const u8> bytes) {
  const std::string_view text = text_of(bytes);
  const bool is_bzip2 =
      text.starts_with("BZh") && text.size() > 4 && text.substr(4).starts_with("1AY&SY");
  // Gzip, zstd, xz, lzip, LZ4, compress.
  return is_bzip2 || starts_with_any(text, {"\x1F\x8B\x08", "\x28\xB5\x2F\xFD", "\xFD\x37zXZ",
                                            "LZIP\x01", "\x04\x22\x4D\x18", "\x1F\x9D\x90"});
}

std::string_view without_compression_extension(std::string_view name) {
  return without_any(name, {".gz", ".bz2", ".xz", ".zst", ".lz", ".lz4", ".z"});
}

std::string_view without_archive_extension(std::string_view name) {
  const std::string_view inner = without_compression_extension(name);
  return inner.ends_with(".tar")
             ? without_any(inner, {".tar"})
             : without_any(name, {".zip", ".7z", ".rar", ".tgz", ".tbz2", ".txz"});
}

} // namespace waka::base
