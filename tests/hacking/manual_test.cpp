// Runs the worked example of docs/hacking.md, as it is written there.
#include "base/text.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

namespace waka::test {
namespace {

struct ShownCommand {
  std::vector<std::string> arguments;
  std::string typed;
  std::string printed;
};

std::vector<ShownCommand> commands_in_manual() {
  const std::string text = host::read_text_file(source_path("docs/hacking.md"));
  std::vector<ShownCommand> commands;
  bool in_session = false;
  for (const std::string_view line : base::split(text, '\n')) {
    if (line.starts_with("```")) {
      in_session = line == "```console";
    } else if (in_session && line.starts_with("$ waka ")) {
      const auto words = base::words(line.substr(7));
      commands.push_back({{words.begin(), words.end()}});
    } else if (in_session && line.starts_with("(waka) ")) {
      commands.back().typed += std::string(line.substr(7)) + '\n';
    } else if (in_session) {
      commands.back().printed += std::string(line) + '\n';
    }
  }
  return commands;
}

} // namespace

TEST_CASE("The manual's example of a fix prints what the manual says") {
  const TemporaryFolder folder;
  const std::string home = folder.path().string();
  const std::vector<ShownCommand> commands = commands_in_manual();
  REQUIRE(commands.size() >= 2);
  for (const auto& [arguments, typed, printed] : commands) {
    std::vector<std::string> line{"env",
                                  "-C",
                                  home,
                                  "XDG_DATA_HOME=" + home,
                                  "XDG_CONFIG_HOME=" + home,
                                  build_path("waka").string()};
    line.insert(line.end(), arguments.begin(), arguments.end());
    const Finished run = run_program(line, typed);
    CHECK(run.out == printed);
    CHECK(run.err.empty());
    CHECK(run.status == 0);
  }
  CHECK(exists(folder / "up.png"));
}

} // namespace waka::test
