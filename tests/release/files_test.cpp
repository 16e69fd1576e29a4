// What the first release kept in the user's folders opens, whole.
#include "debug/console/console.hpp"
#include "game/state/high_score.hpp"
#include "host/files.hpp"
#include "host/loader/profile_files.hpp"
#include "host/run/debugger_files.hpp"
#include "play/frontend.hpp"
#include "play/storage/toml_file.hpp"
#include "release_folder.hpp"
#include "support/catch.hpp"

namespace waka::test {
namespace {

struct ReturningPlayer : ReleaseFolder {
  ReturningPlayer() { REQUIRE(frontend.open_set("")); }

  play::Frontend frontend{{*this / "config/waka", *this / "data/waka"},
                          [](const std::string& name) { return name; }};
};

TEST_CASE_METHOD(ReturningPlayer, "The first release's settings all hold") {
  CHECK(frontend.notices().take().empty());
  const play::Settings& settings = frontend.settings();
  CHECK(settings.scaling == play::Scaling::Square);
  CHECK(settings.rotation == play::Rotation::Right);
  CHECK(settings.pacing == play::Pacing::Exact);
  CHECK(settings.full_screen);
  CHECK(settings.crt);
  CHECK(settings.interface_percent == 150);
  CHECK(settings.volume == 75);
  CHECK(settings.reserve_ms == 22);
  CHECK(settings.run_ahead == 1);
  CHECK(settings.rom_path == std::vector<std::string>{"~/mame/roms"});
  for (const overlay::LayerName& entry : overlay::layer_names) {
    CHECK_FALSE(settings.layers.has(entry.layer));
  }
}

TEST_CASE_METHOD(ReturningPlayer, "The first release's keys do what they did, and nothing else") {
  const play::Bindings& bindings = frontend.settings().bindings;
  unsigned count = 0;
  for (const base::TomlEntry& entry : play::read_toml(*this / "config/waka/settings.toml")) {
    if (entry.table == "controls") {
      CAPTURE(entry.key);
      const auto place = std::ranges::find(play::actions, entry.key, &play::ActionInfo::name) -
                         play::actions.begin();
      const play::Action action = play::actions.at(static_cast<std::size_t>(place)).action;
      const auto& inputs = std::get<std::vector<std::string>>(entry.value);
      CHECK(bindings.inputs_for(action) == inputs);
      CHECK(bindings.actions_for("", inputs.back()) == std::vector{action});
      ++count;
    }
  }
  CHECK(count == 31);
}

TEST_CASE_METHOD(ReturningPlayer, "The first release's switches, score and recent sets come back") {
  session::Session& session = frontend.session();
  // 1c2c, 5 lives, a bonus at 15,000, scent hunters and no seed.
  CHECK(session.state().switches == board::Switches{.dsw = 0x1E, .cocktail = true});
  for (int frame = 0; frame < 10; ++frame) {
    frontend.run_frame();
  }
  CHECK(game::read_high_score(*session.profile(), session.state()) == 120U);
  CHECK(frontend.storage().slot_picture(1));

  const auto& recent = frontend.recent_sets().entries();
  REQUIRE(recent.size() == 2);
  CHECK(recent[0].title == "Glimmer");
  CHECK(recent[1].rom.ends_with("/roms/diagnostic/chips"));
  CHECK(recent[1].set == "diagnostic-cc4dad67");
}

TEST_CASE_METHOD(ReturningPlayer, "The first release's workspace has every entry") {
  const std::string saved = host::read_text_file(*this / "data/waka/debugger/glimmer.txt");
  debug::Debugger debugger(frontend.session());
  debug::Console console(debugger, [](std::string_view) {});
  const host::DebuggerFiles files(console, {}, *this / "data/waka/debugger");
  CHECK(console.workspace().to_text() == saved);
}

TEST_CASE("The first release's profile of the original still reads") {
  const game::Profile released =
      host::load_profile(source_path("tests/release/given/profiles/pacman.toml"));
  const game::Profile& today = game::built_in_profile("pacman");
  CHECK(released.game.score.address == today.game.score.address);
  CHECK(released.decisions.at == today.decisions.at);
  REQUIRE(released.ghosts.size() == 4);
  for (std::size_t i = 0; i < released.ghosts.size(); ++i) {
    CHECK(released.ghosts[i].aim == today.ghosts[i].aim);
    CHECK(released.ghosts[i].position.address == today.ghosts[i].position.address);
  }
}

} // namespace
} // namespace waka::test
