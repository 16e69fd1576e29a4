#include "cli/play.hpp"

#include "cli/commands.hpp"
#include "game/state/start.hpp"
#include "host/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::cli {
namespace {

/// Twenty seconds: past the original's self-test and opening tune, and into a game.
constexpr u64 frames_without_display = 1212;

/// If so, the window closes where `run` would stop. If not, the player takes over there.
bool awaits_result(const RunOptions& options) {
  const SessionOptions& asked = options.session;
  return options.json || !asked.screenshot.empty() || !asked.wav.empty() ||
         !asked.dump_ram.empty() || !asked.save_state.empty();
}

/// Gives the window a session with the scripts, pokes and outputs of the command line.
class CommandLineSession final : public play::GameSession {
public:
  explicit CommandLineSession(const RunOptions& options)
      : options_(options), session_(options.session, {}, history::Keep::Everything) {
    if (!awaits_result(options) ||
        std::ranges::any_of(options.extensions, &RunExtension::ends_run)) {
      session_.outlast_replay();
    }
    for (const auto& extension : options.extensions) {
      extension->open_window(opening_);
      extension->start(session_);
    }
  }

  const romset::RomSet& set() const override { return session_.set(); }
  play::Opening opening() const override { return opening_; }
  history::Timeline& timeline() override { return session_.timeline(); }

  std::shared_ptr<const game::Profile> find_profile() override {
    return options_.session.machine.find_profile(timeline().machine().roms());
  }

  std::vector<std::filesystem::path> symbol_files() const override {
    return options_.session.symbols;
  }
  void reload() override { session_.reload(); }

  /// A state or a replay brings its own switches, and `--dip` overrules the player's.
  void adopt(board::Switches switches) override {
    const SessionOptions& asked = options_.session;
    if (asked.load_state.empty() && asked.replay.empty()) {
      timeline().set_switches(asked.machine.with_dips(switches, timeline().machine().roms()));
    }
  }

  void begin_frame(board::Controls live) override {
    cli::begin_frame(session_, options_.extensions, live);
  }

  std::span<const audio::Sample> run_frame() override { return session_.run_frame(); }
  std::span<const audio::Sample> take_sound() override { return session_.take_sound(); }

  void end_frame() override {
    session_.end_frame();
    const auto is_done = [&](const auto& extension) { return extension->done(session_); };
    done_ = awaits_result(options_) && std::ranges::any_of(options_.extensions, is_done);
  }

  bool over() const override { return done_ || session_.over(); }
  void finish() override { finish_run(session_, options_); }

private:
  const RunOptions& options_;
  Session session_;
  play::Opening opening_;
  bool done_ = false;
};

/// Inserts a coin and starts a game, so that there is something to see and to hear.
class GameStarter final : public RunExtension {
public:
  void declare(Command /*run*/) override {}
  bool wanted() const override { return true; }
  void start(Session& /*session*/) override {}

  std::optional<board::Controls> steer(Session& session) override {
    const auto& profile = session.profile();
    return profile ? game::controls_to_start(*profile, session.timeline().state()) : 0;
  }
};

void play_without_display(RunOptions& options) {
  SessionOptions& session = options.session;
  if (!options.says_how_long()) {
    session.frames = frames_without_display;
    if (session.inputs.empty()) {
      options.extensions.push_back(std::make_unique<GameStarter>());
    }
  }
  if (session.screenshot.empty()) {
    session.screenshot = host::unused_path({}, "waka-screen", ".png");
  }
  if (session.wav.empty()) {
    session.wav = host::unused_path({}, "waka-sound", ".wav");
  }
  fmt::print(stderr, "waka: there is no display, so the game runs headless\n");
  run_headless(options);
  fmt::print(stderr, "waka: the last frame is in {}, and the sound in {}\n",
             host::to_utf8(session.screenshot), host::to_utf8(session.wav));
}

} // namespace

desktop::Launch launch_for(RunOptions& options) {
  options.drop_unwanted();
  options.session.check();
  MachineOptions& machine = options.session.machine;
  machine.profile_folder = game::user_profile_folder();
  return {.add_rom_folder = [&machine](const auto& folder) { machine.rom_path.push_back(folder); },
          .open_session = [&options] { return std::make_unique<CommandLineSession>(options); }};
}

void add_play_command(Command program) {
  const auto options = std::make_shared<RunOptions>();
  Command play = program.subcommand("play", "Play in a window");
  options->declare(play);
  play.footer(
      "5 inserts a coin, 1 starts, the arrows or WASD move, Tab opens the menu, Esc quits.");
  play.action([options] {
    if (!desktop::play_in_window(launch_for(*options))) {
      play_without_display(*options);
    }
    return ExitStatus::Done;
  });
}

} // namespace waka::cli
