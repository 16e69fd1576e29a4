// The core in the real RetroArch, on a display of its own.
#include "fake_frontend.hpp"
#include "romset/romset.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/png.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <fmt/core.h>

namespace waka::test {
namespace {

/// No network, no sound device, and screenshots of the core's own pixels. RetroArch 1.20's sdl2
/// driver crashes as it opens a window under Xvfb.
constexpr std::string_view retroarch_settings = R"(
network_cmd_enable = "false"
network_remote_enable = "false"
network_on_demand_thumbnails = "false"
netplay_public_announce = "false"
netplay_nat_traversal = "false"
cheevos_enable = "false"
discord_allow = "false"
ai_service_enable = "false"
gamemode_enable = "false"
suspend_screensaver_enable = "false"
audio_driver = "null"
midi_driver = "null"
input_joypad_driver = "linuxraw"
menu_driver = "rgui"
video_driver = "gl"
video_vsync = "false"
video_scale = "1"
video_gpu_screenshot = "false"
pause_nonactive = "false"
config_save_on_exit = "false"
)";

TEST_CASE("RetroArch shows the board's picture, also with rewind and run-ahead") {
#ifdef WAKA_SANITIZED
  SKIP("RetroArch cannot load a core that needs a sanitizer's runtime");
#endif
  const auto retroarch = find_program("retroarch");
  const auto xvfb_run = find_program("xvfb-run");
  if (!retroarch || !xvfb_run) {
    SKIP("RetroArch or xvfb-run is not installed");
  }
  const bool demanding = GENERATE(false, true);
  const TemporaryFolder home;
  std::string settings(retroarch_settings);
  // RetroArch allows states only for a core that it finds, with its info file, in these folders.
  const std::filesystem::path cores = home / "cores";
  const std::filesystem::path core = cores / std::filesystem::path(WAKA_CORE).filename();
  std::filesystem::create_directory(cores);
  std::filesystem::copy(WAKA_CORE, core);
  std::filesystem::copy(build_path("waka_libretro.info"), cores);
  settings +=
      fmt::format("libretro_directory = \"{0}\"\nlibretro_info_path = \"{0}\"\n", cores.string());
  if (demanding) {
    settings += "rewind_enable = \"true\"\nrun_ahead_enabled = \"true\"\nrun_ahead_frames = \"2\"\n"
                "run_ahead_secondary_instance = \"false\"\n";
  }
  std::vector<std::string> command{"env",
                                   "HOME=" + home.path().string(),
                                   "XDG_CONFIG_HOME=" + home.path().string(),
                                   "DBUS_SESSION_BUS_ADDRESS=disabled:",
                                   "DBUS_SYSTEM_BUS_ADDRESS=disabled:",
                                   xvfb_run->string(),
                                   "-a",
                                   "timeout",
                                   "120",
                                   retroarch->string(),
                                   "--verbose",
                                   "--config=" + home.write("test.cfg", settings).string(),
                                   "--libretro=" + core.string(),
                                   "--max-frames=120",
                                   "--max-frames-ss",
                                   "--max-frames-ss-path=" + (home / "last.png").string()};
  if (demanding) {
    command.push_back(home.write("pacman.zip", pack(glimmer_as_pacman())).string());
  }
  const Finished run = run_program(command);
  CAPTURE(run.out, run.err);
  REQUIRE(run.status == 0);
  CHECK_THAT(run.out + run.err, contains("video size to: 216x288")); // 3:4
  CHECK_THAT(run.err, !contains("unavailable because this core"));
  CHECK((test::read_png(home / "last.png") ==
         picture_after(romset::bundled_game().chips, demanding ? 120 + 2 : 120)));
}

} // namespace
} // namespace waka::test
