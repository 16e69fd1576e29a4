#include "support/process.hpp"

#include "host/files.hpp"
#include "support/environment.hpp"
#include "support/temporary_folder.hpp"

namespace waka::test {

Finished run_program(const std::vector<std::string>& arguments, std::string_view input) {
  const TemporaryFolder streams;
  streams.write("in", input);
  const int status = run_with_streams(arguments, streams.path());
  const auto captured = [&](std::string_view name) {
    return std::string(base::text_of(host::read_file(streams / name)));
  };
  return {status, captured("out"), captured("err")};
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
