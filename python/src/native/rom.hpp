#pragma once

#include "episode/shared_set.hpp"
#include "host/warning.hpp"

#include <filesystem>

namespace waka::python {

/// A set as the program's loader reads it, with its profile and symbols.
struct Rom {
  std::shared_ptr<const episode::SharedSet> set;
  std::vector<std::string> warnings;
};

/// Collects warnings as valid UTF-8, for Python to give.
Warn keep_in(std::vector<std::string>& warnings);

} // namespace waka::python
