#include "suites/report/json_report.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace waka::suites {
namespace {

nlohmann::ordered_json failure_as_json(const CaseResult& result, const std::string& source) {
  nlohmann::ordered_json rules = nlohmann::ordered_json::array();
  for (const Finding& finding : result.findings) {
    if (!finding.rule.empty()) {
      rules.push_back(finding.rule);
    }
  }
  return {{"name", result.name},      {"file", source},
          {"family", result.family},  {"differs", result.differing.names()},
          {"known", result.is_known}, {"before", result.registers},
          {"report", result.failure}, {"rules", rules}};
}

nlohmann::ordered_json summary_as_json(const RunSummary& summary) {
  nlohmann::ordered_json groups = nlohmann::ordered_json::array();
  for (const FailureGroup& group : summary.groups.largest_first()) {
    groups.push_back({{"count", group.count},
                      {"families", group.families},
                      {"differs", group.finding.differing.names()},
                      {"rule", group.finding.rule},
                      {"example", group.example.name},
                      {"detail", group.finding.detail}});
  }
  nlohmann::ordered_json levels;
  for (const AccuracyLevel& level : summary.levels) {
    levels.push_back({{"name", level.name},
                      {"passed", level.passed},
                      {"failed", level.failed},
                      {"partly_checked", level.partly_checked},
                      {"not_checked", level.unchecked}});
  }
  return {{"passed", summary.totals.passed},
          {"failed", summary.totals.failed},
          {"known", summary.totals.known},
          {"not_checked", summary.totals.unchecked},
          {"not_reported", summary.unreported.names()},
          {"ignored", summary.ignored.names()},
          {"interrupt_cases", summary.interrupt_cases},
          {"levels", levels},
          {"groups", groups}};
}

} // namespace

JsonReportFile::JsonReportFile(const std::filesystem::path& path) : file_(path) {
  file_.write(R"({"failures": [)");
}

void JsonReportFile::add(const FileResult& file) {
  for (const CaseResult& result : file.cases) {
    if (result.failed()) {
      file_.write(std::exchange(has_failures_, true) ? ",\n" : "\n");
      file_.write(failure_as_json(result, file.source).dump());
    }
  }
}

void JsonReportFile::commit(const RunSummary& summary, const std::vector<std::string>& fixed) {
  nlohmann::ordered_json rest = summary_as_json(summary);
  rest["fixed"] = fixed;
  file_.write("\n]," + rest.dump(1).substr(1) + '\n'); // Its members join the open object.
  file_.commit();
}

} // namespace waka::suites
