#include "base/text.hpp"
#include "cli/same_outputs.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <algorithm>

namespace waka::cli {
namespace {

TEST_CASE("the text debugger follows an input script as run does") {
  const test::TemporaryFolder folder;
  const std::string moves =
      host::to_utf8(folder.write("moves", "10 coin\n15\n20 start1\n200 left\n"));
  const std::string ran = host::to_utf8(folder / "ran");
  const std::string debugged = host::to_utf8(folder / "debugged");
  test::run_waka(
      {"run", "--frames", "300", "--inputs", moves, "--poke", "100:4C80=1", "--save-state", ran});
  const test::Finished finished =
      test::run_waka({"debug", "--headless", "--frames", "300", "--inputs", moves, "--poke",
                      "100:4C80=1", "--save-state", debugged},
                     "\xEF\xBB\xBF"
                     "frame 150\r\nbackframe 145\r\nstep 9000 # a comment\r\n\r\ncontinue");
  CHECK(finished.status == 0);
  CHECK_THAT(finished.out, test::contains("the end that --frames set"));
  CHECK(host::read_file(ran) == host::read_file(debugged));
}

TEST_CASE("the text debugger writes the same bytes as run, however it gets there") {
  const test::SameOutputs same(GENERATE("script", "replay", "state", "pilot"));
  for (const char* commands :
       {"continue", "step 700\nframe 40\nbackframe 30\nline 9\nstep 3000\nlog\nback 5\ncontinue"}) {
    CAPTURE(commands);
    same.check({"debug", "--headless"},
               [&](const auto& arguments) { return test::run_waka(arguments, commands); });
  }
}

TEST_CASE("what a jump skips of a replay is still recorded") {
  test::SameOutputs("replay").check({"debug", "--headless"}, [](const auto& arguments) {
    return test::run_waka(arguments, "goto 180\ngoto 20\ncontinue");
  });
}

TEST_CASE("the trace and the sound hold the frames that ran, and no others") {
  const test::TemporaryFolder folder;
  const auto [commands, last_frame] =
      GENERATE(std::pair("frame 20\nbackframe 5\nframe 5", 20), std::pair("level 1", 136));
  REQUIRE(
      test::run_waka({"debug", "--headless", "--trace", folder / "trace", "--wav", folder / "wav"},
                     commands)
          .status == 0);
  const std::string trace = host::read_text_file(folder / "trace");
  std::vector<u64> frames;
  for (const std::string_view line : base::words(trace, "\n")) {
    frames.push_back(*base::parse_decimal(base::words(line).front()));
  }
  CHECK(std::ranges::is_sorted(frames));
  CHECK(std::ranges::unique(frames).begin() - frames.begin() == last_frame);
  constexpr int wav_header = 44;
  constexpr int wav_bytes_per_frame = 1584;
  CHECK((file_size(folder / "wav") - wav_header) / wav_bytes_per_frame ==
        static_cast<u64>(last_frame));
}

TEST_CASE("the text debugger stops where the autopilot finishes") {
  const test::Finished ran =
      test::run_waka({"run", "--autopilot", "rays", "--until-level", "2", "--json"});
  const test::Finished debugged = test::run_waka(
      {"debug", "--headless", "--autopilot", "rays", "--until-level", "2", "--json"}, "continue");
  CHECK_THAT(ran.out, test::contains("\"level\":2"));
  CHECK(debugged.out.starts_with("The autopilot has finished\n"));
  CHECK(debugged.out.ends_with(ran.out));
}

TEST_CASE("a trace or a log of decisions does not replace the run's input") {
  const test::TemporaryFolder folder;
  const std::string moves = folder.write("moves", "10 coin\n");
  const std::string output = GENERATE("--trace", "--decisions");
  CHECK(test::run_waka({"run", "--frames", "1", "--inputs", moves, output, moves}).status == 2);
  CHECK(host::read_text_file(moves) == "10 coin\n");
}

TEST_CASE("a script ends at quit, or fails at its first mistake") {
  const test::TemporaryFolder folder;
  const auto script = host::to_utf8(folder.write("script", "print 6 * 7\nprint 1 +\nprint 99\n"));
  const test::Finished failed = test::run_waka({"debug", "--script", script});
  CHECK(failed.status == 1);
  CHECK(failed.out == "$2A  42\n");
  CHECK_THAT(failed.err, test::contains("script:2: expected a number"));
  CHECK(test::run_waka({"debug", "--headless"}, "quit\nnonsense\n").status == 0);
}

TEST_CASE("the manual's worked example prints what it shows") {
  const std::string manual = host::read_text_file(test::source_path("docs/debugger.md"));
  constexpr std::string_view prompt = "(waka) ";
  const std::size_t start = manual.find(prompt);
  REQUIRE(start != std::string::npos);
  const std::string example = manual.substr(start, manual.find("\n```", start) - start);
  std::string typed;
  std::string printed;
  for (const std::string_view line : base::split(example, '\n')) {
    const bool is_typed = line.starts_with(prompt);
    (is_typed ? typed : printed) += std::string(line.substr(is_typed ? prompt.size() : 0)) + '\n';
  }
  CHECK(test::run_waka({"debug", "--headless"}, typed).out == printed);
}

} // namespace
} // namespace waka::cli
