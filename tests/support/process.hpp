// Running other programs from a test.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace waka::test {

struct Finished {
  int status; ///< The exit status, or 128 plus the signal.
  std::string out;
  std::string err;
};

/// The part that each system does its own way. The streams are the files `in`, `out` and `err` in
/// `folder`. On Windows, a program that only Unix has ends the test as skipped.
int run_with_streams(const std::vector<std::string>& arguments,
                     const std::filesystem::path& folder);

/// Runs a program to its end, with `input` on its standard input. To set variables or the working
/// folder, begin with `env`.
Finished run_program(const std::vector<std::string>& arguments, std::string_view input = {});

/// Runs this build's `waka`, with no display and with user folders that are new and empty. The
/// test's target must depend on `waka`.
Finished run_waka(const std::vector<std::string>& arguments, std::string_view input = {});

} // namespace waka::test
