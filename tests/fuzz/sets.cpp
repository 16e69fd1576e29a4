// From files and archives to a set.
#include "base/intel_hex.hpp"
#include "base/text.hpp"
#include "fuzz/target.hpp"
#include "host/loader/unpacker.hpp"
#include "romset/assemble.hpp"
#include "romset/explain.hpp"
#include "romset/made_up_sets.hpp"

#include <fmt/core.h>

namespace waka::fuzz {
namespace {

void assemble_or_explain(const romset::Contents& contents) {
  const romset::Catalogue& catalogue = romset::Catalogue::standard();
  const romset::Identification identified = identify(contents, {.source = "pacman.zip"}, catalogue);
  if (!identified.playable()) {
    throw InputError(explain(identified, catalogue));
  }
  const romset::RomSet set = assemble(*identified.playable());
  require(set.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos,
          "a set's name is safe as a file name");
}

/// Each line is a checksum, a size and a path, and stands for noise that has them.
void fuzz_set(std::string_view input) {
  constexpr std::size_t most_files = 64;
  romset::Contents contents;
  for (const std::string_view line : base::split(input, '\n')) {
    const auto fields = base::words(line);
    if (fields.size() != 3 || contents.files().size() >= most_files) {
      continue;
    }
    const auto checksum = static_cast<u32>(base::parse_hex(fields[0]).value_or(0));
    const auto size = static_cast<u16>(base::parse_hex(fields[1]).value_or(0));
    const std::string bytes = size < sizeof(checksum)
                                  ? std::string(size, '\0')
                                  : romset::made_up::noise_with_checksum(checksum, size);
    contents.add(std::string(fields[2]), base::bytes_of(bytes));
  }
  assemble_or_explain(contents);
}

std::string listing_of(std::string_view set, std::string_view folder) {
  std::string lines;
  for (const romset::Chip& chip : romset::Catalogue::standard().find(set)->chips) {
    lines +=
        fmt::format("{:x} {:x} {}{}\n", chip.checksum.value_or(0), chip.size, folder, chip.name);
  }
  return lines;
}

Seeds set_seeds() {
  return {listing_of("pacman", ""), listing_of("mspacman", "roms/"),
          listing_of("puckman", "") + listing_of("pacmanf", "pacmanf/"),
          "1 1000 a.6e\n2 1000 a.6f\n3 1000 a.6h\n4 1000 a.6j\n5 1000 a.5e\n6 1000 a.5f\n"
          "7 20 a.7f\n8 100 a.4a\n9 100 a.1m\n"};
}

void fuzz_archive(std::string_view input) {
  romset::Contents contents;
  host::Unpacker(contents).add("pacman.zip", base::bytes_of(input));
  assemble_or_explain(contents);
}

Seeds archive_seeds() {
  test::Files chips{{"a.7f", std::string(0x20, 'p')},
                    {"a.4a", std::string(0x100, 'c')},
                    {"a.1m", std::string(0x100, 'w')}};
  for (const std::string socket : {"6e", "6f", "6h", "6j", "5e", "5f"}) {
    chips["a." + socket] = socket + std::string(0xFFE, '\0');
  }
  return {test::pack(chips), test::pack(chips, test::Format::SevenZip),
          test::pack(chips, test::Format::TarGzip), test::pack(chips, test::Format::TarBzip2),
          test::pack({{"in/a.zip", test::pack(chips)}}, test::Format::StoredZip)};
}

void fuzz_intel_hex(std::string_view input) {
  const base::Bytes image = base::image_of(base::parse_intel_hex(as_text(input), "a.hex"));
  require(!image.empty() && image.size() <= 0x10000, "an image fits a Z80's memory");
  romset::Contents contents;
  contents.add("a.hex", base::bytes_of(input));
  assemble_or_explain(contents);
}

Seeds intel_hex_seeds() {
  return {":020000003E01BF\n:010004007685\n:00000001FF\n",
          ":020000040000FA\r\n:020000020800F4\r\n:010004007685\r\n:0400000500000000F7\r\n:"
          "00000001FF\r\n"};
}

} // namespace

std::vector<Target> set_targets() {
  return {{"set", fuzz_set, set_seeds},
          {"archive", fuzz_archive, archive_seeds},
          {"intel-hex", fuzz_intel_hex, intel_hex_seeds}};
}

} // namespace waka::fuzz
