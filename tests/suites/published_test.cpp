// The public suites and exercisers, which are not part of this repository.
#include "base/text.hpp"
#include "host/user_folders.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"

namespace waka::test {
namespace {

void check_exerciser(const std::string& name) {
  const auto folder = host::environment("WAKA_EXERCISERS");
  if (!folder) {
    SKIP("WAKA_EXERCISERS does not name a folder with ZEXDOC and ZEXALL");
  }
  std::filesystem::path program = source_path(*folder) / name;
  for (const auto& entry : std::filesystem::directory_iterator(source_path(*folder))) {
    const std::string found = base::to_lower(entry.path().filename().string());
    if (found == name + ".com" || found == name + ".cim") {
      program = entry.path();
    }
  }
  const Finished waka = run_waka({"z80", "cpm", program.string()});
  INFO(waka.out << waka.err);
  CHECK(waka.status == 0);
  CHECK(waka.out.ends_with("\n67 passed, 0 failed\n"));
}

} // namespace

TEST_CASE("every SingleStepTests case passes") {
  const auto suites = test_data("z80-suites");
  if (!suites) {
    SKIP("WAKA_TEST_DATA has no SingleStepTests vectors; scripts/download-z80-suites gets them");
  }
  // The whole suite, or else the first 200 cases of each of its files.
  const bool whole = std::filesystem::exists(*suites / "single-step");
  const auto vectors = *suites / (whole ? "single-step" : "single-step-200.tar.zst");
  const Finished waka = run_waka({"z80", "test", vectors.string()});
  INFO(waka.err);
  CHECK(waka.status == 0);
  CHECK(waka.out.substr(0, 4000) ==
        (whole ? "1604000 passed, 0 failed\n" : "320800 passed, 0 failed\n"));
}

TEST_CASE("every Fuse case passes, eleven of them as corrected") {
  const auto vectors = test_data("z80-suites/fuse");
  if (!vectors) {
    SKIP("WAKA_TEST_DATA has no Fuse vectors; scripts/download-z80-suites gets them");
  }
  const Finished waka = run_waka({"z80", "test", vectors->string()});
  INFO(waka.out.substr(0, 4000) << waka.err);
  CHECK(waka.status == 0);
  CHECK(waka.out.ends_with("\n1356 passed, 0 failed\n"));
  std::string corrected;
  for (const std::string_view line : base::split(waka.out, '\n')) {
    if (line.starts_with("corrected ")) {
      corrected += base::words(line)[1];
    }
  }
  CHECK(corrected == "10:20_2:28_1:30_2:38_1:76:edb2_1:edb3_1:edb9_2:edba_1:edbb_1:");
}

TEST_CASE("ZEXDOC passes") {
  check_exerciser("zexdoc");
}

TEST_CASE("ZEXALL passes") {
  check_exerciser("zexall");
}

} // namespace waka::test
