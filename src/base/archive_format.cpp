#include "base/archive_format.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <numeric>

namespace waka::base {
namespace {

using namespace std::string_view_literals;
using Spellings = std::initializer_list<std::string_view>;

constexpr std::string_view zip_start = "PK\x03\x04";
constexpr std::string_view zip_end = "PK\x05\x06";
constexpr std::string_view seven_zip_start = "7z\xBC\xAF\x27\x1C";
constexpr std::string_view rar_start = "Rar!\x1A\x07";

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

bool starts_like_lha(std::string_view text) {
  return text.size() > 21 && text.substr(2).starts_with("-lh") && text[6] == '-';
}

/// It has no signature, but the usual settings, a dictionary, and a length that is small or
/// unknown.
bool starts_like_lzma(std::string_view text) {
  return text.size() > 13 && text.starts_with("\x5D\0\0"sv) && text.substr(3, 2) != "\0\0"sv &&
         starts_with_any(text.substr(9), {"\0\0\0\0\0"sv, "\xFF\xFF\xFF\xFF\0"sv});
}

} // namespace

bool starts_like_archive(std::span<const u8> bytes) {
  const std::string_view text = text_of(bytes);
  // An empty zip, a cabinet, and three kinds of cpio.
  return starts_with_any(text, {zip_start, seven_zip_start, rar_start, zip_end, "MSCF\0\0\0\0"sv,
                                "070701", "070702", "070707"}) ||
         starts_like_lha(text) || starts_like_compressed(bytes) || starts_like_tar(bytes);
}

bool starts_like_compressed(std::span<const u8> bytes) {
  const std::string_view text = text_of(bytes);
  const bool is_bzip2 =
      text.starts_with("BZh") && text.size() > 4 && text.substr(4).starts_with("1AY&SY");
  // Gzip, zstd, xz, lzip, LZ4, compress, and zstd as pzstd writes it.
  return is_bzip2 || starts_like_lzma(text) ||
         starts_with_any(text, {"\x1F\x8B\x08", "\x28\xB5\x2F\xFD", "\xFD\x37zXZ", "LZIP\x01",
                                "\x04\x22\x4D\x18", "\x1F\x9D\x90", "\x50\x2A\x4D\x18"});
}

std::span<const u8> archive_within(std::span<const u8> file) {
  const std::string_view text = text_of(file);
  const std::size_t end = text.rfind(zip_end);
  const std::size_t start = end != std::string_view::npos && text.find(zip_start) < end
                                ? text.find(zip_start)
                                : std::min(text.find(seven_zip_start), text.find(rar_start));
  return file.subspan(std::min(start, file.size()));
}

bool is_name_of_volume(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) {
    return false;
  }
  const std::string_view stem = name.substr(0, dot);
  const std::string_view ending = name.substr(dot + 1);
  if (ending == "rar") {
    return stem.substr(0, stem.find_last_not_of("0123456789") + 1).ends_with(".part");
  }
  return ending.size() == 3 && ((parse_decimal(ending) && has_archive_extension(stem)) ||
                                starts_with_any(ending, {"z0", "r0"}));
}

std::string_view without_compression_extension(std::string_view name) {
  return without_any(name, {".gz", ".bz2", ".xz", ".zst", ".lz", ".lz4", ".lzma", ".z"});
}

std::string_view without_archive_extension(std::string_view name) {
  const std::string_view inner = without_compression_extension(name);
  return inner.ends_with(".tar")
             ? without_any(inner, {".tar"})
             : without_any(name, {".zip", ".7z", ".rar", ".tgz", ".tbz", ".tbz2", ".txz", ".tzst",
                                  ".cab", ".lzh", ".lha", ".cpio"});
}

} // namespace waka::base
