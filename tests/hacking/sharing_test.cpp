#include "../debug/console_rig.hpp"
#include "../romset/made_up_sets.hpp"
#include "debug/console/export.hpp"
#include "host/files.hpp"
#include "patch/share.hpp"
#include "romset/match.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/mame.hpp"
#include "support/process.hpp"
#include "support/programs.hpp"

#include <fmt/core.h>

namespace waka::test {
namespace {

romset::RomSet stand_in_set(const romset::made_up::Disk& disk, const std::string& name) {
  disk.write_all(romset::made_up::under(name + "/", romset::made_up::stand_in_for(name, true)));
  return host::load_set({(disk / name).string(), name});
}

std::string random_edit(Random& random, board::Wiring wiring) {
  const bool upper = wiring != board::Wiring::Plain && random.one_in(3);
  const unsigned address = upper ? 0x8000 + random.below(0x1700) : random.below(0x3FF0);
  switch (random.below(6)) {
  case 0:
    return fmt::format("asm ${:04X} ld (ix+{}),{}", address, random.below(100), random.byte());
  case 1:
    return fmt::format("paint sprite {} {} 3,{}", random.below(64), random.below(4),
                       random.below(16));
  case 2: return fmt::format("patch colours:{} {}", random.below(256), random.below(16));
  default: return fmt::format("patch ${:04X} {} {}", address, random.byte(), random.byte());
  }
}

board::Chips chips_from_export(ConsoleRig& rig, const TemporaryFolder& folder,
                               const std::string& name) {
  const base::Bytes file = debug::export_file(rig.debugger, name).bytes;
  if (name.ends_with(".zip")) {
    const romset::RomSet hack = host::load_set({folder.write(name, base::text_of(file)).string()});
    REQUIRE(hack.parent_chips);
    CHECK(*hack.parent_chips == rig.session.set().chips);
    return hack.chips;
  }
  romset::RomSet set = rig.session.set();
  patch::apply_patch(set, file, name);
  return set.chips;
}

} // namespace

TEST_CASE("Whatever a script changes, in any known set, each export gives those chips back") {
  Random random(16);
  for (const romset::KnownSet& known : romset::Catalogue::standard().sets()) {
    CAPTURE(known.info.name);
    const romset::made_up::Disk disk;
    ConsoleRig rig(session::Program{stand_in_set(disk, known.info.name)});
    rig(fmt::format("patch $0123 [$0123]^1"));
    for (unsigned edits = random.below(5); edits > 0; --edits) {
      rig(random_edit(random, known.info.wiring));
    }
    for (const char* name : {"fix.ips", "fix.bps", "fix.zip"}) {
      CAPTURE(name);
      REQUIRE(chips_from_export(rig, disk, name) == rig.debugger.patcher().chips());
    }
  }
}

TEST_CASE("Wherever patches are made, going back and replaying meet the same machine") {
  Random random(GENERATE(1, 2, 3));
  ConsoleRig rig;
  std::map<Tick, std::pair<board::State, board::Chips>> seen;
  for (unsigned turn = 0; turn < 30; ++turn) {
    rig(random.one_in(4) ? fmt::format("frame {}", 1 + random.below(20))
                         : fmt::format("step {}", 1 + random.below(300)));
    if (random.one_in(5)) {
      rig(fmt::format("back {}", 1 + random.below(400)));
      rig.timeline.discard_future();
      seen.erase(seen.lower_bound(rig.timeline.now()), seen.end());
    }
    if (random.one_in(4) && !rig.debugger.patcher().last_edit().empty()) {
      rig("undo");
    } else {
      rig(fmt::format("patch pc&$3FFF {}; {}", random.byte(),
                      random_edit(random, board::Wiring::Plain)));
    }
    seen[rig.timeline.now()] = {rig.state(), rig.debugger.patcher().chips()};
  }
  ConsoleRig replayed;
  replayed.session.load_replay(rig.session.save_replay(), "replay");
  for (auto moment = seen.rbegin(); moment != seen.rend(); ++moment) {
    for (ConsoleRig* run : {&rig, &replayed}) {
      run->session.seek(moment->first);
      REQUIRE(run->state() == moment->second.first);
      REQUIRE(run->debugger.patcher().chips() == moment->second.second);
    }
  }
  CHECK_FALSE(replayed.timeline.desync());
}

TEST_CASE("MAME runs an exported zip, and the patch in it") {
  const auto mame = find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  const std::string name = GENERATE("pacman", "puckman", "pacplus", "mspacman");
  CAPTURE(name);
  const romset::made_up::Disk disk;
  ConsoleRig rig(
      session::Program{name == "pacman" ? romset::bundled_game() : stand_in_set(disk, name)});
  rig("asm 3456 ld a,$5A : ld (4C00),a : ld hl,(0410) : ld (4C01),hl : ld (50C0),a : jr $-3");
  rig("patch 0410 $C3 $96; asm 0000 di : ld a,(3FF8) : jp 3456");
  const debug::Exported zip = debug::export_file(rig.debugger, "hack.zip");
  CHECK_THAT(zip.note, contains(fmt::format("as {}.zip", name)));
  const MameResult result =
      run_mame(*mame, {}, {.frames = 3, .picture_interval = 0, .set = name, .zip = zip.bytes});
  const Ram& ram = result.frames.back().ram;
  CHECK(base::Bytes(&ram[0xC00], &ram[0xC03]) == base::Bytes{0x5A, 0xC3, 0x96});
}

TEST_CASE("A name that is a chip's gets that chip alone, or a refusal") {
  ConsoleRig rig(session::Program{romset::bundled_game()});
  CHECK_THROWS_WITH(debug::export_file(rig.debugger, "a.ips"), contains("no byte is changed"));
  rig("patch tiles:0 1");
  CHECK_THAT(debug::export_file(rig.debugger, "a.bps").note, contains("bytes of glimmer.5e"));
  rig("patch 0 1");
  CHECK_THAT(debug::export_file(rig.debugger, "a.IPS").note, contains("glimmer.1m, end to end"));
  CHECK_THROWS_WITH(debug::export_file(rig.debugger, "a.5e.ips"), contains("another chip"));
  CHECK_THROWS_WITH(debug::export_file(rig.debugger, "a.txt"), contains(".ips, .bps"));
}

TEST_CASE("A hack keeps its parent's profile and symbols, as a patch and as a zip") {
  const TemporaryFolder folder;
  const std::string ips = (folder / "five.ips").string();
  const std::string zip = (folder / "five.zip").string();
  const Finished made = run_waka(
      {"debug", "--headless"},
      fmt::format("asm 3F00 mine: ret\nasm lose_life+8 or a\nexport {}\nexport {}\n", ips, zip));
  REQUIRE(made.err.empty());

  const std::string look = "print [lose_life+8]\nlevel 2\npatches\n";
  CHECK_THAT(run_waka({"debug", "--headless", "--patch", ips}, look).out,
             contains("Level 2 has begun") && contains("B7, was 35"));
  const Finished zipped = run_waka({"debug", "--headless", zip}, look + "print mine\n");
  CHECK_THAT(zipped.out, contains("B7, was 35") && contains("$3F00"));
  CHECK(zipped.err.empty());
  CHECK_THAT(run_waka({"run", "--patch", ips, "--frames", "1", "--json"}).out,
             contains("\"glimmer-"));
  CHECK_THAT(run_waka({"roms", source_path("roms/glimmer/chips").string(), "--patch", ips}).out,
             contains("it runs as glimmer-"));

  const Finished other = run_waka(
      {"run", source_path("roms/diagnostic/chips").string(), "--patch", ips, "--frames", "1"});
  CHECK(other.status == 1);
  CHECK_THAT(other.err, contains("five.ips is for another set"));

  const base::Bytes before = host::read_file(ips);
  CHECK(
      run_waka({"debug", "--headless", "--patch", ips}, "patch 0 0\nexport " + ips + "\n").status !=
      0);
  CHECK(host::read_file(ips) == before);
}

TEST_CASE("Edits that were never exported outlast the debugger") {
  const TemporaryFolder folder;
  for (const char* edits : {"patch 3000 1; patch 3001 2", "patch 3000 3"}) {
    ConsoleRig rig(folder.path());
    rig(edits);
  }
  ConsoleRig later(folder.path());
  CHECK_THAT(later(""), contains("Your last changes to the ROMs are in"));
  romset::RomSet set = later.session.set();
  patch::apply_patch(set, host::read_file(folder / "test.edits.bps"), "first");
  CHECK(make_word(set.chips.program[0x3000], set.chips.program[0x3001]) == 0x0102);
  CHECK(exists(folder / "test.edits-2.bps"));
}

TEST_CASE("A cheat can be named on the command line") {
  const auto game_with = [](const std::string& cheat) {
    return run_waka({"run", "--start-level", "1", "--frames", "3000", "--json", "--cheat", cheat});
  };
  CHECK_THAT(game_with("lives").out, contains("\"lives\":3"));
  const Finished wrong = game_with("speed");
  CHECK(wrong.status == 2);
  CHECK_THAT(wrong.err, contains("use lives or no-collisions"));
}

TEST_CASE("reload same returns to the same moment of a rebuilt program") {
  const TemporaryFolder folder;
  // Counts at 4C00 while the stick is left.
  Code code = frame_paced_program();
  const unsigned loop = code.size();
  code.add({next_frame}).add(0x3A, 0x5000).add({0xE6, 0x02}).add(0xC2, loop).add(0x21, 0x4C00);
  std::string binary(base::text_of(code.add({0x34}).add(0xC3, loop).bytes()));
  const host::MachineOptions options{.rom = folder.write("mine.bin", binary).string()};
  ConsoleRig rig(options.load_program());
  rig.give_files({}, options);
  rig("frame 20; hold left; frame 7; hold; frame 20; goto 40");
  REQUIRE(rig.value("[4C00]") == 7);

  binary[binary.size() - 4] = 0x35;
  folder.write("mine.bin", binary);
  CHECK_THAT(rig("reload same"), contains("diverge in frame 21: $4C00 is $FF, and was $01"));
  CHECK(rig.state().frame() == 40);
  CHECK(rig.value("[4C00]") == 0xF9);
  CHECK(rig.debugger.patcher().changes().empty());
}

} // namespace waka::test
