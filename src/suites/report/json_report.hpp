#pragma once

#include "host/files.hpp"
#include "suites/report/run_summary.hpp"

namespace waka::suites {

/// One JSON object, with every failure and the summary. Failures are written as they arrive, since
/// there can be a million.
class JsonReportFile {
public:
  explicit JsonReportFile(const std::filesystem::path& path);

  void add(const FileResult& file);

  /// Until this is called, whatever was at the path stays there.
  void commit(const RunSummary& summary, const std::vector<std::string>& fixed);

private:
  host::OutputFile file_;
  bool has_failures_ = false;
};

} // namespace waka::suites
