// scripts/download-z80-suites, against a repository on this disk.
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

namespace waka::test {
namespace {

/// Commits `contents` as v1/00.json in `folder`/origin, and returns the commit's hash.
std::string commit_vectors(const TemporaryFolder& folder, const std::string& contents) {
  folder.write("origin/v1/00.json", contents);
  const Finished git = run_program({"env", "GIT_CONFIG_GLOBAL=/dev/null", "sh", "-ec",
                                    R"(cd "$0"; git init -q; git add .
          git -c user.name=test -c user.email=test@example.invalid commit -qm vectors
          git rev-parse HEAD)",
                                    (folder / "origin").string()});
  REQUIRE(git.status == 0);
  return git.out.substr(0, git.out.find('\n'));
}

Finished download_commit(const TemporaryFolder& folder, const std::string& commit) {
  const auto list =
      folder.write("list.txt", "# A comment.\nsteps file://" + (folder / "origin").string() + " " +
                                   commit + " v1");
  return run_program({source_path("scripts/download-z80-suites").string(),
                      (folder / "test data").string(), list.string()});
}

} // namespace

TEST_CASE("the download script fetches the pinned commit, whole or not at all") {
  if (!find_program("git")) {
    SKIP("git is not installed");
  }
  const TemporaryFolder folder;
  const std::string pinned = commit_vectors(folder, "pinned");
  commit_vectors(folder, "later");
  const auto suites = folder / "test data/z80-suites";

  const Finished failed = download_commit(folder, std::string(40, '1'));
  CHECK(failed.status == 1);
  CHECK_THAT(failed.err, contains("steps: cannot fetch"));
  CHECK(std::filesystem::is_empty(suites));

  CHECK(download_commit(folder, pinned).status == 0);
  CHECK(host::read_text_file(suites / "steps/00.json") == "pinned");

  CHECK_THAT(download_commit(folder, pinned).out, contains("steps: already in"));
}

} // namespace waka::test
