#include "base/error.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

#include <iterator>

namespace waka::host {
namespace {

namespace fs = std::filesystem;

auto entries_in(const test::TemporaryFolder& folder) {
  return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
}

TEST_CASE("A file that cannot be read is named, with the cause") {
  const test::TemporaryFolder folder;
  CHECK_THROWS_WITH(read_file(folder / "absent"), test::contains("absent: No such file"));
  CHECK_THROWS_WITH(read_file(folder.path()), test::contains("Is a directory"));
  CHECK_THROWS_WITH(read_file(folder.write("big", "12345"), 4), test::contains("limit of 4 bytes"));
  CHECK(read_file(folder / "big", 5).size() == 5);
}

TEST_CASE("An output replaces the old file only when it is committed") {
  const test::TemporaryFolder folder;
  const fs::path path = folder.write("score", "old");
  {
    OutputFile abandoned(path);
    abandoned.write("half");
  }
  CHECK(read_text_file(path) == "old");
  CHECK(entries_in(folder) == 1);

  write_file(path, "new");
  CHECK(read_text_file(path) == "new");
  CHECK(entries_in(folder) == 1);
}

TEST_CASE("Two outputs to one path each leave a whole file") {
  const test::TemporaryFolder folder;
  OutputFile first(folder / "state");
  OutputFile second(folder / "state");
  first.write("the first");
  second.write("second");
  second.commit();
  CHECK(read_text_file(folder / "state") == "second");
  first.commit();
  CHECK(read_text_file(folder / "state") == "the first");
}

TEST_CASE("An output follows a link, and keeps the file's permissions") {
#ifdef _WIN32
  SKIP("MinGW's library cannot make a symbolic link");
#endif
  const test::TemporaryFolder folder;
  const fs::path real = folder.write("elsewhere/settings", "old");
  constexpr fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(real, owner_only);
  fs::create_symlink(real, folder / "link");
  write_file(folder / "link", "new");
  CHECK(fs::is_symlink(folder / "link"));
  CHECK(read_text_file(real) == "new");
  CHECK(fs::status(real).permissions() == owner_only);
}

TEST_CASE("A file that cannot be written is named, with the cause") {
  const test::TemporaryFolder folder;
  CHECK_THROWS_WITH(write_file(folder / "no/file", "x"), test::contains("folder does not exist"));
  CHECK_THROWS_WITH(write_file(folder.path(), "x"), test::contains("Is a directory"));
}

} // namespace
} // namespace waka::host
