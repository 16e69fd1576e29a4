#include "host/files.hpp"
#include "made_up_sets.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/rom_images.hpp"

#include <algorithm>
#include <array>

namespace waka::romset::made_up {
namespace {

using test::contains;

std::string_view part_of(std::span<const u8> bytes, std::size_t offset, std::size_t length) {
  return base::text_of(bytes.subspan(offset, length));
}

/// Nine chips that no catalogue knows, named `stem.6e` and so on.
Files homebrew(const std::string& stem, const std::string& seed) {
  Files files;
  for (const auto& [name, contents] : chips_of("maze")) {
    files[stem + name.substr(name.find('.'))] = noise(seed + name, contents.size());
  }
  return files;
}

TEST_CASE("A changed chip is placed by its name or its socket, with one warning") {
  const std::string name = GENERATE("maze.6h", "hack.6h", "6h.cpu", "hack_6h.bin");
  Files files = chips_of("maze");
  files.erase("maze.6h");
  files[name] = noise("hack", 0x1000);
  const Disk disk;
  disk.write("hack.zip", test::pack(files));
  disk.write("elder.zip", test::pack(merged_chips())); // Its good 6H must not win.

  const RomSet set = disk.open("hack.zip");
  CHECK(set.name.starts_with("maze-"));
  CHECK(disk.open("hack.zip", set.name).chips == set.chips);
  CHECK(disk.open("hack.zip", set.title).chips == set.chips);
  CHECK(part_of(set.chips.program, 0x2000, 0x1000) == files[name]);
  REQUIRE(set.warnings.size() == 1);
  CHECK_THAT(set.warnings[0], contains("wrong checksum for " + name + ":"));
}

TEST_CASE("Each hack has its own name, even if only its graphics differ") {
  const Disk disk;
  for (const std::string seed : {"a", "b"}) {
    disk.write_all(under(seed + '/', chips_of("maze") + Files{{"maze.5f", noise(seed, 0x1000)}}));
  }
  CHECK(disk.open("a").name != disk.open("b").name);
  CHECK(lasting_name(disk.open("a").name) == "maze");
}

TEST_CASE("Homebrew with a known set's file names is named after its folder or archive") {
  const auto disguised = [](const std::string& seed) {
    Files files = chips_of("maze");
    for (const char* name : {"maze.6e", "maze.6f", "maze.6h", "maze.6j"}) {
      files[name] = noise(seed + name, 0x1000);
    }
    return files;
  };
  const Disk disk;
  disk.write_all(under("both/one/", disguised("1")) + under("both/two/", disguised("2")) +
                 under("maze/", disguised("3")));
  disk.write("one.zip", test::pack(disguised("1")));

  const RomSet one = disk.open("both/one");
  CHECK(one.name.starts_with("one-"));
  CHECK_THAT(one.warnings.at(0),
             contains("homebrew with the file names of maze") && contains(one.name));
  CHECK(disk.open("one.zip").name == one.name);
  CHECK(disk.open("both/one/maze.5e").name == one.name);
  CHECK(disk.open("both/one", "maze").name == one.name);
  const RomSet two = disk.open("both/two");
  CHECK(two.name.starts_with("two-"));
  CHECK(disk.open("both", "two").name == two.name);
  CHECK(disk.open("both", two.name).chips == two.chips);
  CHECK(disk.look_up("maze").name.starts_with("homebrew-"));
}

TEST_CASE("An edited chip wins over its backup") {
  const Disk disk;
  const std::string edited = noise("edit", 0x1000);
  disk.write_all(chips_of("maze") +
                 Files{{"maze.6e.old", chips_of("maze").at("maze.6e")}, {"maze.6e", edited}});
  CHECK(part_of(disk.open("").chips.program, 0, 0x1000) == edited);
}

TEST_CASE("An edited chip wins over the archive that it came from") {
  const std::string inside = GENERATE("", "chips/");
  const std::string unpacked = GENERATE("", "Maze/") + inside;
  const Files others = GENERATE(Files(), chips_of("maze"));
  const std::string edited = noise("edit", 0x1000);
  const Disk disk;
  disk.write("Maze.zip", test::pack(under(inside, chips_of("maze"))));
  disk.write_all(under(unpacked, others + Files{{"maze.6f", edited}}));
  const RomSet set = disk.open("");
  CHECK(part_of(set.chips.program, 0x1000, 0x1000) == edited);
  REQUIRE(set.warnings.size() == 1);
  CHECK_THAT(set.warnings[0], contains("wrong checksum for maze.6f"));
}

TEST_CASE("A name finds the unpacked copy before the archive, or says why not") {
  const std::string edited = noise("edit", 0x1000);
  const Disk disk;
  disk.write("maze.zip", test::pack(chips_of("maze")));
  disk.write_all(under("maze/", chips_of("maze") + Files{{"maze.6f", edited}}));
  CHECK(part_of(disk.look_up("maze").chips.program, 0x1000, 0x1000) == edited);
  disk.write("maze/maze.6f", edited + "more");
  CHECK_THAT(disk.look_up("maze").warnings.at(0),
             contains("passed over") && contains("4100 bytes"));

  disk.write("blast.zip", test::pack(homebrew("blast", "one")));
  disk.write_all(under("blast/", homebrew("blast", "one") + Files{{"blast.6f", "short"}}));
  CHECK_THAT(disk.look_up("blast").warnings.at(0),
             contains("passed over") && contains("not whole"));
}

TEST_CASE("An edit that does not run is named once") {
  const Files files = GENERATE(chips_of("maze"), homebrew("blast", "one"));
  const std::string name = files.contains("maze.6f") ? "maze.6f" : "blast.6f";
  const Disk disk;
  disk.write("set.zip", test::pack(files));
  std::string words;
  SECTION("as it has the wrong size") {
    disk.write_all(files + Files{{name, noise("edit", 4097)}});
    words = "it has 4097 bytes, and the chip has 4096";
  }
  SECTION("as it lies elsewhere") {
    disk.write("work/" + name, noise("edit", 0x1000));
    words = "work/" + name;
  }
  const RomSet set = disk.open("");
  CHECK(set.chips == disk.open("set.zip").chips);
  REQUIRE(set.warnings.size() == 1);
  CHECK_THAT(set.warnings[0], contains("passed over") && contains(words));
}

TEST_CASE("An edit under another name is named, and runs when it is asked for") {
  const Files files = GENERATE(chips_of("maze"), homebrew("blast", "one"));
  const std::string edited = noise("edit", 0x1000);
  const Disk disk;
  disk.write_all(files + Files{{"faster (1).6h", edited}});
  const RomSet set = disk.open("");
  REQUIRE(set.warnings.size() == 1);
  CHECK_THAT(set.warnings[0], contains("passed over") && contains("faster (1).6h"));
  CHECK(part_of(disk.open("faster (1).6h").chips.program, 0x2000, 0x1000) == edited);
}

TEST_CASE("A choice among sets or programs is told, unless a name made it") {
  const Disk disk;
  disk.write_all(under("both/", homebrew("blast", "one") + homebrew("lame", "two")));
  CHECK_THAT(disk.open("both").warnings.at(0), contains("holds 2 sets") && contains("--set"));
  CHECK(disk.open("both", "lame").warnings.empty());
  CHECK(disk.open("both/lame.6f").warnings.empty());

  const std::string hex = ":0200000018FEE8\n:00000001FF\n";
  disk.write_all({{"one/a.bin", "\x18\xFE"},
                  {"one/a.ihx", hex},
                  {"two/a.bin", "\x18\xFE"},
                  {"two/b.ihx", hex}});
  CHECK(disk.open("one").warnings.empty());
  CHECK_THAT(disk.open("two").warnings.at(0), contains("passed over") && contains("b.ihx"));
}

TEST_CASE("A lone chip takes no program from an unrelated folder beside it") {
  const std::string program = noise("flat", 0x1000);
  Files other = chips_of("maze");
  for (const char* name : {"maze.6e", "maze.6f", "maze.6h", "maze.6j"}) {
    other[name] = noise(name + program, 0x1000);
  }
  const Disk disk;
  disk.write_all(under("other/", other));
  disk.write("chip.6e.gz", test::pack({{"", program}}, test::Format::Gzip));
  const RomSet set = disk.open("chip.6e.gz");
  CHECK(base::text_of(set.chips.program) == program + std::string(0x3000, '\0'));
  CHECK(set.warnings.empty());
}

TEST_CASE("An overdumped or padded chip runs as the chip would, with one warning") {
  const auto [files, name] =
      GENERATE(std::pair(chips_of("maze"), "maze.6e"), std::pair(chips_of("maze"), "prom.7f"),
               std::pair(homebrew("blast", "one"), "blast.6e"));
  const std::string chip = files.at(name);
  const std::array extras{chip, chip + chip + chip, std::string(chip.size(), '\xFF'),
                          std::string(128, '\0')};
  const std::string& extra = extras.at(GENERATE(0U, 1U, 2U, 3U));
  const Disk disk;
  disk.write_all(under("right/", files) + under("long/", files + Files{{name, chip + extra}}));
  const RomSet set = disk.open(GENERATE(true, false) ? "long" : "long/" + std::string(name));
  CHECK(set.chips == disk.open("right").chips);
  CHECK(set.name == disk.open("right").name);
  REQUIRE(set.warnings.size() == 1);
  CHECK_THAT(set.warnings[0], contains(std::string(name) + " is overdumped or padded"));
}

TEST_CASE("A long chip whose halves differ is not cut short") {
  const Disk disk;
  disk.write_all(chips_of("maze") +
                 Files{{"maze.6f", chips_of("maze").at("maze.6f") + noise("other", 0x1000)}});
  CHECK_THROWS_WITH(disk.open(""), contains("8192 bytes"));
}

TEST_CASE("A patch among the chips is named") {
  const Disk disk;
  disk.write_all(chips_of("maze") +
                 GENERATE(Files{{"Faster.IPS", "PATCHEOF"}}, Files{{"Faster.diff", "BPS1\x80"}}));
  const RomSet set = disk.open("");
  CHECK(set.chips == maze_chips());
  REQUIRE(set.warnings.size() == 1);
  CHECK_THAT(set.warnings[0], contains("passed over the patch") && contains("Faster."));
}

TEST_CASE("Contents win over names") {
  Files files = chips_of("maze");
  std::swap(files["maze.6e"], files["maze.5f"]);
  const Disk disk;
  disk.write_all(files);
  CHECK(disk.open("").chips == maze_chips());
}

TEST_CASE("A homebrew is placed by socket, and named after its program") {
  const Disk disk;
  const Files files = homebrew("Blast", "one");
  disk.write_all(under("one/", files) + under("two/", homebrew("Blast", "two")));
  disk.write("one.zip", test::pack(files));

  const RomSet set = disk.open("one");
  CHECK(set.title == "Blast");
  CHECK(set.name.starts_with("blast-"));
  CHECK(set.warnings.empty());
  CHECK(part_of(set.chips.program, 0x3000, 0x1000) == files.at("Blast.6j"));
  CHECK(base::text_of(set.chips.graphics.colours) == files.at("Blast.4a"));
  CHECK(base::text_of(set.chips.waveforms) == files.at("Blast.1m"));
  CHECK(disk.open("one.zip").name == set.name);
  CHECK(disk.open("one/Blast.5e").chips == set.chips);
  CHECK(disk.look_up("one").chips == set.chips);
  CHECK(disk.open("two").name != set.name);
}

TEST_CASE("Homebrews in one folder keep their own chips") {
  const Disk disk;
  Files lame = homebrew("lame", "two");
  lame.erase("lame.6h");
  disk.write_all(under("both/", homebrew("blast", "one") + lame) +
                 under("alone/", homebrew("blast", "one")));
  CHECK(disk.open("both", "blast").chips == disk.open("alone").chips);
  CHECK_THROWS_WITH(disk.open("both", "lame"), contains("lame.6h"));
}

TEST_CASE("A homebrew may have 2 KB chips, and a daughterboard") {
  Files files = homebrew("x", "seed");
  for (const char* name : {"x.6f", "x.6m", "x.u5"}) {
    files[name] = noise(name, 0x800);
  }
  files["x.u6"] = noise("u6", 0x1000);
  files["x.u7"] = noise("u7", 0x1000);
  const Disk disk;
  disk.write_all(files);

  const board::Chips chips = disk.open("").chips;
  CHECK(chips.wiring == board::Wiring::Daughterboard);
  CHECK(part_of(chips.program, 0x1000, 0x1000) == files["x.6f"] + files["x.6m"]);
  CHECK(part_of(chips.upper_program, 0, 0x800) == files["x.u5"]);
  CHECK(part_of(chips.upper_program, 0x3000, 0x1000) == files["x.u7"]);
}

TEST_CASE("A homebrew without PROMs borrows the original's, and says so") {
  Files files = homebrew("x", "seed");
  files.erase("x.7f");
  const Disk disk;
  disk.write("x.zip", test::pack(files));
  CHECK_THROWS_WITH(disk.open("x.zip"), contains("usually in maze.zip, as prom.7f"));
  disk.write("elder.zip", test::pack(chips_of("elder")));
  const RomSet set = disk.open("x.zip");
  CHECK(set.chips.graphics.palette == maze_chips().graphics.palette);
  CHECK(set.warnings == std::vector<std::string>{"x lacks some chips, and borrows p1"});
}

TEST_CASE("A flat binary borrows the bundled graphics") {
  const Disk disk;
  const std::string program = noise("flat", 1000);
  disk.write_all({{"a/demo.bin", program}, {"b/demo.6e", program}});
  disk.write("demo.zip", test::pack({{"demo.bin", program}, {"README", "Enjoy.\n"}}));

  const RomSet set = disk.open(GENERATE("a/demo.bin", "b/demo.6e", "demo.zip"));
  CHECK(set.name.starts_with("demo-"));
  CHECK(set.chips.wiring == board::Wiring::Plain);
  CHECK(base::text_of(set.chips.program) == program + std::string(0x4000 - 1000, '\0'));
  CHECK(set.chips.graphics == bundled_game().chips.graphics);
  CHECK(set.chips.waveforms == bundled_game().chips.waveforms);
}

TEST_CASE("A flat binary of more than 16 KB goes on at 8000") {
  const std::string low = noise("low", 0x4000);
  const std::string high = noise("high", 0x123);
  const Disk disk;
  disk.write("big.bin", low + std::string(GENERATE(0, 0x4000), '\x55') + high);
  const board::Chips chips = disk.open("big.bin").chips;
  CHECK(chips.wiring == board::Wiring::A15);
  CHECK(base::text_of(chips.program) == low);
  CHECK(base::text_of(chips.upper_program) == high + std::string(0x4000 - 0x123, '\0'));
}

TEST_CASE("One image may hold the graphics and PROMs too") {
  board::Chips expected = maze_chips();
  for (const std::span<u8> prom :
       {std::span(expected.graphics.colours), std::span(expected.waveforms)}) {
    std::ranges::for_each(prom, [](u8& byte) { byte &= 0x0F; });
  }
  const char filler = GENERATE('\0', '\xFF');
  const std::string image = test::image_of_all(expected, filler);
  const Disk disk;
  disk.write("all.rom", image);
  CHECK(disk.open("all.rom").chips == expected);
  CHECK_THAT(disk.open("all.rom").warnings.at(0), contains("8bitworkshop"));

  const std::size_t length = GENERATE(0x4000U, 0x5000U, 0x6010U, 0x6280U, 0x8000U);
  const std::string program = noise("true", length) + std::string(0x8000 - length, filler);
  disk.write("true.rom", program);
  CHECK(base::text_of(disk.open("true.rom").chips.upper_program) == program.substr(0x4000));
}

TEST_CASE("Program files may be named after their addresses, and others are told how") {
  const std::string low = noise("low", 0x4000);
  const std::string high = noise("high", 0x123);
  Files others = stand_in_for("mspacman", false);
  std::erase_if(others, [](auto& file) { return file.first[0] == 'p' || file.first[0] == 'u'; });
  const Disk disk;
  disk.write_all(under("a/", others + Files{{"0000.bin", low}, {"8000.bin", high}}) +
                 under("b/", others + Files{{"low.bin", low}, {"high.bin", high}}));
  const board::Chips chips = host::load_set({host::to_utf8(disk / "a")}).chips;
  CHECK(chips.wiring == board::Wiring::A15);
  CHECK(base::text_of(chips.program) == low);
  CHECK(part_of(chips.upper_program, 0, high.size()) == high);
  CHECK(base::text_of(chips.graphics.sprites) == others.at("5f"));
  CHECK_THROWS_WITH(host::load_set({host::to_utf8(disk / "b")}),
                    contains("0000.bin and 8000.bin") && !contains("mspacman"));
}

TEST_CASE("The bundled game is the same by any route") {
  const std::string rom =
      GENERATE(as<std::string>{}, "", "glimmer", host::to_utf8(test::source_path("roms/glimmer")),
               host::to_utf8(test::source_path("roms/glimmer/chips")));
  const RomSet set = host::load_set({rom});
  CHECK(set.name == "glimmer");
  CHECK(set.chips == bundled_game().chips);
}

} // namespace
} // namespace waka::romset::made_up
