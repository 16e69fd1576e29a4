// Profiles that inherit, of which Ms. Pac-Man's is one.
#include "game/ghosts/explain.hpp"
#include "game/original.hpp"
#include "host/loader/profile_files.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

namespace waka::game {
namespace {

std::string heir_of(const std::string& parent) {
  return "version = 1\nname = 'Heir'\ninherits = '" + parent + "'\n";
}

} // namespace

TEST_CASE("a profile says only how it differs from the one that it inherits") {
  const test::TemporaryFolder folder;
  const Profile heir = host::load_profile(folder.write("heir.toml", heir_of("PacMan") + R"(
    labels.score = 0x4C10
    game.random = false
    start_level = false
    decisions.at = [0x100]
    [[ghost]]
    name = "Pinky"
    reach = 6
    returns.hunt = 0x200
  )"));
  CHECK(heir.name == "Heir");
  CHECK(heir.game.score.address == 0x4C10);
  CHECK(heir.game.lives.address == 0x4E14);
  CHECK_FALSE(heir.game.random);
  CHECK_FALSE(heir.start_level.when);
  CHECK(heir.decisions.at == std::vector<u16>{0x100});
  REQUIRE(heir.ghosts.size() == 4);
  CHECK(heir.ghosts[1].reach == 6);
  CHECK(heir.ghosts[1].aim == Aim::Ahead);
  CHECK(heir.decisions.callers.size() == 16);
  CHECK(heir.decisions.callers[5].address == 0x200);
}

TEST_CASE("an inherited file finds its own files, and answers for its own faults") {
  const test::TemporaryFolder folder;
  create_directory(folder / "base");
  folder.write("base/names.sym", "points EQU 04C20H\n");
  const std::string base = "version = 1\nname = 'Base'\nsymbol_file = 'names.sym'\n";
  const auto heir = folder.write("heir.toml", heir_of("base/base.toml") + "game.score = 'points'");
  folder.write("base/base.toml", base);
  CHECK(host::load_profile(heir).game.score.address == 0x4C20);

  folder.write("base/base.toml", base + "game.lives = 7");
  CHECK_THROWS_WITH(host::load_profile(heir), test::contains("base.toml:4: game.lives"));
  folder.write("base/base.toml", heir_of("../heir.toml"));
  CHECK_THROWS_WITH(host::load_profile(heir), test::contains("in a circle"));
  CHECK_THROWS_WITH(host::load_profile(folder.write("lost.toml", heir_of("pacmen"))),
                    test::contains("mspacman or pacman"));
}

TEST_CASE("a profile with aim_checksums opens, and keeps its aims when they do not match") {
  const test::TemporaryFolder folder;
  const auto file =
      folder.write("old.toml", heir_of("pacman") +
                                   "recognise.aim_checksums = { first = 1, last = 2, crc32 = 3 }");
  const auto profile =
      find_profile(board::Roms(test::stand_in_for_original()), {host::load_profile(file)});
  CHECK(profile->ghosts[1].aim == Aim::Ahead);
}

TEST_CASE("Ms. Pac-Man is recognised by her aiming routines, or by her random corner") {
  board::Chips chips = test::stand_in_for_original();
  const auto [first, last, crc] = built_in_profile("mspacman").any_checksums.front();
  SECTION("a bootleg") {
    chips.wiring = board::Wiring::A15;
    test::forge_crc(chips, first, last, first, crc);
  }
  SECTION("a hack that aims in its own way") {
    std::ranges::copy(std::to_array<u8>({0xCD, 0x61, 0x95}), &chips.program[0x274B]); // CALL 9561
  }
  SECTION("the daughterboard, whose patches count") {
    chips.wiring = board::Wiring::Daughterboard;
    board::Chips decoded;
    std::copy_n(board::Roms(chips).image(true).begin(), decoded.program.size(),
                decoded.program.begin());
    test::forge_crc(decoded, first, last, first, crc);
    std::copy_n(&decoded.program[first], 4, &chips.program[first]);
  }
  CHECK(find_profile(board::Roms(chips))->name == "Ms. Pac-Man");
}

TEST_CASE("Ms. Pac-Man's first two ghosts have random corners, and the last is Sue") {
  const Profile hers = built_in_profile("mspacman");
  std::vector<std::string> aims(4);
  for (std::size_t ghost = 0; ghost < 4; ++ghost) {
    aims[ghost] = describe_aim(hers, {{}, ghost, Reason::Scatter, Tile{27, 34}});
  }
  CHECK(aims ==
        std::vector<std::string>{"a random corner", "a random corner", "its corner", "its corner"});
  CHECK(title_of(hers, 3) == "Sue");
  CHECK(parse_trigger(hers, "decision", GENERATE("sue", "clyde")).ghost == 3U);
}

} // namespace waka::game
