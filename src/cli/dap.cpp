#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/synopsis.hpp"
#include "dap/server.hpp"
#include "desktop/launch.hpp"
#include "host/files.hpp"

#include <fmt/core.h>

namespace waka::cli {
namespace {

std::map<std::string, bool> options_of_run() {
  std::map<std::string, bool> options;
  const std::vector<Synopsis> synopses = synopses_of(add_run_command);
  for (const Synopsis::Argument& option : synopses.back().options) {
    options[option.name] = !option.value.empty();
  }
  return options;
}

host::RunOptions parse_launch(const std::string& folder, std::vector<std::string> arguments) {
  if (!folder.empty()) {
    std::error_code error;
    std::filesystem::current_path(host::from_utf8(folder), error);
    if (error) {
      throw InputError(fmt::format("cannot go to the folder {}: {}", folder, error.message()));
    }
  }
  host::RunOptions options;
  parse_options(std::move(arguments), [&](Command command) { declare_options(command, options); });
  return options;
}

} // namespace

void add_dap_command(Command program) {
  const auto headless = std::make_shared<bool>();
  Command command = program.subcommand("dap", "Be the debug adapter of an editor");
  command.flag("--headless", *headless, "Run the game at full speed, with no window");
  command.footer("An editor starts this, and speaks the Debug Adapter Protocol on standard input "
                 "and output. Its launch request takes rom, stopOnEntry and the options of run.");
  command.action([headless] {
    dap::Host host{options_of_run(), parse_launch};
    if (!*headless && desktop::prepare_for_window()) {
      host.window = desktop::window_stage;
    }
    dap::serve(std::move(host));
    return ExitStatus::Done;
  });
}

} // namespace waka::cli
