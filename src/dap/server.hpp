#pragma once

#include "dap/host.hpp"

namespace waka::dap {

/// Serves one editor on standard input and output, until it disconnects or goes away. From then
/// on, whatever else the process prints goes to standard error.
void serve(Host host);

} // namespace waka::dap
