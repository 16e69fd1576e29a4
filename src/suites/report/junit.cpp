#include "suites/report/junit.hpp"

#include <fmt/core.h>

namespace waka::suites {
namespace {

/// Names and reports are already free of control characters and broken UTF-8.
std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char character : text) {
    switch (character) {
    case '&': escaped += "&amp;"; break;
    case '<': escaped += "&lt;"; break;
    case '>': escaped += "&gt;"; break;
    case '"': escaped += "&quot;"; break;
    default: escaped += character;
    }
  }
  return escaped;
}

std::string count_attributes(const Totals& totals) {
  const u64 skipped = totals.known + totals.unchecked;
  return fmt::format(R"(tests="{}" failures="{}"{})", totals.cases(), totals.failed - totals.known,
                     skipped > 0 ? fmt::format(R"( skipped="{}")", skipped) : "");
}

/// Always the same length, so that the totals can be filled in at the end.
std::string junit_header(std::string_view attributes) {
  return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {:<60}>\n",
                     attributes);
}

std::string testcase_element(const CaseResult& result, std::string_view class_name) {
  std::string content;
  if (result.is_known) {
    content += fmt::format(R"(<skipped message="known failure">{}</skipped>)",
                           xml_escaped(result.failure));
  } else if (result.failed()) {
    content += fmt::format(R"(<failure message="{}">{}</failure>)",
                           result.differing.has(Aspect::Answer) ? "no usable answer"
                                                                : "differs from the vector",
                           xml_escaped(result.failure));
  } else if (!result.passed()) {
    content += R"(<skipped message="not checked"/>)";
  }
  if (!result.correction.empty()) {
    content +=
        fmt::format("<system-out>corrected: {}</system-out>", xml_escaped(result.correction));
  }
  return fmt::format("    <testcase classname=\"{}\" name=\"{}\"{}\n", class_name,
                     xml_escaped(result.name),
                     content.empty() ? "/>" : fmt::format(">{}</testcase>", content));
}

} // namespace

JunitFile::JunitFile(const std::filesystem::path& path) : file_(path) {
  file_.write(junit_header(""));
}

void JunitFile::add(const FileResult& result) {
  if (result.cases.empty()) {
    return;
  }
  Totals totals;
  totals.add(result);
  totals_.add(result);
  const std::string source = xml_escaped(result.source);
  const std::string class_name = source.substr(source.find_last_of("/\\") + 1);
  std::string xml = fmt::format("  <testsuite name=\"{}\" {}>\n", source, count_attributes(totals));
  for (const CaseResult& one : result.cases) {
    xml += testcase_element(one, class_name);
  }
  file_.write(xml + "  </testsuite>\n");
}

void JunitFile::commit(std::string_view summary) {
  if (!summary.empty()) {
    file_.write(
        fmt::format("  <testsuite name=\"summary\" {}><system-out>{}</system-out></testsuite>\n",
                    count_attributes({}), xml_escaped(summary)));
  }
  file_.write("</testsuites>\n");
  file_.rewrite_start(base::bytes_of(junit_header(count_attributes(totals_))));
  file_.commit();
}

} // namespace waka::suites
