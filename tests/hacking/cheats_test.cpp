#include "../debug/console_rig.hpp"
#include "game/state/reading.hpp"
#include "session/self_test.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

namespace waka::test {
namespace {

game::Status status_in(const ConsoleRig& rig) {
  return game::read_status(*rig.session.profile(), rig.state());
}

/// How often a player who leaves the stick alone is caught.
unsigned deaths_within(ConsoleRig& rig, unsigned frames) {
  unsigned deaths = 0;
  for (unsigned frame = 0; frame < frames; ++frame) {
    const bool was_dying = status_in(rig).stage == game::Stage::Dying;
    rig.session.play_frame();
    const game::Status status = status_in(rig);
    const bool dying = status.mode == game::Mode::Game && status.stage == game::Stage::Dying;
    deaths += dying && !was_dying ? 1 : 0;
  }
  return deaths;
}

game::Profile profile_with(const std::string& tables) {
  return game::parse_profile("version = 1\nname = \"Mine\"\n" + tables, "mine.toml", {});
}

} // namespace

TEST_CASE("Glimmer's cheats do what they say") {
  ConsoleRig rig(session::Program{romset::bundled_game()});
  rig("level 1");
  SECTION("without any, three deaths end the game") {
    CHECK(deaths_within(rig, 8000) == 3);
  }
  SECTION("endless lives") {
    rig("cheat lives");
    CHECK(deaths_within(rig, 8000) > 3);
    CHECK(status_in(rig).lives == 3);
    CHECK(rig.session.assisted());
  }
  SECTION("no collisions, until it is turned off") {
    rig("cheat no-collisions");
    CHECK(deaths_within(rig, 4000) == 0);
    const base::Bytes saved = rig.session.save_state();
    rig("cheat no-collisions off");
    CHECK(rig.debugger.patcher().changes().empty());
    CHECK(deaths_within(rig, 2000) > 0);
    CHECK(rig.session.assisted());
    rig.session.load_state(saved);
    CHECK(rig.session.cheats().is_on("no-collisions"));
  }
  SECTION("a wrong name lists them") {
    CHECK_THROWS_WITH(rig("cheat speed"), contains("use lives or no-collisions"));
  }
}

TEST_CASE("The original's cheats act only in a game, and never in its self-test") {
  board::Chips chips = stand_in_for_original();
  ConsoleRig rig(chips);
  rig("asm 0000 nop : idle: ld (50C0),a : jr idle; cheat lives; cheat no-collisions; frame 2");
  CHECK(rig.value("[collide_by_tile]") == 0);
  CHECK(rig.value("[lives]") == 0);
  rig("poke mode 3; poke 5000 1; frame 2");
  CHECK(rig.value("[collide_by_tile]") == 0xC9);
  CHECK(rig.value("[lives]") == 3);
  rig("reset; frame 4");
  REQUIRE(rig.value("[mode]") == 3);
  CHECK(rig.value("[collide_by_tile]") == 0);
}

TEST_CASE("A cheat that holds RAM acts in a second run from where it was switched") {
  ConsoleRig rig(stand_in_for_original());
  rig("asm 0000 ld hl,lives : ld (hl),9 : idle: ld (50C0),a : jr idle; poke mode 3; poke 5000 1");
  const auto lives_in = [&](int frame) {
    rig("goto " + std::to_string(frame));
    return rig.value("[lives]");
  };
  SECTION("switched on in the past") {
    rig("frame 30; goto 10; cheat lives");
    CHECK_THAT(rig("whatif"), contains("diverge in frame 10"));
    CHECK(lives_in(30) == 3);
  }
  SECTION("switched off in the past") {
    rig("asm idle ld (50C0),a : ld (hl),9 : jr idle; cheat lives; frame 30; goto 10");
    rig("cheat lives off; whatif");
    CHECK(lives_in(9) == 3);
    CHECK(lives_in(30) == 9);
  }
  SECTION("switched on later in the first run") {
    rig("frame 20; cheat lives; frame 10; goto 10; asm idle ld (50C0),a : ld (hl),8 : jr idle");
    rig("whatif");
    CHECK(lives_in(21) == 8);
    CHECK(lives_in(30) == 3);
  }
}

TEST_CASE("reload same keeps the cheats that are on") {
  ConsoleRig rig(session::Program{romset::bundled_game()});
  rig.give_files({});
  rig("level 1; frame 100; cheat no-collisions; frame 1400");
  const board::State end = rig.state();
  CHECK_THAT(rig("reload same"), contains("RAM is the same"));
  CHECK(rig.state() == end);
}

TEST_CASE("checksum mends the original's sums, and a patch that spoils them says so") {
  ConsoleRig rig(stand_in_for_original());
  rig("checksum");
  CHECK_THAT(rig("patch 1234 $56 $78"), contains("sums are wrong in $1000-$1FFF;"));
  CHECK_THAT(rig("patch 3000 1"), !contains("sums"));

  session::Program hack{{.name = "hack-0123abcd", .chips = rig.debugger.patcher().chips()}};
  CHECK_THAT(session::self_test_warning(hack).value_or(""), contains("$1000-$1FFF"));
  CHECK_THAT(rig("checksum"), contains("$1FFE") && contains("AA 88, was 00 00"));
  hack.set.chips = rig.debugger.patcher().chips();
  CHECK_FALSE(session::self_test_warning(hack));
  std::array<u8, 6> sums{};
  for (unsigned address = 0; address < 0x3000; ++address) {
    sums.at(address / 0x1000 * 2 + address % 2) += hack.set.chips.program.at(address);
  }
  CHECK(sums == std::array<u8, 6>{});

  ConsoleRig glimmer(session::Program{romset::bundled_game()});
  CHECK_THROWS_WITH(glimmer("checksum"), contains("[self_test]"));
}

TEST_CASE("A profile's sums and cheats are checked as they are read") {
  const auto [tables, cause] = GENERATE(table<const char*, const char*>({
      {"[self_test]\nsums = [{ first = 0, last = 0x4000 }]", "a stretch of ROM"},
      {"[self_test]\nsums = [{ first = 0, last = 3, step = 2 }]", "one of the bytes"},
      {"[self_test]\nsums = [{ first = 0, last = 3, step = 0 }]", "one of the bytes"},
      {"[[cheat]]\nname = \"a b\"\nwrites = []", "a cheat's name"},
      {"[[cheat]]\nname = \"a\"\nwrites = [{ at = 0x4FFF, bytes = [1, 2] }]", "5000 is neither"},
  }));
  CHECK_THROWS_WITH(profile_with(tables), contains(cause));
}

} // namespace waka::test
