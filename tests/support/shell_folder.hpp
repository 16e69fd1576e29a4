#pragma once

#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <iterator>

namespace waka::test {

struct ShellFolder : TemporaryFolder {
  /// Runs a line of shell here, in which `"$0"` is waka.
  Finished shell(const std::string& line) const {
    const std::string here = path().string();
    return run_program({"env", "DISPLAY=", "WAYLAND_DISPLAY=", "XDG_CONFIG_HOME=" + here,
                        "XDG_DATA_HOME=" + here, "sh", "-c", "cd \"$1\" && " + line,
                        build_path("waka").string(), here});
  }

  auto entries() const { return std::distance(std::filesystem::directory_iterator(path()), {}); }
};

} // namespace waka::test
