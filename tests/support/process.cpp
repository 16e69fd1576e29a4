#include "support/process.hpp"

#include "host/files.hpp"
#include "support/environment.hpp"
#include "support/temporary_folder.hpp"

#include <sys/wait.h>

#include <cstdlib>

namespace waka::test {
namespace {

std::string shell_quoted(std::string_view word) {
  std::string quoted = "'";
  for (const char character : word) {
    quoted += character == '\'' ? std::string("'\\''") : std::string(1, character);
  }
  return quoted + "' ";
}

} // namespace

Finished run_program(const std::vector<std::string>& arguments, std::string_view input) {
  const TemporaryFolder streams;
  std::string command;
  for (const std::string& argument : arguments) {
    command += shell_quoted(argument);
  }
  command += "<" + shell_quoted(streams.write("in", input).string());
  command += ">" + shell_quoted((streams / "out").string());
  command += "2>" + shell_quoted((streams / "err").string());
  const int status = std::system(command.c_str());
  const auto captured = [&](std::string_view name) {
    return std::string(base::text_of(host::read_file(streams / name)));
  };
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), captured("out"),
          captured("err")};
}

Finished run_waka(const std::vector<std::string>& arguments, std::string_view input) {
  const TemporaryFolder home;
  std::vector<std::string> command{"env",
                                   "DISPLAY=",
                                   "WAYLAND_DISPLAY=",
                                   "XDG_CONFIG_HOME=" + (home / "config").string(),
                                   "XDG_DATA_HOME=" + (home / "data").string(),
                                   build_path("waka").string()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return run_program(command, input);
}

} // namespace waka::test
