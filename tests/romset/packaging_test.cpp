#include "host/files.hpp"
#include "host/loader/unpacker.hpp"
#include "made_up_sets.hpp"
#include "romset/assemble.hpp"
#include "romset/identify.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace waka::romset::made_up {
namespace {

using test::Format;
using test::pack;

void check_is_maze(const RomSet& set) {
  CHECK(set.name == "maze");
  CHECK(set.title == "The Maze");
  CHECK(set.chips == maze_chips());
  CHECK(set.warnings.empty());
}

void check_is_maze_by_choice(RomSet set) {
  REQUIRE(set.warnings.size() == 1);
  CHECK_THAT(set.warnings[0], test::contains("sets, and maze runs"));
  set.warnings.clear();
  check_is_maze(set);
}

/// The chips of `maze`, as they might be found.
Files arranged(std::string_view how) {
  Files files;
  for (const auto& [path, contents] : chips_of("maze")) {
    std::string name = path;
    if (how == "renamed") {
      name = "dump " + std::to_string(9 - files.size());
    } else if (how == "upper case") {
      std::ranges::transform(name, name.begin(), [](char c) { return std::toupper(c); });
    } else if (how == "subfolders") {
      name.insert(0, name.ends_with("6e") ? "a/b/" : "other/");
    } else if (how == "cluttered") {
      files["__MACOSX/" + name] = files["._" + name] = noise("fork", contents.size());
      files["README.txt"] = "Enjoy.\n";
      files["manual.pdf"] = std::string(300'000, 'x');
      files["prom.3m"] = noise("timing", 0x100);
    }
    files[name] = contents;
  }
  return files;
}

TEST_CASE("A set loads the same however it is arranged and packed") {
  const Files files =
      arranged(GENERATE("plain", "renamed", "upper case", "subfolders", "cluttered"));
  const Disk disk;
  disk.write_all(under("mes jeux d'été/", files));
  check_is_maze(disk.open("mes jeux d'été"));
  check_is_maze(disk.open("mes jeux d'été/"));
  for (const Format format :
       {Format::Zip, Format::SevenZip, Format::TarGzip, Format::TarBzip2, Format::TarLzip,
        Format::TarLz4, Format::TarCompress, Format::TarLzma, Format::Cpio}) {
    disk.write("téléchargement (1).dat", pack(files, format));
    check_is_maze(disk.open("téléchargement (1).dat"));
  }
}

TEST_CASE("Archives from the usual tools load, with accents in their members' names") {
  const auto [tool, command] = GENERATE(std::pair("zip", "-r"), std::pair("7z", "a"));
  const auto program = test::find_program(tool);
  if (!program) {
    SKIP("an archiver is not installed");
  }
  const Disk disk;
  disk.write_all(under("été/", chips_of("maze") + Files{{"maze.6j", noise("hack", 0x1000)}}));
  const std::string archive = std::string("set.") + tool;
  REQUIRE(test::run_program({"env", "-C", disk.path().string(), "LC_ALL=C.UTF-8", program->string(),
                             command, archive, "été"})
              .status == 0);
  CHECK(disk.open(archive).chips == disk.open("été").chips);
}

/// A RAR 4 archive with no compression. No free tool writes one.
std::string stored_rar(const Files& files) {
  const auto little = [](std::size_t value, int bytes) {
    std::string text;
    for (; bytes > 0; --bytes, value >>= 8U) {
      text += static_cast<char>(value);
    }
    return text;
  };
  const auto block = [&](char type, unsigned flags, const std::string& body) {
    const std::string header = type + little(flags, 2) + little(7 + body.size(), 2) + body;
    return little(base::crc32_of(base::bytes_of(header)), 2) + header;
  };
  std::string rar = "Rar!\x1A\x07" + little(0, 1) + block('s', 0, little(0, 6));
  for (const auto& [name, contents] : files) {
    const std::string size = little(contents.size(), 4);
    // Sizes, Unix, CRC, time, version 2.0, stored, the name's length, mode, name.
    rar += block('t', 0x8000,
                 fmt::format("{0}{0}\x03{1}{2}\x14\x30{3}{4}{5}", size,
                             little(base::crc32_of(base::bytes_of(contents)), 4), little(0, 4),
                             little(name.size(), 2), little(0100644, 4), name));
    rar += contents;
  }
  return rar + block('{', 0, "");
}

TEST_CASE("A RAR or a tar.bz2 is found by the set's name") {
  const Disk disk;
  disk.write_all(GENERATE(Files{{"mine.rar", stored_rar(chips_of("maze"))}},
                          Files{{"mine.tar.bz2", pack(chips_of("maze"), Format::TarBzip2)}}));
  check_is_maze(disk.look_up("mine"));
}

TEST_CASE("A compressed file loads as the file inside it would") {
  const Disk disk;
  for (const auto& [name, contents] : chips_of("maze")) {
    disk.write("set/" + name + ".gz", pack({{"", contents}}, Format::Gzip));
  }
  check_is_maze(disk.open("set"));
  check_is_maze(disk.open("set/maze.6h.gz"));

  const std::string program = noise("flat", 0x1000);
  disk.write_all({{"a/demo.6e", program}, {"b/demo.6e.GZ", pack({{"", program}}, Format::Gzip)}});
  CHECK(disk.open("b/demo.6e.GZ").name == disk.open("a/demo.6e").name);
}

TEST_CASE("An archive that unpacks itself loads") {
  const std::string stub =
      GENERATE("MZ" + std::string(0x4C, '\0') + "This program cannot" + noise("stub", 70'000),
               std::string("#!/bin/sh\nunzip $0\nexit\n"), std::string("PK\x07\x08"));
  const Disk disk;
  disk.write("setup.exe",
             stub + GENERATE(pack(chips_of("maze")), pack(chips_of("maze"), Format::SevenZip),
                             stored_rar(chips_of("maze"))));
  check_is_maze(disk.open("setup.exe"));
}

TEST_CASE("An archive may lie in a folder, or in another archive") {
  const Disk disk;
  disk.write("download/any.zip", pack({{"inner.7z", pack(chips_of("maze"), Format::SevenZip)}}));
  check_is_maze(disk.open("download"));
}

TEST_CASE("One chip stands for its set") {
  const Disk disk;
  disk.write_all(under("a/", arranged("renamed")) + under("b/", arranged("cluttered")) +
                 under("c/", chips_of("maze") + chips_of("fast")) +
                 under("elder/", merged_chips()));
  check_is_maze(disk.open("a/dump 7"));
  check_is_maze(disk.open("b/prom.3m"));
  check_is_maze_by_choice(disk.open("c/maze.6e"));
  check_is_maze(disk.open("elder/maze/maze.5e"));
  CHECK(disk.open("c/fast.6f").name == "fast");
}

TEST_CASE("A split set takes the rest from its parent, under other names") {
  const Disk disk;
  disk.write("sets/maze.zip", pack(split_chips_of("maze")));
  const std::string parent = pack(chips_of("elder"), Format::SevenZip);
  SECTION("beside it") {
    disk.write("sets/ELDER.7Z", parent);
    check_is_maze(disk.open("sets/maze.zip"));
    check_is_maze_by_choice(disk.open("sets"));
  }
  SECTION("in a search folder") {
    disk.write("far/elder.7z", parent);
    check_is_maze(
        host::load_set({host::to_utf8(disk / "sets/maze.zip"), "", {disk / "far"}}, catalogue()));
  }
}

TEST_CASE(
    "A merged archive gives the set that it is named after, the first, or the one asked for") {
  const Disk disk;
  disk.write("elder.zip", pack(merged_chips()));
  disk.write("all.zip", pack(merged_chips()));
  CHECK(disk.open("elder.zip").name == "elder");
  check_is_maze_by_choice(disk.open("all.zip"));
  check_is_maze(disk.open("elder.zip", "MAZE"));
  CHECK(disk.open("elder.zip", "fast").switches.dsw == 0xCC);
  CHECK_THROWS_WITH(disk.open("elder.zip", "slow"),
                    test::contains("has no set called slow; it has elder, maze and fast"));
}

TEST_CASE("A name is looked up in the search folders") {
  const Disk disk;
  disk.write_all(GENERATE(Files{{"Maze.ZIP", pack(chips_of("maze"))}},
                          Files{{"elder.zip", pack(merged_chips())}},
                          Files{{"my copy.zip", pack(chips_of("maze"))}},
                          Files{{"maze.zip", "broken"}} + under("elder/", merged_chips()),
                          under("maze/", chips_of("maze")), chips_of("maze")));
  check_is_maze(disk.look_up("maze"));
  check_is_maze(disk.look_up("MAZE.zip"));
  CHECK_THROWS_WITH(disk.look_up("daze"), test::contains(host::to_utf8(disk.path())));
}

TEST_CASE("A name does not find a set that only shares chips with it") {
  const Disk disk;
  disk.write("maze.zip", pack(chips_of("maze")));
  CHECK_THROWS_WITH(disk.look_up("fast"), test::contains("cannot find fast, The Fast Maze"));
}

TEST_CASE("A parent's chip does not stand in for a clone's of the same name") {
  const Disk disk;
  disk.write("mspacman.zip", pack(stand_in_for("mspacman", true)));
  const host::SetRequest request{.rom = "msheartb", .folders = {disk.path()}};
  CHECK_THROWS_WITH(host::load_set(request), test::contains("cannot find msheartb"));

  Files clone = stand_in_for("msheartb", true);
  REQUIRE(clone.extract("5e").mapped() != stand_in_for("mspacman", true).at("5e"));
  disk.write("msheartb.zip", pack(clone));
  CHECK_THROWS_WITH(host::load_set(request), test::contains("5e (graphics"));
}

TEST_CASE("What bears a name is loaded, whichever set it turns out to be") {
  const Disk disk;
  disk.write("elder.zip", pack(chips_of("maze")));
  check_is_maze(disk.look_up("elder"));
}

TEST_CASE("In a folder of 40,000 archives, only those named after a set are opened") {
#ifdef _WIN32
  SKIP("Wine reads the whole folder for each file that is made in it");
#endif
  const Disk disk;
  // Each would add a warning if it were opened.
  const std::filesystem::path damaged = disk.write("damaged.zip", "PK\x03\x04");
  for (int i = 0; i < 40'000; ++i) {
    std::filesystem::create_hard_link(damaged, disk / ("game" + std::to_string(i) + ".zip"));
  }
  disk.write("maze.zip", pack(split_chips_of("maze")));
  disk.write("elder.zip", pack(chips_of("elder")));
  check_is_maze(disk.look_up("maze"));
  check_is_maze_by_choice(disk.open(""));
}

TEST_CASE("A set is assembled from a buffer") {
  Contents contents;
  host::Unpacker(contents).add("buffer", base::bytes_of(pack(chips_of("maze"))));
  const Identification identified = identify(contents, {}, catalogue());
  REQUIRE(identified.playable());
  check_is_maze(assemble(*identified.playable()));
}

} // namespace
} // namespace waka::romset::made_up
