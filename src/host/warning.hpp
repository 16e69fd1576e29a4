#pragma once

#include <cstdio>
#include <functional>
#include <string>

namespace waka {

using Warn = std::function<void(const std::string&)>;

/// One line on standard error, about something that does not stop the program.
inline void print_warning(const std::string& warning) {
  std::fprintf(stderr, "waka: warning: %s\n", warning.c_str());
}

} // namespace waka
