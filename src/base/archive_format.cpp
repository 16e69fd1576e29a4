#include "base/archive_format.hpp"

#include <algorithm>
#include <array>

namespace waka::base {

bool starts_like_archive(std::span<const u8> bytes) {
  using namespace std::string_view_literals;
  constexpr std::array signatures{
      "PK\x03\x04"sv,   "PK\x05\x06"sv,       "7z\xBC\xAF\x27\x1C"sv, // zip, an empty zip, 7z
      "\x1F\x8B\x08"sv, "\x28\xB5\x2F\xFD"sv, "\xFD\x37zXZ"sv,        // gzip, zstd, xz
  };
  const std::string_view text = text_of(bytes);
  return std::ranges::any_of(signatures, [&](auto start) { return text.starts_with(start); }) ||
         (text.size() >= archive_signature_size && text.substr(257).starts_with("ustar"));
}

std::string_view without_archive_extension(std::string_view name) {
  for (const std::string_view extension :
       {".zip", ".7z", ".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.zst"}) {
    if (name.ends_with(extension)) {
      return name.substr(0, name.size() - extension.size());
    }
  }
  return name;
}

} // namespace waka::base
