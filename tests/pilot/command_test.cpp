// `waka run --autopilot`.
#include "history/files.hpp"
#include "host/files.hpp"
#include "host/user_folders.hpp"
#include "pilot/flight.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <nlohmann/json.hpp>

namespace waka::test {
namespace {

nlohmann::json summary_of(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"run", "--json"});
  const Finished run = run_waka(arguments);
  INFO(run.err);
  REQUIRE(run.status == 0);
  return nlohmann::json::parse(run.out);
}

TEST_CASE("search records a few levels with no life lost, and the replay verifies") {
  const TemporaryFolder folder;
  const std::string replay = (folder / "game.replay").string();
  const auto played =
      summary_of({"--autopilot", "search", "--until-level", "4", "--record", replay});
  CHECK(played["game"]["level"] == 4);
  CHECK(played["game"]["lives"] >= 3);
  CHECK(summary_of({"--replay", replay}) == played);

  const auto longer =
      summary_of({"--replay", replay, "--autopilot", "search", "--until-level", "5"});
  CHECK(longer["game"]["level"] == 5);
  CHECK(longer["game"]["score"] > played["game"]["score"]);
}

TEST_CASE("search plays the original program through its first intermission") {
  const auto roms = host::environment("WAKA_ROMS");
  if (!roms) {
    SKIP("WAKA_ROMS does not name a folder or archive with the pacman set");
  }
  const auto played =
      summary_of({*roms, "--set", "pacman", "--autopilot", "search", "--until-level", "4"});
  CHECK(played["game"]["level"] == 4);
  CHECK(played["game"]["lives"] >= 3);
}

TEST_CASE("an autopilot stops at game over, or after --frames") {
  const auto whole = summary_of({"--autopilot", "rays", "--dip", "lives=1"});
  CHECK(whole["game"]["lives"] == 0);
  const auto part = summary_of({"--autopilot", "rays", "--frames", "600"});
  CHECK(part["frames"] == 600);
  CHECK(part["game"]["score"] > 0);
}

TEST_CASE("on the kill screen, a run ends when nothing more gets eaten") {
  Flight flight({.first_level = 256});
  const TemporaryFolder folder;
  const auto state = folder / "kill.state";
  host::write_file(state, history::encode_state({flight.machine}, {"glimmer", true}));
  const Finished run = run_waka({"run", "--load-state", state.string(), "--autopilot", "search"});
  CHECK(run.status == 0);
  CHECK_THAT(run.err, contains("stopped on level 256"));
}

TEST_CASE("an autopilot says what a profile lacks, and still runs") {
  const std::string method = GENERATE("rays", "search");
  const Finished rally =
      run_waka({"run", source_path("roms/rally/chips").string(), "--profile",
                source_path("roms/rally/rally.toml").string(), "--autopilot", method});
  CHECK(rally.status == 0);
  CHECK_THAT(rally.err, contains("the profile for Rally has no [maze] or [player],"));
  CHECK(run_waka({"run", "--autopilot", method, "--frames", "1"}).err.empty());
}

TEST_CASE("an autopilot needs a profile that fits") {
  const TemporaryFolder folder;
  const std::string idle = (folder / "idle").string();
  std::filesystem::copy(source_path("roms/glimmer/chips"), idle);
  folder.write("idle/glimmer.6e", std::string(0x1000, '\x76')); // HALT
  const Finished unknown = run_waka({"run", idle, "--autopilot", "rays"});
  CHECK(unknown.status == 1);
  CHECK_THAT(unknown.err, contains("no profile"));

  std::string text = host::read_text_file(source_path("profiles/pacman.toml"));
  const std::size_t recognise = text.find("[recognise]");
  text.erase(recognise, text.find("[coordinates]") - recognise);
  const auto profile = folder.write("misfit.toml", text).string();
  const Finished misfit = run_waka({"run", idle, "--profile", profile, "--autopilot", "rays"});
  CHECK(misfit.status == 1);
  CHECK_THAT(misfit.err, contains("no game began"));
}

TEST_CASE("the seed option chooses the game") {
  const auto play = [](const std::string& seed) {
    return summary_of({"--autopilot", "rays", "--seed", seed, "--until-level", "2"});
  };
  const auto first = play("1");
  CHECK(play("1") == first);
  CHECK(play("2") != first);
}

TEST_CASE("wrong autopilot options are wrong usage") {
  using Arguments = std::vector<std::string>;
  const auto [arguments, message] = GENERATE(table<Arguments, std::string>({
      {{"run", "--autopilot", "psychic"}, "search"},
      {{"run", "--autopilot", "rays", "--until-level", "257"}, "256"},
      {{"run", "--frames", "1", "--seed", "1"}, "--seed needs --autopilot"},
      {{"run", "--until-level", "2"}, "--until-level needs --autopilot"},
  }));
  const Finished run = run_waka(arguments);
  CHECK(run.status == 2);
  CHECK_THAT(run.err, contains(message));
}

} // namespace
} // namespace waka::test
