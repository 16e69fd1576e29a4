#pragma once

#include "host/system.hpp"

#include <functional>
#include <string>

namespace waka {

using Warn = std::function<void(const std::string&)>;

/// Hears of each warning too, in a process whose user does not see standard error.
inline const Warn* warning_listener = nullptr;

/// One line on standard error, about something that does not stop the program.
inline void print_warning(const std::string& warning) {
  host::write_text(stderr, "waka: warning: " + warning + '\n');
  if (warning_listener) {
    (*warning_listener)(warning);
  }
}

} // namespace waka
