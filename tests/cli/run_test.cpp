#include "base/image.hpp"
#include "base/text.hpp"
#include "history/files.hpp"
#include "history/timeline.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/png.hpp"
#include "support/process.hpp"
#include "support/programs.hpp"
#include "support/rom_images.hpp"
#include "support/temporary_folder.hpp"

namespace waka::cli {
namespace {

using test::contains;

/// Runs `waka run` in a folder that holds an input script. A word that begins with @ is a file
/// there.
class RunFolder {
public:
  RunFolder() {
    folder_.write("moves", "10 coin\n15\n20 start1\n30\n200 left\n300 up\n400 right\n");
  }

  test::Finished run(std::string_view line) const {
    std::vector<std::string> arguments{"run"};
    for (const std::string_view word : base::words(line)) {
      arguments.push_back(word.starts_with('@') ? host::to_utf8(folder_ / word.substr(1))
                                                : std::string(word));
    }
    return test::run_waka(arguments);
  }

  /// Returns standard output.
  std::string succeed(std::string_view line) const {
    const test::Finished finished = run(line);
    INFO(line << "\n" << finished.err);
    REQUIRE(finished.status == 0);
    return finished.out;
  }

  bool same(std::string_view a, std::string_view b) const { return bytes(a) == bytes(b); }
  base::Bytes bytes(std::string_view name) const { return host::read_file(folder_ / name); }
  const test::TemporaryFolder& folder() const { return folder_; }

private:
  test::TemporaryFolder folder_;
};

TEST_CASE("run writes what a plain machine has after the same frames") {
  const RunFolder here;
  here.folder().write("coin", "10 coin\n15\n");
  const std::string json =
      here.succeed("--frames 60 --inputs @coin --poke 50:4040=41 --poke 60:4c80=5a --screenshot "
                   "@png --wav @wav --dump-ram @ram --json");

  board::Machine plain(test::bundled_chips("glimmer"));
  for (u64 frame = 1; frame <= 60; ++frame) {
    plain.set_controls(frame >= 10 && frame < 15 ? board::control::coin : 0);
    plain.run_frame();
    if (frame == 50) {
      plain.poke(0x4040, 0x41);
    }
  }
  plain.poke(0x4C80, 0x5A);
  base::Bytes ram;
  for (u16 address = 0x4000; address < 0x5000; ++address) {
    ram.push_back(plain.peek(address));
  }
  CHECK(here.bytes("ram") == ram);
  CHECK(test::read_png(here.folder() / "png") == base::upright_image(plain));
  CHECK(here.bytes("wav").size() == 44 + 60 * 792 * 2);
  CHECK(json == R"({"set":"glimmer","frames":60,"t_states":)" +
                    std::to_string(plain.state().now()) +
                    R"(,"game":{"level":1,"score":0,"lives":0},"points":0,"levels":[]})"
                    "\n");
}

TEST_CASE("a run split by a saved state equals one in a piece") {
  const RunFolder here;
  const std::string whole = here.succeed("--frames 600 --inputs @moves --dip lives=5 --bus-waits "
                                         "off --poke 500:4C80=1 --save-state @whole --json");
  here.succeed("--frames 250 --inputs @moves --dip lives=5 --bus-waits off --save-state @part "
               "--screenshot @a");
  here.succeed("--frames 0 --load-state @part --screenshot @b");
  CHECK(here.same("a", "b"));
  CHECK(here.succeed("--frames 350 --inputs @moves --poke 500:4C80=1 --load-state @part "
                     "--save-state @part --json") == whole);
  CHECK(here.same("whole", "part"));
}

TEST_CASE("a replay gives the run again, and can be cut and continued") {
  const RunFolder here;
  here.succeed("--frames 600 --inputs @moves --dip lives=5 --bus-waits off --poke 100:4C80=1 "
               "--record @replay "
               "--save-state @a --wav @a.wav");
  here.succeed("--replay @replay --save-state @b --wav @b.wav");
  CHECK(here.same("a", "b"));
  CHECK(here.same("a.wav", "b.wav"));

  here.succeed("--replay @replay --frames 250 --record @cut");
  here.succeed("--replay @cut --frames 600 --inputs @moves --record @cut");
  CHECK(here.same("replay", "cut"));
}

TEST_CASE("a replay that goes out of step fails at its frame") {
  const RunFolder here;
  here.succeed("--frames 200 --record @replay");
  const auto path = here.folder() / "replay";
  const history::SetLabel set{"glimmer", true};
  history::Replay replay = history::decode_replay(
      host::read_file(path), board::Machine(test::bundled_chips("glimmer")), set);
  replay.checksums[2] ^= 1;
  host::write_file(path, history::encode_replay(replay, set));
  const test::Finished finished = here.run("--replay @replay");
  CHECK(finished.status == 1);
  CHECK_THAT(finished.err, contains("out of step at frame 96"));
}

TEST_CASE("run refuses mistakes at once, and leaves no file behind") {
  const auto [line, status, message] = GENERATE(table<std::string, int, std::string>({
      {"", 2, "--frames"},
      {"--frames -1", 2, "--frames"},
      {"--frames 1 --dip lives=9", 2, "lives"},
      {"--frames 1 --poke 1:0000=1", 2, "must be in RAM"},
      {"--frames 1 --load-state @a --replay @b", 2, "leave out --load-state"},
      {"--frames 1 --inputs @moves --wav @moves", 2, "both name"},
      {"--frames 1 --inputs @missing", 1, "missing"},
      {"--frames 1 --load-state @moves", 1, "moves: it is not a saved state"},
      {"--replay @moves", 1, "moves: it is not a replay"},
      {"--frames 1000000000 --wav @sound --record @no/such", 1, "folder does not exist"},
      {"--frames 1000000000 --trace @no/such", 1, "folder does not exist"},
  }));
  CAPTURE(line);
  const RunFolder here;
  const test::Finished finished = here.run(line);
  CHECK(finished.status == status);
  CHECK_THAT(finished.err, contains(message));
  CHECK(std::ranges::distance(std::filesystem::directory_iterator(here.folder().path())) == 1);
}

TEST_CASE("a poke that cannot be made is warned of") {
  CHECK_THAT(RunFolder().run("--frames 5 --poke 6:4C00=1").err,
             contains("frame 6 is after the end"));
}

TEST_CASE("a trace has labels, and does not change the run") {
  const RunFolder here;
  here.succeed("--frames 5 --trace @trace --save-state @a");
  here.succeed("--frames 5 --save-state @b");
  CHECK(here.same("a", "b"));
  const std::string trace = host::read_text_file(here.folder() / "trace");
  CHECK(trace.starts_with("     1           0  0000  F3         di "));
  CHECK_THAT(trace,
             contains("call next_frame") && contains("(interrupt)") && contains("\n     5 "));
}

TEST_CASE("an image of the bundled game's chips opens a state from when it was a program") {
  const board::Chips chips = test::bundled_chips("glimmer");
  const std::string image = test::image_of_all(chips);
  history::Timeline old{board::Machine(test::read_as_program(image, chips))};
  old.run_until(board::end_of_frame(40));

  const test::TemporaryFolder folder;
  host::write_file(folder / "old.state", history::encode_state(old.saved_state(), {"all"}));
  const test::Finished played =
      test::run_waka({"run", folder.write("all.rom", image), "--load-state", folder / "old.state",
                      "--frames", "1", "--json"});
  CHECK(played.status == 0);
  CHECK_THAT(played.out, test::contains("glimmer"));
}

TEST_CASE("files saved while an image of all chips was taken for a program still open") {
  std::string image(0x8000, '\0');
  image.replace(0, 2, "\x18\xFE");
  image[0x6001] = image[0x6101] = 7;
  history::Timeline old{
      board::Machine(test::read_as_program(image, test::bundled_chips("glimmer")))};
  old.run_until(board::end_of_frame(40));

  const test::TemporaryFolder folder;
  const std::string rom = folder.write("all.rom", image);
  host::write_file(folder / "old.state", history::encode_state(old.saved_state(), {"all"}));
  host::write_file(folder / "old.replay", history::encode_replay(old.replay(), {"all"}));
  const test::Finished played = test::run_waka({"run", rom, "--replay", folder / "old.replay"});
  CHECK(played.status == 0);
  CHECK_THAT(played.err, test::contains("8bitworkshop") && test::contains("another way"));
  const std::string today = folder / "today.state";
  const std::string commands = "save " + today + "\nload " + (folder / "old.state").string() +
                               "\nprint [$A001]\nload " + today + "\nprint [$A001]\n";
  CHECK_THAT(test::run_waka({"debug", rom, "--headless"}, commands).out,
             test::contains("$07  7") && test::contains("$00  0"));
}

} // namespace
} // namespace waka::cli
