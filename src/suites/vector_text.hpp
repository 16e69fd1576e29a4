#pragma once

#include <string>

namespace waka::suites {

/// A text, and the name that messages give it.
struct VectorText {
  std::string source;
  std::string text;
};

} // namespace waka::suites
