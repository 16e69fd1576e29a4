#include "cli/commands.hpp"
#include "cli/run.hpp"
#include "cli/shared_options.hpp"
#include "desktop/launch.hpp"
#include "host/files.hpp"

#include <fmt/core.h>

namespace waka::cli {
namespace {

/// Twenty seconds: past the original's self-test and opening tune, and into a game.
constexpr u64 frames_without_display = 1212;

void play_without_display(host::RunOptions options) {
  session::GameStarter starter; // So that there is something to see and to hear.
  const bool starts_game = !options.says_how_long() && options.inputs.empty();
  if (!options.says_how_long()) {
    options.frames = frames_without_display;
  }
  if (options.screenshot.empty()) {
    options.screenshot = host::unused_path({}, "waka-screen", ".png");
  }
  if (options.wav.empty()) {
    options.wav = host::unused_path({}, "waka-sound", ".wav");
  }
  fmt::print(stderr, "waka: there is no display, so the game runs headless\n");
  run_headless(options, starts_game ? &starter : nullptr);
  fmt::print(stderr, "waka: the last frame is in {}, and the sound in {}\n",
             host::to_utf8(options.screenshot), host::to_utf8(options.wav));
}

} // namespace

void add_play_command(Command program) {
  const auto options = std::make_shared<host::RunOptions>();
  Command play = program.subcommand("play", "Play in a window");
  declare_options(play, *options);
  play.footer(
      "5 inserts a coin, 1 starts, the arrows or WASD move, Tab opens the menu, Esc quits.");
  play.action([options] {
    options->check();
    if (!desktop::play_in_window(*options, false)) {
      play_without_display(*options);
    }
    return ExitStatus::Done;
  });
}

} // namespace waka::cli
