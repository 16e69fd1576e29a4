#pragma once

#include "host/files.hpp"
#include "suites/results.hpp"

namespace waka::suites {

/// JUnit XML, written as results arrive: a `testsuite` for each file, a `testcase` for each case.
class JunitFile {
public:
  explicit JunitFile(const std::filesystem::path& path);

  void add(const FileResult& result);

  /// Until this is called, whatever was at the path stays there. A `summary` becomes the output of
  /// a last, empty `testsuite`.
  void commit(std::string_view summary = {});

private:
  host::OutputFile file_;
  Totals totals_;
};

} // namespace waka::suites
