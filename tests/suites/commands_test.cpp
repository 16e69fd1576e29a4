// `waka z80`, as a user runs it.
#include "host/files.hpp"
#include "suites/samples.hpp"
#include "support/archives.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/programs.hpp"
#include "support/temporary_folder.hpp"

namespace waka::test {
namespace {

/// One case of each suite, among the sort of clutter that comes with a download.
Files sample_download() {
  return {{"suites/v1/ed a2.json", single_step_sample},
          {"suites/v1/._ed a2.json", "a resource fork"},
          {"suites/package.json", "{}"},
          {"suites/LICENSE", "Nobody takes this for vectors."},
          {"suites/Readme.md", "Nor this."},
          {"suites/generation/broken.zip", "PK"},
          {"suites/z80/Makefile.in", "all:"},
          {"suites/z80/tests.in", fuse_input_sample},
          {"suites/z80/tests.expected", fuse_expected_sample}};
}

void write_download(const TemporaryFolder& folder) {
  for (const auto& [name, contents] : sample_download()) {
    folder.write(name, contents);
  }
}

void check_refusal(const Finished& waka, const std::string& message) {
  CHECK(waka.status == 1);
  CHECK_THAT(waka.err, contains(message));
}

/// A CP/M program that prints `text`.
std::string program_printing(const std::string& text) {
  return std::string("\x0E\x09\x11\x08\x01\xC3\x05\x00", 8) + text + "$";
}

} // namespace

TEST_CASE("z80 test takes files and folders") {
  const TemporaryFolder folder;
  write_download(folder);
  const auto output = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"z80", "test"});
    const Finished waka = run_waka(arguments);
    CHECK(waka.status == 0);
    return waka.out;
  };
  const std::string root = (folder / "suites").string();
  CHECK(output({root}) == "2 passed, 0 failed\n");
  CHECK(output({root + "/v1/ed a2.json"}) == "1 passed, 0 failed\n");
  CHECK(output({root + "/z80/tests.expected"}) == "1 passed, 0 failed\n");
  CHECK(output({root + "/z80/tests.in", root + "/z80/tests.expected"}) == "1 passed, 0 failed\n");
  CHECK(output({root, "--filter", "ed a2"}) == "1 passed, 0 failed\n");
  CHECK(output({"--filter", "a2", "--filter", "STORE", root}) == "2 passed, 0 failed\n");
}

TEST_CASE("z80 test takes archives, and refuses one that is cut short") {
  const auto [name, format] = GENERATE(table<std::string, Format>({
      {"a.zip", Format::Zip},
      {"a.7z", Format::SevenZip},
      {"a.tar.gz", Format::TarGzip},
  }));
  const TemporaryFolder folder;
  const std::string archive = folder.write(name, pack(sample_download(), format)).string();
  CHECK(run_waka({"z80", "test", archive}).out == "2 passed, 0 failed\n");
  CHECK(run_waka({"z80", "test", folder.path().string()}).out == "2 passed, 0 failed\n");

  std::filesystem::resize_file(archive, std::filesystem::file_size(archive) / 3 + 1);
  check_refusal(run_waka({"z80", "test", archive}), name);
}

TEST_CASE("z80 test counts what it passes over") {
  const TemporaryFolder folder;
  write_download(folder);
  CHECK_THAT(run_waka({"z80", "test", (folder / "suites").string()}).err,
             contains("passed over 4 files") && contains("package.json") && contains("1 more"));
  const auto archive = folder.write("a.zip", pack(sample_download()));
  CHECK_THAT(run_waka({"z80", "test", archive.string()}).err, contains("passed over 4 files"));
  CHECK(run_waka({"z80", "test", (folder / "suites/v1/ed a2.json").string()}).err.empty());
}

TEST_CASE("z80 test runs compressed JSON in a folder") {
  const TemporaryFolder folder;
  folder.write("good.json", single_step_sample);
  const auto wrong = folder.write("wrong.json", altered(single_step_sample, "529", "530"));
  REQUIRE(run_program({"gzip", wrong.string()}).status == 0);
  const Finished waka = run_waka({"z80", "test", folder.path().string()});
  CHECK(waka.status == 1);
  CHECK(waka.out.ends_with("\n1 passed, 1 failed\n"));
}

