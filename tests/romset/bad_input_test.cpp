#include "host/loader/unpacker.hpp"
#include "made_up_sets.hpp"
#include "romset/assemble.hpp"
#include "romset/explain.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

namespace waka::romset::made_up {
namespace {

using test::contains;
using test::Format;
using test::pack;

TEST_CASE("Missing chips are listed, with where they usually are") {
  const Disk disk;
  disk.write("maze.zip", pack(split_chips_of("maze")));
  CHECK_THROWS_WITH(disk.open("maze.zip"), contains("maze.zip holds part of maze") &&
                                               contains("prom.7f (palette, 32") &&
                                               contains("usually in elder.zip, as p1") &&
                                               contains("prom.1m") && !contains("maze.6e"));
  CHECK_THROWS_WITH(disk.look_up("maze"), contains("usually in elder.zip, as p1"));
}

TEST_CASE("A chip of the wrong size is damaged") {
  const Disk disk;
  disk.write_all(under("a/", chips_of("maze") + Files{{"maze.6f", noise("short", 4000)}}));
  CHECK_THROWS_WITH(disk.open("a"), contains("maze.6f is damaged, as it has 4000 bytes"));
  CHECK_THROWS_WITH(disk.open("a/maze.6f"), contains("maze.6f is damaged"));
}

TEST_CASE("Chips that were joined are not called damaged") {
  const Disk disk;
  disk.write_all(chips_of("maze") + Files{{"maze.6e", noise("all four", 0x4000)}});
  CHECK_THROWS_WITH(disk.open(""), contains("4 chips; `split -b 4096`") && !contains("damaged"));
}

TEST_CASE("A 7z whose filter is not known is not called damaged") {
  const auto seven_zip = test::find_program("7z");
  if (!seven_zip) {
    SKIP("7z is not installed");
  }
  const Disk disk;
  disk.write_all(under("a/", chips_of("maze")));
  test::run_program(
      {seven_zip->string(), "a", "-mf=Swap2", (disk / "a.7z").string(), (disk / "a").string()});
  CHECK_THROWS_WITH(disk.open("a.7z"), contains("is packed in a way") && !contains("damaged"));
}

TEST_CASE("An archive that was cut short is damaged") {
  const std::string whole = pack(
      chips_of("maze"), GENERATE(Format::Zip, Format::SevenZip, Format::TarGzip, Format::TarBzip2));
  const Disk disk;
  disk.write("maze.zip", whole.substr(0, GENERATE(3, 20, 10'000)));
  CHECK_THROWS_WITH(disk.open("maze.zip"), contains("maze.zip") && contains("is damaged"));
}

TEST_CASE("A flipped bit in an archive is damage, not a hack") {
  std::string zip = pack(chips_of("maze"), Format::StoredZip);
  zip[zip.find(chips_of("maze").at("maze.6h")) + 100] ^= 1;
  const Disk disk;
  disk.write("maze.zip", zip);
  CHECK_THROWS_WITH(disk.open("maze.zip"), contains("maze.zip/maze.6h is damaged"));
}

TEST_CASE("An archive with a password says so") {
  const auto zip = test::find_program("zip");
  if (!zip) {
    SKIP("zip is not installed");
  }
  const Disk disk;
  disk.write_all(under("a/", chips_of("maze")));
  test::run_program(
      {zip->string(), "-jrP", "secret", (disk / "a.zip").string(), (disk / "a").string()});
  CHECK_THROWS_WITH(disk.open("a.zip"), contains("needs a password"));
}

TEST_CASE("A zip whose method is not known is not called damaged, and is named once") {
  std::string zip = pack(chips_of("maze"), Format::StoredZip);
  constexpr char deflate64 = 9;
  for (const auto& [header, method] : {std::pair("PK\x03\x04", 8U), std::pair("PK\x01\x02", 10U)}) {
    for (auto at = zip.find(header); at != std::string::npos; at = zip.find(header, at + 1)) {
      zip[at + method] = deflate64;
    }
  }
  const Disk disk;
  disk.write("maze.zip", zip);
  CHECK_THROWS_WITH(disk.open("maze.zip"), contains("maze.zip is packed in a way") &&
                                               contains("unpack it") && !contains("damaged") &&
                                               !contains("\n"));
}

TEST_CASE("A damaged parent is named") {
  const Disk disk;
  disk.write("maze.zip", pack(split_chips_of("maze")));
  disk.write("elder.zip", pack(chips_of("elder")).substr(0, 500));
  CHECK_THROWS_WITH(disk.open("maze.zip"), contains("elder.zip") && contains("is damaged"));
}

TEST_CASE("Programs for other machines are recognised, bare or packed") {
  std::string atari = "\x78\xD8" + noise("2600", 0xFFE);
  atari.replace(0xFFC, 2, {'\0', '\xF0'});
  const auto [name, contents, machine] = GENERATE_COPY(table<std::string, std::string, std::string>(
      {{"pac.bin", "NES\x1A" + noise("nes", 24'588), "the NES"},
       {"pac.gb", noise("gb", 0x10000), "the Game Boy"},
       {"pac.bin", atari, "the Atari 2600"}}));
  const Disk disk;
  disk.write(name, contents);
  disk.write("maze.zip", pack({{name, contents}}));
  CHECK_THROWS_WITH(disk.open(name), contains("for another machine, " + machine));
  CHECK_THROWS_WITH(disk.open("maze.zip"), contains("for another machine, " + machine));
}

TEST_CASE("An arcade game for other hardware is recognised by a chip or by its name") {
  const Disk disk;
  disk.write("a.zip",
             pack(chips_of("maze") + Files{{"maze.6e", noise_with_checksum(0x12345678, 0x1000)}}));
  disk.write("sequel.zip", pack({{"big.rom", noise("big", 0x20000)}}));
  CHECK_THROWS_WITH(disk.open(GENERATE("a.zip", "sequel.zip")),
                    contains("is The Sequel, for another machine"));
}

TEST_CASE("What is no program is told apart") {
  const auto [name, contents, words] = GENERATE(table<std::string, std::string, std::string>(
      {{"maze.zip", "<html>Not found</html>", "perhaps a web page"},
       {"maze.zip", "", "is empty"},
       {"maze.zip", pack({}), "holds no program"},
       {"download", "MSWIM" + noise("wim", 500), "unpack it first"},
       {"maze.7z.001", pack(chips_of("maze"), Format::SevenZip).substr(0, 5000), "split archive"},
       {"maze.7z.002", noise("rest", 5000), "split archive"},
       {"download", "BPS1" + noise("bps", 50), "give it with --patch"},
       {"fix.xdelta", "\xD6\xC3\xC4" + noise("xdelta", 50), "a patch of a kind"},
       {"game.s19", "S105000018FEE4\n", "objcopy"},
       {"notes", "\xCF\xF0\xE8\xE2\xE5\xF2, \xFD\xF2\xEE \xED\xE5 \xEA\xEE\xE4.\r\n", "is text"},
       {"art.bmp", "BM" + noise("bmp", 500), "is a picture"},
       {"maze.arj", noise("arj", 500), "unpack it first"},
       {"maze.mra", "<?xml version=\"1.0\"?>\n<misterromdescription>", "is a MiSTer file"},
       {"notes", "Привет, это не программа.\n", "is text"},
       {"listing", "\fPage 1 of the listing\r\n\x1A", "is text"},
       {"notes", std::string("\xFF\xFEN\0o\0t\0 \0c\0o\0d\0e\0\n\0", 20), "is text"},
       {"notes.gz", pack({{"", "Not code.\n"}}, Format::Gzip), "is text"},
       {"README", "Caf\xC3\xA9 au lait.\r\n", "is text"},
       {"shot", "\x89PNG\r\n", "is a picture"},
       {"big.bin", noise("big", 50'000), "is 50000 bytes long"}}));
  const Disk disk;
  disk.write(name, contents);
  CHECK_THROWS_WITH(disk.open(name), contains(name) && contains(words));
}

TEST_CASE("A path that is not there is named") {
  CHECK_THROWS_WITH(Disk().open("gone.zip"), contains("cannot read") && contains("gone.zip"));
}

TEST_CASE("Archives past a limit are refused, even with a set in them") {
  Files files = chips_of("maze");
  std::string limit;
  SECTION("a huge member") {
    files["zeros"] = std::string(limit::member_size + 1, '\0');
    limit = "64 MB for one file";
  }
  SECTION("too many members") {
    for (std::size_t i = 0; i < limit::file_count; ++i) {
      files["note" + std::to_string(i)];
    }
    limit = "10000 members";
  }
  SECTION("nested too deeply") {
    for (int i = 0; i < limit::archive_nesting; ++i) {
      files = {{"inner.zip", pack(files)}};
    }
    limit = "3 archives";
  }
  SECTION("too much in all") {
    const std::string large = pack({{"zeros", std::string(limit::member_size / 8, '\0')}});
    for (int i = 0; i < 33; ++i) {
      files[std::to_string(i) + ".zip"] = large;
    }
    limit = "256 MB in all";
  }
  const Disk disk;
  disk.write("bomb.zip", pack(files, files.size() > 1000 ? Format::StoredZip : Format::Zip));
  CHECK_THROWS_WITH(disk.open("bomb.zip"), contains("past the limit of " + limit));
}

TEST_CASE("Folders may loop, but not go on for ever") {
#ifdef _WIN32
  SKIP("MinGW's library cannot make a symbolic link");
#endif
  const Disk disk;
  disk.write_all(chips_of("maze"));
  std::filesystem::create_directory_symlink(".", disk / "loop");
  CHECK(disk.open("").warnings.empty());
  disk.write("1/2/3/4/5/6/7/8/9/10/11/12/13/14/15/16/file", "");
  CHECK_THROWS_WITH(disk.open(""), contains("16 levels of folders"));
}

TEST_CASE("Names from an archive cannot steer the terminal or a file's path") {
  const Disk disk;
  disk.write("a.zip", pack({{"../\x1B[2J.6e", noise("a", 10)}}));
  disk.write("b.zip", pack({{"../..\x1B.bin", noise("b", 10)}}));
  CHECK_THROWS_WITH(disk.open("a.zip"), contains("\\x1B") && !contains("\x1B"));
  CHECK(disk.open("b.zip").name.starts_with("homebrew-"));
}

TEST_CASE("Whatever byte of an archive is wrong, there is a right set or an explanation") {
  const std::string whole = pack(chips_of("maze"), GENERATE(Format::Zip, Format::SevenZip));
  for (std::size_t at = 0; at < whole.size(); at += whole.size() - at < 700 ? 7 : 997) {
    std::string bytes = whole;
    bytes[at] ^= 0x41;
    Contents contents;
    try {
      host::Unpacker(contents).add("maze.zip", base::bytes_of(bytes));
    } catch (const LimitError&) {
      continue;
    }
    const Identification identified = identify(contents, {}, catalogue());
    CAPTURE(at);
    if (identified.playable()) {
      CHECK(assemble(*identified.playable()).chips == maze_chips());
    } else {
      CHECK_FALSE(explain(identified, catalogue()).empty());
    }
  }
}

} // namespace
} // namespace waka::romset::made_up
