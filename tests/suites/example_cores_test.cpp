// The adapters under examples/.
#include "suites/interrupt_cases.hpp"
#include "suites/made_up_vectors.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace waka::test {
namespace {

using Headings = std::set<std::string>;

/// Such as "scf: XY".
Headings headings_of(const Reported& waka) {
  Headings headings;
  for (const nlohmann::json& group : waka.report.at("groups")) {
    for (const nlohmann::json& family : group.at("families")) {
      headings.insert(fmt::format("{}: {}", family.get<std::string>(),
                                  fmt::join(group.at("differs").get<Arguments>(), " ")));
    }
  }
  return headings;
}

Arguments own_core_options(bool as_library) {
  return as_library ? Arguments{"--core", WAKA_CORE_LIBRARY}
                    : Arguments{"--core-command", "'" WAKA_CORE_COMMAND "'"};
}

} // namespace

TEST_CASE("our own core passes both ways, in every T-state") {
  const VectorFolder folder;
  Arguments arguments = own_core_options(GENERATE(true, false));
  arguments.insert(arguments.end(), {folder.vectors(), "--interrupts"});
  const Reported waka = run_reported(arguments);
  INFO(waka.out << waka.err);
  CHECK(waka.status == 0);
  for (const nlohmann::json& level : waka.report.at("levels")) {
    CHECK(level.at("passed") == VectorFolder::cases + suites::interrupt_cases().size());
  }
  CHECK_THAT(waka.out,
             contains("come from waka's core, not from a chip; 2 rest on a single report"));
}

TEST_CASE("our own core passes Fuse both ways") {
  const auto fuse = test_data("z80-suites/fuse");
  if (!fuse) {
    SKIP("WAKA_TEST_DATA has no Fuse vectors; scripts/download-z80-suites gets them");
  }
  Arguments arguments = own_core_options(GENERATE(true, false));
  arguments.insert(arguments.end(), {fuse->string(), "--timeout", "60"});
  const Reported waka = run_reported(arguments);
  INFO(waka.out << waka.err);
  CHECK(waka.out.ends_with("\n1356 passed, 0 failed\n"));
}

// docs/testing.md gives the reasons for what these two find.

TEST_CASE("the C adapter builds, and finds where libz80ex differs") {
#ifndef WAKA_HAS_Z80EX
  SKIP("libz80ex is not installed");
#else
  const VectorFolder folder;
  const std::string library = (folder / "z80ex.so").string();
  const Finished compiler = run_program({"cc", "-std=c99", "-Wall", "-Wpedantic", "-Werror",
                                         "-shared", "-fPIC", "-I" + build_path("include").string(),
                                         source_path("examples/core-z80ex/adapter.c").string(),
                                         "-lz80ex", "-o", library});
  REQUIRE(compiler.err.empty());
  CHECK(headings_of(run_reported({folder.vectors(), "--core", library})) ==
        Headings{"ldir: flags XY", "otdr: flags XY", "scf: XY"});
  CHECK(headings_of(run_reported({"--interrupts", "--core", library, "--ignore", "bus,xy"})) ==
        Headings{"NMI: SP PC IFF1", "RETN delay: memory", "block repeats: flags"});
#endif
}

TEST_CASE("the Python adapter finds the same") {
#ifndef WAKA_HAS_Z80EX
  SKIP("libz80ex is not installed");
#else
  const VectorFolder folder;
  const std::string command =
      fmt::format("python3 '{}'", source_path("examples/core-python/adapter.py").string());
  CHECK(headings_of(run_reported({folder.vectors(), "--interrupts", "--core-command", command,
                                  "--ignore", "xy", "--timeout", "60"})) ==
        Headings{"NMI: SP PC IFF1", "RETN delay: memory", "block repeats: flags", "otdr: flags"});
#endif
}

} // namespace waka::test
