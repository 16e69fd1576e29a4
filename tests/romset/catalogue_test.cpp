// The real catalogue, with noise that is given the real chips' checksums.
#include "base/text.hpp"
#include "host/files.hpp"
#include "made_up_sets.hpp"
#include "romset/assemble.hpp"
#include "romset/identify.hpp"
#include "romset/plus_cipher.hpp"
#include "romset/sockets.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::romset::made_up {
namespace {

Identification judge_files(const Files& files, const Question& question = {}) {
  Contents contents;
  for (const auto& [name, bytes] : files) {
    contents.add(name, base::bytes_of(bytes));
  }
  return identify(contents, question, Catalogue::standard());
}

/// Writes a chip where a row of the table says: region, offset, size and pieces.
void place_as_listed(board::Chips& chips, std::span<const std::string_view> row) {
  const auto hex = [](std::string_view text) { return *base::parse_hex(text); };
  const std::string bytes =
      noise_with_checksum(static_cast<u32>(hex(row[8])), *base::parse_decimal(row[7]));
  const std::string whole = fmt::format("0:{}:{:x}", row[6], bytes.size());
  for (const std::string_view piece : base::split(row[10] == "-" ? whole : row[10], ',')) {
    const auto fields = base::split(piece, ':');
    const std::string part = bytes.substr(hex(fields[0]), hex(fields[2]));
    const std::size_t at = hex(fields[1]);
    if (row[5] == "maincpu") {
      std::ranges::copy(part, &(at < 0x8000 ? chips.program : chips.upper_program)[at % 0x8000]);
    } else if (row[5] == "gfx1") {
      auto& graphics = chips.graphics;
      std::ranges::copy(part, &(at < 0x1000 ? graphics.tiles : graphics.sprites)[at % 0x1000]);
    } else if (row[5] == "proms") {
      std::ranges::copy(part,
                        at == 0 ? chips.graphics.palette.data() : chips.graphics.colours.data());
    } else if (at == 0) {
      std::ranges::copy(part, chips.waveforms.begin());
    }
  }
}

TEST_CASE("Each of the 63 sets is known by its checksums alone") {
  REQUIRE(Catalogue::standard().sets().size() == 63);
  for (const KnownSet& set : Catalogue::standard().sets()) {
    CAPTURE(set.info.name);
    const Identification identified =
        judge_files(under("renamed ", stand_in_for(set.info.name, true)));
    REQUIRE(identified.sets.size() == 1);
    REQUIRE(identified.playable());
    CHECK(identified.playable()->info.name == set.info.name);
    CHECK(assemble(*identified.playable()).warnings.empty());
  }
}

TEST_CASE("Any contents load under the names of a known set, with one warning") {
  for (const KnownSet& set : Catalogue::standard().sets()) {
    const std::string& name = set.info.name;
    CAPTURE(name);
    const bool needs_hint = name != "pacman" && name != "puckman" && name != "mspacman";
    const Identification identified =
        judge_files(stand_in_for(name, false), {needs_hint ? name : "any"});
    REQUIRE(identified.sets.size() == 1);
    REQUIRE(identified.playable());
    const RomSet loaded = assemble(*identified.playable());
    CHECK(loaded.former_name == name);
    CHECK(loaded.name.starts_with("homebrew-"));
    CHECK(loaded.warnings.size() == 1);
  }
}

TEST_CASE("Ms. Pac-Man without a daughterboard chip is not taken for Pac-Man") {
  Files files = stand_in_for("mspacman", GENERATE(true, false));
  files.erase("u7");
  const Identification identified = judge_files(files);
  CHECK_FALSE(identified.playable());
  CHECK(identified.sets.at(0).info.name == "mspacman");
}

TEST_CASE("A heap of every set holds them all, and Pac-Man is the default") {
  Files files;
  for (const KnownSet& set : Catalogue::standard().sets()) {
    files.merge(under(set.info.name + '/', stand_in_for(set.info.name, true)));
  }
  const Identification identified = judge_files(files);
  CHECK(identified.sets.size() == 63);
  CHECK(identified.playable()->info.name == "pacman");
}

TEST_CASE("Every chip goes where the reference table says") {
  const auto table = test::test_data("reference/romsets.tsv");
  if (!table) {
    SKIP("WAKA_TEST_DATA has no table of sets");
  }
  const std::map<std::string_view, board::Wiring> wirings{
      {"pacman", board::Wiring::Plain},
      {"a15", board::Wiring::A15},
      {"mspacman", board::Wiring::Daughterboard}};
  const std::string text = host::read_text_file(*table);
  std::map<std::string, board::Chips> expected;
  for (const std::string_view line : base::words(text, "\n")) {
    if (const auto row = base::split(line, '\t'); row[0] != "set") {
      board::Chips& chips = expected[std::string(row[0])];
      chips.wiring = wirings.at(row[3]);
      place_as_listed(chips, row);
    }
  }
  REQUIRE(expected.size() == 52);
  for (const auto& [name, chips] : expected) {
    CAPTURE(name);
    CHECK(assemble(judge_files(stand_in_for(name, true)).sets.at(0)).chips == chips);
  }
}

TEST_CASE("MAME lists the same names, sizes and checksums for the sets that it has") {
  const auto mame = test::find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  std::vector<std::string> command{mame->string(), "-noreadconfig", "-listroms"};
  const std::string its_sets = test::run_program({command[0], command[1], "-listfull"}).out;
  std::vector<KnownSet> shared;
  for (const KnownSet& set : Catalogue::standard().sets()) {
    if (its_sets.find('\n' + set.info.name + ' ') != std::string::npos) {
      shared.push_back(set);
      command.push_back(set.info.name);
    }
  }
  REQUIRE(shared.size() >= 53); // As many as MAME 0.251 has.
  const std::string listing = test::run_program(command).out;
  for (const KnownSet& set : shared) {
    const std::size_t start = listing.find('"' + set.info.name + '"');
    REQUIRE(start != std::string::npos);
    const std::string section = listing.substr(start, listing.find("\n\n", start) - start);
    std::string squeezed;
    for (const std::string_view word : base::words(section, " \n")) {
      squeezed += word == "BAD" ? "" : fmt::format(" {}", word);
    }
    for (const Chip& chip : set.chips) {
      CHECK_THAT(squeezed, test::contains(fmt::format(" {} {} CRC({:08x})", chip.name, chip.size,
                                                      *chip.checksum)));
    }
  }
}

TEST_CASE("Pac-Man Plus is decrypted, with a changed chip too, and beside Pac-Man") {
  Files files = stand_in_for("pacplus", true);
  const std::string changed = GENERATE("", "pacplus.6e", "pacman.6e", "6e.bin");
  std::string first_chip = files.at("pacplus.6e");
  if (changed.empty()) {
    files.merge(stand_in_for("pacman", true));
  } else {
    files.erase("pacplus.6e");
    first_chip[1] ^= 1;
    files[changed] = first_chip;
  }
  const Identification identified = judge_files(files, {"pacplus.zip"});
  REQUIRE(identified.playable());
  const RomSet set = assemble(*identified.playable());
  CHECK(lasting_name(set.name) == "pacplus");
  CHECK(set.warnings.size() == (changed.empty() ? 0 : 1));
  CHECK(set.chips.program[1] == decrypt_plus(1, static_cast<u8>(first_chip[1])));
  CHECK(set.chips.program[0x800] == (static_cast<u8>(first_chip[0x800]) ^ 0x28));
  CHECK(base::text_of(set.chips.graphics.tiles) == files.at("pacplus.5e"));
}

TEST_CASE("A program of one's own is not decrypted for using the graphics of Pac-Man Plus") {
  Files files = stand_in_for("pacplus", true);
  for (const std::string socket : {".6e", ".6f", ".6h", ".6j"}) {
    files.erase("pacplus" + socket);
    files["mine" + socket] = noise(socket, 0x1000);
  }
  const Identification identified = judge_files(files);
  REQUIRE(identified.playable());
  CHECK(
      base::text_of(assemble(*identified.playable()).chips.program).starts_with(files["mine.6e"]));
}

TEST_CASE("Plain code under the names of Pac-Man Plus runs as homebrew, as in the first release") {
  Files files = stand_in_for("pacplus", true);
  for (const std::string socket : {".6e", ".6f", ".6h", ".6j"}) {
    files["pacplus" + socket] = noise(socket, 0x1000);
  }
  files["pacplus.6f"].replace(0x123, 3, "\x32\xC0\x50"); // LD (watchdog),A
  const std::string program =
      files["pacplus.6e"] + files["pacplus.6f"] + files["pacplus.6h"] + files["pacplus.6j"];
  const Identification identified = judge_files(files);
  REQUIRE(identified.playable());
  const RomSet set = assemble(*identified.playable());
  CHECK(base::text_of(set.chips.program) == program);
  CHECK(set.former_name == fmt::format("pacplus-{:08x}", base::crc32_of(base::bytes_of(program))));
}

TEST_CASE("A set that the first release took for a hack finds what it saved then") {
  const auto [name, former] = GENERATE(table<std::string, std::string>(
      {{"puckmana", "crockman"}, {"mspacmanblt3", "mspacmanblt2"}, {"crockman", "crockman"}}));
  const RomSet set = assemble(judge_files(stand_in_for(name, true)).sets.at(0));
  CHECK(set.name == name);
  CHECK(set.former_name == former);
}

TEST_CASE("A bootleg's one large chip is dealt out to its addresses") {
  const Files files = stand_in_for("mspacmanhnc", true);
  const std::string& chip = files.at("6f.bin");
  const board::Chips chips = assemble(judge_files(files).sets.at(0)).chips;
  CHECK(base::text_of(chips.program) ==
        chip.substr(0, 0x1000) + chip.substr(0x2000, 0x1000) + chip.substr(0x6000));
  CHECK(base::text_of(chips.upper_program) ==
        chip.substr(0x1000, 0x1000) + chip.substr(0x3000, 0x800) + std::string(0x2800, '\0'));
}

TEST_CASE("Chips that are named after their sockets alone are one homebrew") {
  Files files;
  for (const Socket& socket : main_sockets) {
    files[std::string(socket.name)] = noise(socket.name, socket.piece.length);
  }
  const Identification identified = judge_files(files);
  REQUIRE(identified.sets.size() == 1);
  CHECK(identified.sets[0].homebrew);
}

TEST_CASE("Two bootlegs have other switches") {
  CHECK(Catalogue::standard().find("pacman")->info.switches.dsw == 0xC9);
  CHECK(Catalogue::standard().find("pacmanpe")->info.switches.dsw == 0xCC);
  CHECK(Catalogue::standard().find("pacuman")->info.switches.dsw == 0xC8);
}

TEST_CASE("A wrong line of a catalogue is refused by its number") {
  const std::string line =
      GENERATE("chip a 0 4096 palette 0", "chip a 0 16 program 0+20", "chip a 0 16 program 4000",
               "chip a x 16 program 0", "chip a 0 16 attic 0", "like nothing", "set short");
  CHECK_THROWS_WITH(Catalogue("set a - plain A\n" + line), test::contains("line 2"));
}

TEST_CASE("The menu's list of sets comes from names alone") {
  const Disk disk;
  disk.write_all({{"MSPACMAN.zip", ""}, {"pacman/x", ""}, {"galaga.zip", ""}});
  const std::vector<host::InstalledSet> sets = host::installed_sets({&disk.path(), 1});
  REQUIRE(sets.size() == 2);
  CHECK(sets[0].name == "pacman");
  CHECK(sets[1].title == "Ms. Pac-Man");
  CHECK(sets[1].path == disk / "MSPACMAN.zip");
}

} // namespace
} // namespace waka::romset::made_up
