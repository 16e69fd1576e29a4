#pragma once

#include "suites/foreign/core_process.hpp"

namespace waka::suites {

/// A core in a shared library. `launch` starts a process that calls `serve_library`.
std::unique_ptr<TestedCore> make_library_core(const CoreLaunch& launch);

} // namespace waka::suites
