#include "support/process.hpp"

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

int run_with_streams(const std::vector<std::string>& arguments,
                     const std::filesystem::path& folder) {
  std::string command;
  for (const std::string& argument : arguments) {
    command += shell_quoted(argument);
  }
  command += "<" + shell_quoted((folder / "in").string());
  command += ">" + shell_quoted((folder / "out").string());
  command += "2>" + shell_quoted((folder / "err").string());
  const int status = std::system(command.c_str());
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

} // namespace waka::test