TEST_CASE("z80 test pairs Fuse files in any letter case") {
  const Files files{{"tests.IN", fuse_input_sample}, {"Tests.EXPECTED", fuse_expected_sample}};
  const TemporaryFolder folder;
  for (const auto& [name, contents] : files) {
    folder.write("fuse/" + name, contents);
  }
  folder.write("fuse.zip", pack(files));
  for (const char* name : {"fuse", "fuse/tests.IN", "fuse.zip"}) {
    CHECK(run_waka({"z80", "test", (folder / name).string()}).out == "1 passed, 0 failed\n");
  }
}

TEST_CASE("z80 test reads the edition whose Q is one bit, and names it") {
  const TemporaryFolder folder;
  const std::string older = altered(single_step_sample, R"("q":4)", R"("q":1)");
  const Finished waka = run_waka({"z80", "test", folder.write("a.json", older).string()});
  CHECK(waka.out == "1 passed, 0 failed\n");
  CHECK_THAT(waka.err, contains("older jsmoo edition"));
}

TEST_CASE("z80 test reads JSON with a byte order mark") {
  const TemporaryFolder folder;
  const auto file = folder.write("a.json", "\xEF\xBB\xBF" + single_step_sample);
  CHECK(run_waka({"z80", "test", file.string()}).out == "1 passed, 0 failed\n");
}

TEST_CASE("z80 test reports a failure on its output, in its status and in JUnit") {
  const TemporaryFolder folder;
  write_download(folder);
  folder.write("suites/v1/wrong.json",
               altered(altered(single_step_sample, "529", "530"), "ED A2", "<ED&A2>"));
  const Finished waka = run_waka(
      {"z80", "test", (folder / "suites").string(), "--junit", (folder / "out.xml").string()});
  CHECK(waka.status == 1);
  CHECK_THAT(waka.out, contains("FAIL <ED&A2> 0000 in ") && contains("wrong.json\n"));
  CHECK(waka.out.ends_with("\n2 passed, 1 failed\n"));

  const std::string xml = host::read_text_file(folder / "out.xml");
  CHECK_THAT(xml, contains(R"(<testsuites tests="3" failures="1")"));
  CHECK_THAT(xml, contains(R"(<testcase classname="tests.in" name="store"/>)"));
  CHECK_THAT(xml, contains(R"(name="&lt;ED&amp;A2&gt; 0000"><failure )") && contains("WZ"));
  CHECK(xml.ends_with("</testsuites>\n"));
}

TEST_CASE("z80 test does not write over vectors in a folder, or over the core's script") {
  const TemporaryFolder folder;
  write_download(folder);
  const std::string root = (folder / "suites").string();
  const std::string script = folder.write("core.sh", "exit 1").string();
  for (const std::string& input : {root + "/v1/ed a2.json", root + "/z80/tests.in", script}) {
    const std::string before = host::read_text_file(input);
    const Finished waka = run_waka(
        {"z80", "test", root + "/", "--core-command", "sh '" + script + "'", "--report", input});
    CHECK(waka.status == 2);
    CHECK_THAT(waka.err, contains("would be overwritten"));
    CHECK(host::read_text_file(input) == before);
  }
}

TEST_CASE("z80 test runs compressed vectors inside an archive") {
  const TemporaryFolder folder;
  const std::string packed = pack({{"", single_step_sample}}, Format::Gzip);
  const auto archive = folder.write("a.zip", pack({{"v1/A.JSON.GZ", packed}}));
  const Finished waka = run_waka({"z80", "test", archive.string()});
  CHECK(waka.status == 0);
  CHECK_THAT(waka.out, contains("1 passed"));
}

TEST_CASE("z80 test can renew a report among the vectors, and share a device") {
  const TemporaryFolder folder;
  write_download(folder);
  const std::string root = (folder / "suites").string();
  for (int run = 0; run < 2; ++run) {
    CHECK(run_waka({"z80", "test", root, "--report", root + "/report.json"}).status == 0);
  }
  CHECK(run_waka({"z80", "test", root, "--report", "/dev/null", "--junit", "/dev/null"}).status ==
        0);
}

