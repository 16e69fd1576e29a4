#include "base/error.hpp"
#include "game/glimmer.hpp"
#include "game/state/high_score.hpp"
#include "game/state/reading.hpp"
#include "host/loader/profile_files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/recordings.hpp"
#include "support/temporary_folder.hpp"

namespace waka::game {
namespace {

const std::string preamble = "version = 1\nname = 'Mine'\n";

Profile parse_alone(const std::string& text) {
  return parse_profile(text, "mine.toml", [](const std::string& name) -> base::Bytes {
    throw InputError(name + ": no such file");
  });
}

struct ProfileSearch {
  std::filesystem::path file{};
  std::filesystem::path folder{};
  Warn warn{};
};

std::string name_found(const board::Chips& chips, const ProfileSearch& search = {}) {
  const auto profile = find_profile(board::Roms(chips),
                                    host::load_profiles(search.file, search.folder, search.warn));
  return profile ? profile->name : "none";
}

} // namespace

TEST_CASE("only the very build of the bundled game gets its symbols") {
  board::Chips chips = romset::bundled_game().chips;
  chips.graphics.tiles[0] ^= 1;
  CHECK(name_found(chips) == "Glimmer");
  chips.program[GENERATE(0, 0x1234, 0x3FFF)] ^= 1;
  CHECK(name_found(chips) == "none");
}

TEST_CASE("a hack of the original keeps its profile") {
  board::Chips chips = test::stand_in_for_original();
  chips.program[0x1000] = 1;
  CHECK(find_profile(board::Roms(chips))->ghosts[1].aim == Aim::Ahead);
  CHECK(find_profile(board::Roms(chips))->symbols.label_at(0x2966) == "choose_nearest");

  chips.program[0x2792] = 1; // In Pinky's aim.
  CHECK(find_profile(board::Roms(chips))->ghosts[1].aim == Aim::Ahead);
  CHECK(name_found(chips) == "Pac-Man");

  chips.program[0x29E8] = 1;
  CHECK(name_found(chips) == "none");
}

TEST_CASE("a user's profile comes before the built-in ones") {
  const test::TemporaryFolder folder;
  const board::Chips original = test::stand_in_for_original();
  const std::string recognise =
      "recognise.checksums = { first = 0x291E, last = 0x29E9, crc32 = 0xE14D101A }";
  const auto for_any = folder.write("a.toml", preamble);
  CHECK(name_found({}, {.file = for_any}) == "Mine");
  CHECK(name_found(original, {.folder = folder.path()}) == "Pac-Man");

  folder.write("b.toml", "version = ");
  const auto for_original = folder.write("c.toml", preamble + recognise);
  std::vector<std::string> warnings;
  const auto warn = [&](const std::string& warning) { warnings.push_back(warning); };
  CHECK(name_found(original, {{}, folder.path(), warn}) == "Mine");
  REQUIRE(warnings.size() == 1);
  CHECK_THAT(warnings[0], test::contains("b.toml:1"));
  CHECK_THROWS_WITH(name_found({}, {.file = for_original}), test::contains("another program"));
}

TEST_CASE("a profile finds its files from its own folder") {
  const auto path = test::source_path("profiles/glimmer.toml");
  CHECK(name_found(romset::bundled_game().chips, {.file = path}) == "Glimmer");
}

TEST_CASE("a profile's switches displace the standard ones on their bits") {
  board::Switches switches;
  const auto known = switches_of(test::glimmer_profile().get());
  set_switch(switches, known, "hunters=scent");
  set_switch(switches, known, "random=unseeded");
  set_switch(switches, known, "lives=5");
  CHECK(switches.dsw == 0x0D);
  CHECK_THROWS_AS(set_switch(switches, known, "difficulty=hard"), UsageError);
}

TEST_CASE("each comparison in a condition means what it says") {
  const auto [relation, expected] = GENERATE(table<std::string, std::string>(
      {{"==", "010"}, {"!=", "101"}, {"<", "100"}, {"<=", "110"}, {">", "001"}, {">=", "011"}}));
  const Profile profile =
      parse_alone(preamble + "labels.a = 0x4C00\nwhen.game = 'a + 2 - 1 " + relation + " 5'");
  std::string found;
  for (board::State state; const int value : {4, 5, 6}) {
    state.work_ram[1] = low_byte(value);
    found += profile.when.game.holds(state) ? '1' : '0';
  }
  CHECK(found == expected);
}

TEST_CASE("a fault in a profile is reported with its line and its remedy") {
  const auto [line, message] = GENERATE(table<std::string, std::string>({
      {"game.levle = 0x4C00", "mine.toml:3: game.levle: there is no such key; use level,"},
      {"game.level = 0x3000", "mine.toml:3: game.level: 3000 is not in RAM"},
      {"game.level = 'lvl'", "'lvl' is neither a symbol nor a number"},
      {"game.level = 1.5", "must be a number"},
      {"game = 3", "game: this must be a table"},
      {"game.dot_total = 300", "300 is not between 0 and 255"},
      {"when.game = '0x4C00 = 3'", "use ==, !="},
      {"when.game = '0x4C00 == 256'", "a byte cannot be 256"},
      {"[player]", "player: 'position' is missing"},
      {"start_level.when = '0x4C00 == 1'", "needs 'level' in [game]"},
      {"[[ghost]]", "needs the tables [ghosts]"},
      {"symbol_file = 'lost.sym'", "symbol_file: lost.sym: no such file"},
      {"coordinates.directions = ['up', 'up', 'left', 'right']", "once each"},
      {"recognise.checksums = { first = 2, last = 1, crc32 = 0 }", "'last' comes before 'first'"},
      {"switches.speed = { fast = 0 }", "give each choice its bits"},
      {R"(switches.speed = { "\u001B[2J" = 1 })", "no control characters"},
      {R"(labels."two\nlines" = 1)", "no control characters"},
      {"[game", "mine.toml:3: this is not TOML"},
  }));
  CHECK_THROWS_WITH(parse_alone(preamble + line), test::contains(message));
}

TEST_CASE("a profile of another version is refused") {
  CHECK_THROWS_WITH(parse_alone("name = 'Mine'"), test::contains("'version = 1'"));
  CHECK_THROWS_WITH(parse_alone("version = 2\nnew = 1"), test::contains("use a newer waka"));
}

TEST_CASE("the bundled game starts at any level, however it is paid for") {
  const Profile& profile = *test::glimmer_profile();
  board::Machine machine =
      test::glimmer_machine(GENERATE("coinage=1c1c", "coinage=2c1c", "coinage=free"));
  const unsigned level = GENERATE(1U, 256U);
  for (int frame = 0; frame < 400 && !read_status(profile, machine.state()).in_play(); ++frame) {
    for (const RamWrite write : start_level_writes(profile, machine.state(), level)) {
      machine.poke(write.address, write.value);
    }
    machine.set_controls(controls_to_start(profile, machine.state()));
    machine.run_frame();
  }
  CHECK(read_status(profile, machine.state()) ==
        Status{Mode::Game, Stage::Playing, level, 3, 0, 0, 0, profile.game.dot_total});
}

TEST_CASE("the bundled game keeps a restored high score through a game") {
  const Profile& profile = *test::glimmer_profile();
  board::Machine machine = test::glimmer_machine();
  for (int frame = 0; frame < 60 && !can_restore_high_score(profile, machine.state()); ++frame) {
    CHECK_FALSE(read_high_score(profile, machine.state()));
    machine.run_frame();
  }
  for (const RamWrite write : high_score_writes(profile, 123'450)) {
    machine.poke(write.address, write.value);
  }
  test::wander_for(machine, 3000);
  CHECK(read_high_score(profile, machine.state()) == 123'450U);
}

} // namespace waka::game
