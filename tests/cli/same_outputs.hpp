// Runs that `run`, `play` and `debug` are all given, with every output asked for.
#pragma once

#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <functional>
#include <map>

namespace waka::test {

using Arguments = std::vector<std::string>;

class SameOutputs {
public:
  /// `kind` is `script`, `replay`, `state` or `pilot`.
  explicit SameOutputs(std::string_view kind) {
    const std::string moves =
        folder_.write("moves", "10 coin\n15\n20 start1\n25\n150 left\n201 up\n");
    const std::string state = folder_ / "start.state";
    const std::string replay = folder_ / "start.replay";
    REQUIRE(run_waka({"run", "--frames", "190", "--inputs", moves, "--save-state", state,
                      "--record", replay})
                .status == 0);
    options_ =
        std::map<std::string_view, Arguments>{
            {"script",
             {"--frames", "200", "--inputs", moves, "--poke", "200:4C80=1", "--dip", "lives=5"}},
            {"replay", {"--replay", replay, "--poke", "190:4C80=1"}},
            {"state",
             {"--load-state", state, "--frames", "60", "--bus-waits", "off", "--sprites", "8"}},
            {"pilot",
             {"--autopilot", "search", "--start-level", "3", "--frames", "200", "--overlay",
              "--sound", "cabinet"}}}
            .at(kind);
    summary_ = run_waka(with_outputs({"run"}, "run")).out;
  }

  /// Has `start` run the command, and compares all that it writes with what `run` wrote.
  void check(Arguments command, const std::function<Finished(const Arguments&)>& start) const {
    const Finished finished = start(with_outputs(std::move(command), "other"));
    REQUIRE(finished.status == 0);
    REQUIRE(summary_.starts_with('{'));
    CHECK(finished.out.ends_with(summary_));
    for (const std::string output : outputs) {
      CAPTURE(output);
      const base::Bytes expected = host::read_file(folder_ / ("run" + output));
      CHECK_FALSE(expected.empty());
      const bool same = host::read_file(folder_ / ("other" + output)) == expected;
      CHECK(same);
    }
  }

private:
  static constexpr std::array outputs{"--screenshot", "--wav",       "--dump-ram", "--save-state",
                                      "--record",     "--decisions", "--trace"};

  Arguments with_outputs(Arguments command, const std::string& prefix) const {
    command.insert(command.end(), options_.begin(), options_.end());
    for (const std::string output : outputs) {
      command.insert(command.end(), {output, folder_ / (prefix + output)});
    }
    command.emplace_back("--json");
    return command;
  }

  TemporaryFolder folder_;
  Arguments options_;
  std::string summary_;
};

} // namespace waka::test
