// The patches here are written out from the formats' specifications.
#include "patch/bps.hpp"
#include "patch/fields.hpp"
#include "patch/ips.hpp"
#include "patch/place.hpp"
#include "patch/share.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

namespace waka::test {
namespace {

using namespace std::string_view_literals;

base::Bytes bps_around(std::string_view body, std::string_view source, std::string_view target) {
  base::Bytes file;
  patch::append(file, base::bytes_of(body));
  patch::append_little_endian(file, base::crc32_of(base::bytes_of(source)), 4);
  patch::append_little_endian(file, base::crc32_of(base::bytes_of(target)), 4);
  patch::append_little_endian(file, base::crc32_of(file), 4);
  return file;
}

romset::RomSet glimmer_with(std::span<const u8> file, std::string_view name) {
  romset::RomSet set = romset::bundled_game();
  patch::apply_patch(set, file, name);
  return set;
}

base::Bytes patch_of_glimmer(patch::Format format, std::initializer_list<patch::Place> places) {
  const romset::RomSet set = romset::bundled_game();
  board::Chips after = set.chips;
  for (const patch::Place place : places) {
    patch::write(after, place, static_cast<u8>(~patch::read(after, place)));
  }
  return patch::make_patch(set, set.chips, after, format, "fix").bytes;
}

} // namespace

TEST_CASE("BPS has four actions, notes, and numbers of several bytes") {
  // Keep 2; copy 3 from 5; copy 2 from 1; write "xy"; repeat that 35 times over.
  const std::string target = "abfghbc" + [] {
    std::string pairs;
    for (int i = 0; i < 36; ++i) {
      pairs += "xy";
    }
    return pairs;
  }();
  const auto file =
      bps_around("BPS1\x88\xCF\x82hi\x84\x8A\x8A\x86\x8F\x85xy\x17\x81\x8E"sv, "abcdefgh", target);
  CHECK(base::text_of(patch::parse_bps(file).apply(base::bytes_of("abcdefgh"))) == target);
}

TEST_CASE("An IPS patch from elsewhere is for the chip that it is named after, or else for all") {
  const auto file = base::bytes_of("PATCH\0\0\x10\0\2\xAA\xBB\0\0\x20\0\0\0\3\x77"
                                   "EOF"sv);
  const romset::RomSet named = glimmer_with(file, "hacks/Faster_6F.IPS");
  CHECK(named.chips.program[0x1011] == 0xBB);
  CHECK(named.chips.program[0x1022] == 0x77);
  CHECK(named.warnings.empty());
  CHECK(glimmer_with(file, "glimmer.5f.ips").chips.graphics.sprites[0x10] == 0xAA);

  const romset::RomSet nameless = glimmer_with(file, "faster.ips");
  CHECK(nameless.chips.program[0x0010] == 0xAA);
  REQUIRE(nameless.warnings.size() == 1);
  CHECK_THAT(nameless.warnings[0], contains("does not say which chip"));

  CHECK_THROWS_WITH(glimmer_with(file, "faster.u5.ips"), contains("has no chip u5"));
  CHECK_THROWS_WITH(glimmer_with(file, "faster.7f.ips"), contains("needs a file of 35 bytes"));
}

TEST_CASE("A patch of one chip fits that chip's file, for a patcher that knows only the format") {
  const base::Bytes file = patch_of_glimmer(patch::Format::Ips, {{patch::Area::Program, 0x1FFF}});
  const board::Chips chips = romset::bundled_game().chips;
  base::Bytes wanted(chips.program.begin() + 0x1000, chips.program.begin() + 0x2000);
  base::Bytes chip = wanted;
  wanted.back() ^= 0xFF;
  for (std::size_t at = 5; at + 3 < file.size();) {
    const std::size_t offset = make_word(file[at + 1], file[at + 2]);
    const std::size_t size = make_word(file[at + 3], file[at + 4]);
    for (std::size_t i = 0; i < size; ++i) {
      chip.at(offset + i) = file.at(at + 5 + i);
    }
    at += 5 + size;
  }
  CHECK((chip == wanted));
}

TEST_CASE("A patch that is cut anywhere, or is for another set, is refused") {
  const auto format = GENERATE(patch::Format::Ips, patch::Format::Bps);
  const base::Bytes file =
      patch_of_glimmer(format, {{patch::Area::Program, 0x123}, {patch::Area::Tiles, 5}});
  for (std::size_t size = 5; size < file.size(); ++size) {
    CHECK_THROWS_WITH(glimmer_with(std::span(file).first(size), "fix"),
                      contains("fix is cut short"));
  }
  CHECK_THROWS_WITH(glimmer_with({}, "fix"), "fix is empty");
  CHECK_THROWS_WITH(glimmer_with(base::bytes_of("<html>"), "fix"), contains("not an IPS or a BPS"));

  romset::RomSet other{.name = "other", .chips = random_chips(1)};
  CHECK_THROWS_WITH(patch::apply_patch(other, file, "fix"), contains("fix is for another set"));
  CHECK(other.chips == random_chips(1));
  CHECK(other.name == "other");
}

TEST_CASE("Patches that were each made from the parent can be used together") {
  const auto format = GENERATE(patch::Format::Ips, patch::Format::Bps);
  romset::RomSet set = glimmer_with(patch_of_glimmer(format, {{patch::Area::Program, 0x100}}), "a");
  const std::string first_name = set.name;
  patch::apply_patch(set, patch_of_glimmer(format, {{patch::Area::Program, 0x102}}), "b");
  CHECK(patch::count_bytes(patch::changes_between(*set.parent_chips, set.chips)) == 2);
  CHECK(set.warnings.empty());
  CHECK(set.name != first_name);
  CHECK(romset::lasting_name(set.name) == "glimmer");

  patch::apply_patch(set,
                     base::bytes_of("PATCH\0\1\2\0\1\x42"
                                    "EOF"sv),
                     "c.6e.ips");
  CHECK_THAT(set.warnings.at(0), contains("writes over an earlier patch, first at $0102"));
}

} // namespace waka::test
