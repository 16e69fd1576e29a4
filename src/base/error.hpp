#pragma once

#include <stdexcept>

namespace waka {

/// A file or value that cannot be used. The message names it, the cause and, if there is one, the
/// remedy. The program exits with status 1.
class InputError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// A wrong command line. The program exits with status 2.
class UsageError : public InputError {
public:
  using InputError::InputError;
};

} // namespace waka
