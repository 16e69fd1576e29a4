#include "base/image.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/png.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <algorithm>
#include <set>

namespace waka::desktop {
namespace {

test::Finished run_without_display(const test::TemporaryFolder& folder,
                                   const std::vector<std::string>& arguments) {
  std::vector<std::string> command{"sh",
                                   "-c",
                                   R"(cd "$0" && exec env "$@")",
                                   folder.path(),
                                   "SDL_VIDEODRIVER=offscreen",
                                   "XDG_CONFIG_HOME=" + (folder / "config").string(),
                                   "XDG_DATA_HOME=" + (folder / "data").string(),
                                   test::build_path("waka")};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return test::run_program(command);
}

TEST_CASE("With no display, waka says so, and leaves a picture and sound beside the user's") {
  const test::TemporaryFolder folder;
  const auto mine = folder.write("waka-screen.png", "mine");
  const test::Finished finished = run_without_display(folder, {});
  CHECK(finished.status == 0);
  CHECK_THAT(finished.err, test::contains("no display") && test::contains("waka-screen-2.png") &&
                               test::contains("waka-sound.wav"));
  CHECK(file_size(mine) == 4);
  CHECK_FALSE(exists(folder / "data"));

  const base::Image picture = test::read_png(folder / "waka-screen-2.png");
  CHECK(std::set(picture.pixels.begin(), picture.pixels.end()).size() > 4);
  const base::Bytes sound = host::read_file(folder / "waka-sound.wav");
  CHECK(std::ranges::count(sound, 0) < std::ssize(sound) * 9 / 10);
}

TEST_CASE("With no display, the options are still obeyed") {
  const test::TemporaryFolder folder;
  const test::Finished finished =
      run_without_display(folder, {"play", "--frames", "7", "--json", "--screenshot", "a b.png"});
  CHECK_THAT(finished.out, test::contains("\"frames\":7,"));
  CHECK(exists(folder / "a b.png"));
  CHECK_FALSE(exists(folder / "waka-screen.png"));
  CHECK(run_without_display(folder, {"no-such-set"}).status == 1);
  CHECK(run_without_display(folder, {"--dip", "lives=9"}).status == 2);
}

} // namespace
} // namespace waka::desktop
