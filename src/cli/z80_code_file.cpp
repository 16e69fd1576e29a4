#include "cli/z80_code_file.hpp"

#include "base/archive_format.hpp"
#include "base/error.hpp"
#include "base/intel_hex.hpp"
#include "base/text.hpp"
#include "host/files.hpp"
#include "romset/foreign.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waka::cli {

CodeFile read_code_file(const std::filesystem::path& path) {
  const std::string name = host::to_utf8(path);
  base::Bytes bytes = host::read_file(path);
  if (base::starts_like_intel_hex(bytes)) {
    const auto records = base::parse_intel_hex(base::decode_text(bytes), name);
    const u16 origin = std::ranges::min(records, {}, &base::HexRecord::address).address;
    const base::Bytes image = base::image_of(records);
    return {{image.begin() + origin, image.end()}, origin};
  }
  if (base::starts_like_archive(bytes)) {
    throw InputError(fmt::format("{} is an archive; unpack it, and name the program", name));
  }
  // A run of LD r,r is all letters, so only lines make a text.
  const std::string text = base::decode_text(bytes);
  if (text.ends_with('\n') && text.find_first_of(" \t") != std::string::npos &&
      romset::is_text(bytes)) {
    throw InputError(
        fmt::format("{} is text; assemble it, and name the binary or Intel HEX", name));
  }
  return {std::move(bytes)};
}

} // namespace waka::cli