TEST_CASE("z80 --help lists only the commands that are for people") {
  CHECK_THAT(run_waka({"z80", "--help"}).out, contains("disasm") && !contains("worker"));
}

TEST_CASE("z80 test fails when it finds no case") {
  const TemporaryFolder folder;
  const auto test = [](const std::filesystem::path& path) {
    return run_waka({"z80", "test", path.string()});
  };
  check_refusal(test(folder.path()), "found no test case");
  check_refusal(test(folder / "missing"), "missing: ");
  check_refusal(test(folder.write("notes.txt", "hello")), "notes.txt: found no test case");
  check_refusal(test(folder.write("none.json", "[]")), "found no test case");
  check_refusal(test(folder.write("empty.json", "")), "empty.json: line 1");
  check_refusal(test(folder.write("page.zip", "<html>")), "page.zip: not an archive");
  check_refusal(test(folder.write("tests.in", fuse_input_sample)), "put the other beside it");
  check_refusal(run_waka({"z80", "test", folder.write("a.json", single_step_sample).string(),
                          "--filter", "nothing"}),
                "--filter");
}

TEST_CASE("z80 cpm passes text through, and fails on an error or when time runs out") {
  const TemporaryFolder folder;
  const std::string good = folder.write("good.com", program_printing("add OK")).string();
  const Finished passed = run_waka({"z80", "cpm", good});
  CHECK(passed.status == 0);
  CHECK(passed.out.starts_with("add OK\n65 T-states in "));
  CHECK(passed.out.ends_with(" MHz)\n1 passed, 0 failed\n"));

  const std::string bad = folder.write("bad.com", program_printing("add ERROR")).string();
  CHECK(run_waka({"z80", "cpm", bad}).status == 1);

  const std::string endless = folder.write("endless.com", "\x18\xFE").string();
  check_refusal(run_waka({"z80", "cpm", endless, "--max-t-states", "1200"}),
                "still running after 1200 T-states");
}

TEST_CASE("z80 cpm says when there is no verdict, and --expect stands in for one") {
  const TemporaryFolder folder;
  const std::string file = folder.write("a.com", program_printing("all complete")).string();
  const Finished quiet = run_waka({"z80", "cpm", file});
  CHECK(quiet.status == 0);
  CHECK_THAT(quiet.err, contains("gave no verdict"));

  const Finished met = run_waka({"z80", "cpm", file, "--expect", "complete"});
  CHECK(met.status == 0);
  CHECK(met.err.empty());
  check_refusal(run_waka({"z80", "cpm", file, "--expect", "done"}), "without printing 'done'");
}

TEST_CASE("z80 disasm lists code with its addresses") {
  const TemporaryFolder folder;
  const std::string file = folder.write("a.com", "\x18\xFE\xCB\x37\xCD\x12").string();
  CHECK(run_waka({"z80", "disasm", file}).out ==
        "        org $0100\n"
        "        jr $0100                ; 0100  18 FE\n"
        "        db $CB,$37              ; 0102  sll a\n"
        "        db $CD,$12              ; 0104  cut off\n");
  CHECK_THAT(run_waka({"z80", "disasm", file, "--org", "8000"}).out, contains("jr $8000"));
  CHECK(run_waka({"z80", "disasm", file, "--org", "10000"}).status == 2);
  check_refusal(run_waka({"z80", "disasm", file, "--org", "FFFE"}), "has 1 to 2 bytes");
}

TEST_CASE("a listing of random bytes reassembles with pasmo") {
  const auto pasmo = find_program("pasmo");
  if (!pasmo) {
    SKIP("pasmo is not installed");
  }
  base::Bytes code(0x4000);
  Random(3).fill(code);
  code[0] = 0x18; // A jump back across address 0.
  code[1] = 0x80;
  const TemporaryFolder folder;
  const auto file = folder.write("a.bin", base::text_of(code));
  const auto listing = folder.write("a.asm", run_waka({"z80", "disasm", file.string()}).out);
  REQUIRE(run_program({pasmo->string(), listing.string(), (folder / "b.bin").string()}).status ==
          0);
  CHECK(host::read_file(folder / "b.bin") == code);
}

} // namespace waka::test
