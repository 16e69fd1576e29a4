#include "host/files.hpp"
#include "suites/made_up_vectors.hpp"
#include "suites/report/known_failures.hpp"
#include "support/catch.hpp"

namespace waka::test {
namespace {

suites::FileResult one_result(const std::string& name, suites::Aspects differing,
                              suites::Aspects compared = suites::every_aspect) {
  return {"a.json", {{.name = name, .compared = compared, .differing = differing}}};
}

bool is_allowed_by(const std::string& text, suites::Aspects differing) {
  suites::FileResult file = one_result("ED BB 0001", differing);
  suites::KnownFailures({"known", text}).check(file, false);
  return file.cases[0].is_known;
}

} // namespace

TEST_CASE("the ratchet fails on a new failure, and tells of one that is fixed") {
  const VectorFolder folder;
  const std::string file = (folder / "known.txt").string();
  const auto run = [&](const std::string& fault, Arguments more = {}) {
    more.insert(more.begin(), {"test", folder.vectors(), "--known-failures", file});
    return run_faulty_core({"FAULT=" + fault}, more);
  };
  CHECK_THAT(run("short-repeat").err, contains("--update-known-failures writes it"));
  CHECK(run("short-repeat", {"--update-known-failures"}).status == 0);
  const std::string written = host::read_text_file(file);
  CHECK_THAT(written, contains("\nED BB 0011: T-states pins\n"));

  const Finished same = run("short-repeat", {"--junit", (folder / "out.xml").string()});
  CHECK(same.status == 0);
  CHECK_THAT(same.out, contains("12 known, 0 new, 0 fixed, 0 not run") && !contains("otdr"));
  CHECK_THAT(host::read_text_file(folder / "out.xml"), contains(R"(failures="0" skipped="12")"));

  const Finished worse = run("im-2-sets-1");
  CHECK(worse.status == 1);
  CHECK_THAT(worse.out, contains("im: IM") && contains("0 known, 12 new, 12 fixed"));

  const Finished mended = run("");
  CHECK(mended.status == 0);
  CHECK_THAT(mended.out, contains("Fixed: ED BB 0000, ED BB 0001, ED BB 0002 and 9 more"));
  CHECK(host::read_text_file(file) == written);

  CHECK_THAT(run("", {"--update-known-failures", "--sample", "5"}).out,
             contains("5 fixed, 7 not run"));
  CHECK_THAT(run("", {"--update-known-failures"}).out, contains("7 fixed, 0 not run"));
  CHECK_THAT(host::read_text_file(file), !contains("ED BB"));
}

TEST_CASE("a known case that fails in a new way is a new failure") {
  using suites::Aspect;
  CHECK(is_allowed_by("ED BB 0001: XY WZ", {Aspect::Xy}));
  CHECK_FALSE(is_allowed_by("ED BB 0001: XY WZ", {Aspect::Xy, Aspect::Pc}));
  CHECK_FALSE(is_allowed_by("ED BB 0002: XY", {Aspect::Xy}));
  CHECK_FALSE(is_allowed_by("# ED BB 0001: XY", {Aspect::Xy}));
}

TEST_CASE("known failures are read as people write them") {
  const std::string text =
      GENERATE(as<std::string>(), "ED BB 0001", "\n  ed  bb\t0001 : xy,af' # why: later\n\n",
               "ED\u00A0BB 0001: XY AF\u2019", "ED BB 0001: XY\n\uFEFFED BB 0001: AF'");
  CHECK(is_allowed_by(text, {suites::Aspect::Xy, suites::Aspect::AfAlt}));
}

TEST_CASE("a wrong word among known failures names its line") {
  CHECK_THROWS_WITH(is_allowed_by("\n00 0000: XZ", {}), contains("known: line 2: 'XZ' is nothing"));
  CHECK_THROWS_WITH(is_allowed_by(": XY", {}), contains("line 1: the name of a case"));
}

TEST_CASE("an update keeps comments, and whatever was not checked") {
  using suites::Aspect;
  suites::KnownFailures known({"known", "# Mine\n\na: XY WZ  # later\nb: Q # gone\nc: R\n"});
  for (suites::FileResult file : {one_result("a", {}, {Aspect::Xy}), one_result("b", {}),
                                  one_result("d", {Aspect::Pc}), one_result("e", {})}) {
    known.check(file, true);
  }
  CHECK(known.fixed() == Arguments{"a", "b"});
  CHECK(known.updated_text() == "# Mine\n\na: WZ  # later\n# gone\nc: R\nd: PC\n");
}

} // namespace waka::test
