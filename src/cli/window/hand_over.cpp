// Stands in for the window on Linux. waka-window is this same program with the real one linked in,
// so it is given the same command line, and takes over the process.
#include "base/error.hpp"
#include "desktop/launch.hpp"
#include "host/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

namespace waka::desktop {
namespace {

/// Returns only if it fails, and then says why.
std::string hand_over() {
  const auto program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("waka-window");
  std::string line(base::text_of(host::read_file("/proc/self/cmdline")));
  std::vector<char*> arguments;
  for (std::size_t start = 0; start < line.size(); start += std::strlen(&line[start]) + 1) {
    arguments.push_back(&line[start]);
  }
  arguments.push_back(nullptr);
  execv(program.c_str(), arguments.data());
  return fmt::format("cannot start {}: {}; it belongs in the same folder as waka",
                     host::to_utf8(program), std::strerror(errno));
}

} // namespace

bool play_in_window(const host::RunOptions& /*options*/, bool /*debugger*/) {
  throw InputError(hand_over());
}

bool prepare_for_window() {
  print_warning(hand_over());
  return false;
}

std::unique_ptr<dap::Stage> window_stage() {
  return nullptr;
}

} // namespace waka::desktop
