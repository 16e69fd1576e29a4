// `waka ghosts`, and the options of `waka run` that watch the ghosts.
#include "base/image.hpp"
#include "base/text.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/png.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace waka::game {
namespace {

using test::contains;
using test::run_waka;

nlohmann::json json_from(const std::vector<std::string>& arguments) {
  const test::Finished run = run_waka(arguments);
  INFO(run.err);
  REQUIRE(run.status == 0);
  return nlohmann::json::parse(run.out);
}

/// JR to itself.
std::string write_unknown_program(const test::TemporaryFolder& folder) {
  return host::to_utf8(folder.write("spin.bin", "\x18\xFE" + std::string(0x3FFE, '\0')));
}

} // namespace

TEST_CASE("waka ghosts finds that the classic hunters are greedy") {
  const auto report = json_from({"ghosts", "--frames", "9000", "--json"});
  const auto& theories = report["theories"];
  CHECK(theories["greedy"]["total"] > 200);
  CHECK(theories["greedy"]["count"] == theories["greedy"]["total"]);
  CHECK(theories["shortest_path"]["percent"] < 95);
  CHECK(theories["scent"]["percent"] < 70);
  for (const auto& [name, check] : report["checks"].items()) {
    CAPTURE(name);
    CHECK(check["percent"] == (name == "reverse_on_fright_end" ? 0 : 100));
  }
}

TEST_CASE("waka ghosts puts scent first for the scent hunters, and sees an unseeded generator") {
  const test::Finished run = run_waka(
      {"ghosts", "--frames", "12000", "--dip", "hunters=scent", "--dip", "random=unseeded"});
  const auto lines = base::words(run.out, "\n");
  REQUIRE(lines.size() == 13);
  CHECK(lines[2].starts_with("  scent"));
  CHECK_THAT(std::string(lines[12]), contains("generator restarts") && contains(" 0.0%"));
}

TEST_CASE("waka ghosts fails when it has seen nothing to score") {
  const test::Finished run = run_waka({"ghosts", "--frames", "10"});
  CHECK(run.status == 1);
  CHECK_THAT(run.err, contains("no ghost came to a junction"));
}

TEST_CASE("waka run exports decisions and draws the overlay without changing the run") {
  const test::TemporaryFolder folder;
  const auto file = [&](std::string_view name) { return host::to_utf8(folder / name); };
  json_from({"run", "--start-level", "4", "--frames", "700", "--json", "--dump-ram", file("a")});
  json_from({"run", "--start-level", "4", "--frames", "700", "--json", "--dump-ram", file("b"),
             "--decisions", file("log"), "--overlay", "--screenshot", file("picture.png")});
  CHECK(host::read_file(folder / "a") == host::read_file(folder / "b"));
  CHECK(test::read_png(folder / "picture.png").width == 3 * 416);

  const std::string log = host::read_text_file(folder / "log");
  std::set<std::string> ghosts;
  for (const std::string_view line : base::words(log, "\n")) {
    ghosts.insert(nlohmann::json::parse(line)["ghost"].get<std::string>());
  }
  CHECK(ghosts == std::set<std::string>{"flit", "hoot", "silk", "croak"});
}

TEST_CASE("the option --dimming darkens the screenshot") {
  const test::TemporaryFolder folder;
  const auto black_pixels = [&](const std::string& dimming) {
    json_from({"run", "--start-level", "1", "--frames", "200", "--json", "--overlay",
               "--overlay-scale", "1", "--dimming", dimming, "--screenshot",
               host::to_utf8(folder / "dim.png")});
    return std::ranges::count(test::read_png(folder / "dim.png").pixels, 0U);
  };
  CHECK(black_pixels("100") > black_pixels("0") + 2000);
}

TEST_CASE("waka run starts at the last level") {
  CHECK(json_from({"run", "--start-level", "256", "--frames", "200", "--json"})["game"] ==
        nlohmann::json{{"level", 256}, {"score", 0}, {"lives", 3}});
}

TEST_CASE("of an unknown program's ghosts, waka says that there is no profile") {
  const test::TemporaryFolder folder;
  const std::string rom = write_unknown_program(folder);
  const std::string out = host::to_utf8(folder / "out");
  for (const std::vector<std::string>& arguments :
       {std::vector<std::string>{"ghosts", rom},
        std::vector<std::string>{"run", rom, "--frames", "1", "--decisions", out}}) {
    const test::Finished run = run_waka(arguments);
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("there is no profile"));
  }

  const test::Finished drawn =
      run_waka({"run", rom, "--frames", "1", "--overlay", "--screenshot", out});
  CHECK(drawn.status == 0);
  CHECK_THAT(drawn.err, contains("there is no profile"));
  const base::Image image = test::read_png(folder / "out");
  CHECK(image.pixels == std::vector<u32>(9 * 224 * 288, image.pixels[0]));
}

TEST_CASE("a user's profile gives an unknown program its score") {
  const test::TemporaryFolder folder;
  const auto profile = folder.write("spin.toml", "version = 1\nname = 'Spin'\ngame.score = 0x4C10");
  CHECK(json_from({"run", write_unknown_program(folder), "--profile", host::to_utf8(profile),
                   "--frames", "2", "--poke", "1:4C11=42", "--json"})["game"]["score"] == 4200);
}

TEST_CASE("the overlay's options are checked before the run") {
  CHECK(run_waka({"run", "--frames", "1", "--overlay"}).status == 2);
  CHECK(run_waka({"run", "--frames", "1", "--layers", "paths"}).status == 2);
  CHECK(run_waka({"run", "--frames", "1", "--dimming", "10"}).status == 2);
  CHECK(run_waka({"run", "--frames", "1", "--start-level", "257"}).status == 2);
}

} // namespace waka::game
