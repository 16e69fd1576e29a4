#pragma once

#include "suites/foreign/core_process.hpp"

namespace waka::suites {

/// A core in a program that answers lines of JSON.
std::unique_ptr<TestedCore> make_command_core(CoreLaunch launch);

} // namespace waka::suites
