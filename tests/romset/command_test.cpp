#include "host/files.hpp"
#include "made_up_sets.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace waka::romset::made_up {
namespace {

using test::contains;
using test::run_waka;

std::string write_split_pacman(const Disk& disk, bool exact) {
  Files files = stand_in_for("pacman", exact);
  std::erase_if(files, [](const auto& file) { return file.first.starts_with("82s"); });
  return disk.write("pacman.zip", test::pack(files)).string();
}

TEST_CASE("waka roms prints a table, and fails if nothing is playable") {
  const bool exact = GENERATE(true, false);
  const Disk disk;
  const std::string zip = write_split_pacman(disk, exact);
  const test::Finished alone = run_waka({"roms", zip});
  CHECK(alone.status == 1);
  CHECK_THAT(alone.out, contains("incomplete    6/9  Pac-Man (Midway)") &&
                            contains("usually in puckman.zip, as pm1-1.7f"));

  disk.write("puckman.zip", test::pack(stand_in_for("puckman", exact)));
  const test::Finished with_parent = run_waka({"roms", zip, "no/such.zip"});
  CHECK(with_parent.status == 0);
  CHECK_THAT(with_parent.out, contains(exact ? "good          9/9" : "homebrew      9/9") &&
                                  contains("puckman.zip/pm1-1.7f") &&
                                  contains("cannot read no/such.zip"));
}

TEST_CASE("waka roms knows the bundled game by every name that runs it") {
  const Disk disk;
  const std::string name = GENERATE("glimmer", "Glimmer");
  const test::Finished run = test::run_program(
      {"env", "-C", disk.path().string(), test::build_path("waka").string(), "roms", name});
  CHECK(run.status == 0);
  CHECK_THAT(run.out,
             contains("glimmer       homebrew      9/9  Glimmer") && contains("built into"));
}

TEST_CASE("waka roms examines a folder that has the bundled game's name") {
  const Disk disk;
  disk.write("glimmer/notes.txt", "No chips yet.\n");
  const test::Finished run = test::run_program(
      {"env", "-C", disk.path().string(), test::build_path("waka").string(), "roms", "glimmer"});
  CHECK(run.status == 1);
}

TEST_CASE("waka roms gives the identified as JSON") {
  const Disk disk;
  const test::Finished run = run_waka({"roms", "--json", write_split_pacman(disk, true), "\xFF/"});
  CHECK(run.status == 1);
  const auto report = nlohmann::json::parse(run.out);
  CHECK(report["playable"] == false);
  const auto& set = report["paths"][0]["sets"][0];
  CHECK(set["name"] == "pacman");
  CHECK(set["chips"][0]["status"] == "good");
  CHECK(set["chips"][6]["status"] == "missing");
  CHECK(set["chips"][6]["crc32"] == "2fc650bd");
  CHECK(report["paths"][1]["problems"].size() == 1);
}

TEST_CASE("Homebrew with Pac-Man's file names starts from its labels, and leaves them alone") {
  const Disk disk;
  disk.write_all(under("mine/", stand_in_for("pacman", false)));
  const auto debug = [&](const char* commands) {
    return test::run_program({"env", "-C", (disk / "mine").string(),
                              "XDG_DATA_HOME=" + disk.path().string(),
                              test::build_path("waka").string(), "debug", ".", "--headless"},
                             commands);
  };
  const auto own = disk / "waka/debugger/mine.txt";
  const auto former = disk / "waka/debugger/pacman.txt";
  REQUIRE(debug("label older 1234\n").status == 0);
  std::filesystem::rename(own, former);
  REQUIRE(debug("label newer 2345\n").status == 0);
  CHECK_THAT(host::read_text_file(own), contains("older") && contains("newer"));
  CHECK_THAT(host::read_text_file(former), !contains("newer"));
}

TEST_CASE("waka run finds a name in roms/, the data folder and --rom-path") {
  const auto [folder, option] =
      GENERATE(std::pair("roms", "unused"), std::pair("data/waka/roms", "unused"),
               std::pair("elsewhere", "elsewhere"));
  const Disk disk;
  disk.write_all(under(folder + std::string("/pacman/"), stand_in_for("pacman", false)));
  const test::Finished run = test::run_program(
      {"env", "-C", disk.path().string(), "XDG_DATA_HOME=" + (disk / "data").string(),
       test::build_path("waka").string(), "run", "pacman", "--frames", "1", "--rom-path", option});
  CHECK(run.status == 0);
  CHECK_THAT(run.err, contains("warning: wrong checksum"));
  CHECK(std::ranges::count(run.err, '\n') == 1);
}

} // namespace
} // namespace waka::romset::made_up
