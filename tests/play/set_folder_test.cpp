#include "host/files.hpp"
#include "play/player.hpp"
#include "romset/made_up_sets.hpp"
#include "support/catch.hpp"

#include <set>

namespace waka::play {
namespace {

namespace fs = std::filesystem;
namespace made_up = romset::made_up;

/// Has Pac-Man in `real`, with a record and slot 2, and a hack of it in `hack`.
struct HackPlayer : test::Player {
  HackPlayer() {
    for (const auto& [name, contents] : made_up::stand_in_for("pacman", true)) {
      home.write("real/" + name, contents);
      home.write("hack/" + name, name == "pacman.6h" ? made_up::noise("hack", 0x1000) : contents);
    }
    home.write("data/sets/pacman/set.toml", "[scores]\nhigh = 900\n");
    open("real");
    storage().save_slot(2);
  }

  void open(const char* folder) { REQUIRE(frontend->open_set(host::to_utf8(home / folder))); }
};

TEST_CASE_METHOD(HackPlayer, "A hack has slots and a score of its own") {
  const base::Bytes slot = host::read_file(storage().slot(2));
  open("hack");
  CHECK(storage().file().high_score() == 0);
  CHECK_FALSE(exists(storage().slot(2)));
  storage().save_slot(2);
  open("real");
  CHECK(storage().file().high_score() == 900);
  CHECK(host::read_file(storage().slot(2)) == slot);
}

TEST_CASE_METHOD(HackPlayer, "What a hack saved under its set's name still opens") {
  open("hack");
  run(7);
  const Tick saved_at = session().timeline().now();
  const fs::path old_slot = home / "data/sets/pacman/slot1.state";
  host::write_file(old_slot, session().save_state());
  open("hack");
  CHECK_THAT(told(), test::contains("Copied what this set saved as pacman"));
  CHECK(storage().file().high_score() == 900);
  CHECK_FALSE(exists(storage().slot(2)));
  frontend->perform(Action::LoadState);
  CHECK(session().timeline().now() == saved_at);
  CHECK(exists(old_slot));
}

TEST_CASE_METHOD(HackPlayer, "A hack that was last played under its set's name keeps the score") {
  RecentSets(home / "data/recent.toml").add({"Pac-Man", host::to_utf8(home / "hack"), "pacman"});
  open("hack");
  CHECK(storage().file().high_score() == 900);
}

TEST_CASE_METHOD(HackPlayer, "A set that is edited and reloaded stops saving as the original") {
  const auto original = storage().slot(2);
  home.write("real/pacman.6h", made_up::noise("edit", 0x1000));
  frontend->machine_options().reload(session(), print_warning);
  CHECK(storage().slot(2).parent_path() != original.parent_path());
  CHECK_FALSE(exists(storage().slot(2)));
}

TEST_CASE_METHOD(HackPlayer, "Two homebrews with a set's file names each have their own files") {
  std::set<fs::path> slots{storage().slot(1)};
  for (const std::string folder : {"one", "two"}) {
    for (const auto& [name, contents] : made_up::stand_in_for("pacman", false)) {
      home.write(host::to_utf8(fs::path(folder) / name),
                 made_up::noise(folder + name, contents.size()));
    }
    open(folder.c_str());
    CHECK(storage().file().high_score() == 0);
    CHECK(slots.insert(storage().slot(1)).second);
  }
  run(7);
  const Tick saved_at = session().timeline().now();
  host::write_file(home / "data/sets/pacman/slot1.state", session().save_state());
  open("one");
  CHECK_FALSE(exists(storage().slot(1)));
  open("two");
  frontend->perform(Action::LoadState);
  CHECK(session().timeline().now() == saved_at);
}

} // namespace
} // namespace waka::play
