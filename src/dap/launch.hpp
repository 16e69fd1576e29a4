#pragma once

#include "dap/arguments.hpp"
#include "dap/host.hpp"

namespace waka::dap {

/// What a launch configuration asks for.
struct Launch {
  host::RunOptions run;
  bool stop_on_entry = false;
  bool headless = false;
  bool debug = true;
};

/// `warn` hears of fields that mean nothing. Throws an `InputError`.
Launch read_launch(const Arguments& configuration, const Host& host, const Warn& warn);

} // namespace waka::dap
