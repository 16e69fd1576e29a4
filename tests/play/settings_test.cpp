#include "host/files.hpp"
#include "play/storage/settings.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

namespace waka::play {
namespace {

using test::contains;

std::optional<std::string> any_but_nonsense(const std::string& name) {
  return name == "Nonsense" ? std::nullopt : std::optional(name);
}

struct SettingsFolder {
  test::TemporaryFolder folder;
  std::filesystem::path path = folder / "settings.toml";

  SettingsFile open() const { return {path, any_but_nonsense}; }

  SettingsFile open(std::string_view text) const {
    folder.write("settings.toml", text);
    return open();
  }

  std::string text() const { return host::read_text_file(path); }
};

TEST_CASE_METHOD(SettingsFolder, "With no file, the settings are the defaults, and none is made") {
  SettingsFile file = open();
  CHECK(file.settings() == Settings{});
  CHECK(file.problems().empty());
  file.save({});
  CHECK_FALSE(exists(path));
}

TEST_CASE_METHOD(SettingsFolder, "Every setting survives being saved") {
  Settings changed{.scaling = Scaling::Integer,
                   .rotation = Rotation::Left,
                   .pacing = Pacing::Exact,
                   .full_screen = true,
                   .crt = true,
                   .crt_strength = 30,
                   .interface_percent = 150,
                   .volume = 5,
                   .reserve_ms = 40,
                   .run_ahead = 2,
                   .rom_path = {"C:\\Jeux d'arcade\\é", "~/\"roms\""}};
  changed.layers.set(overlay::Layer::Paths, false);
  changed.dimming = 70;
  changed.bindings.bind(Action::Coin, "`");
  open().save(changed);
  CHECK(open().settings() == changed);
  open().save({});
  CHECK(open().settings() == Settings{});
}

TEST_CASE_METHOD(SettingsFolder, "Tables nested deeply enough to overflow the stack are refused") {
  std::string key = "a";
  while (key.size() < 1'000'000) {
    key += "." + key;
  }
  const SettingsFile file = open(key + " = 1");
  REQUIRE(file.problems().size() == 1);
  CHECK_THAT(file.problems().front(), contains("settings.toml: its keys have more than"));
}

TEST_CASE_METHOD(SettingsFolder, "The overlay starts with few layers, unless the file names any") {
  CHECK(open("[overlay]\ndimming = 0").settings().layers ==
        overlay::parse_layers("targets,paths,state,scent,pilot"));
  CHECK(open("[overlay]\npaths = true").settings().layers == overlay::Layers{});
  SettingsFile file = open("[overlay]\npaths = false\n");
  Settings settings = file.settings();
  CHECK(settings.layers == overlay::parse_layers("targets,aiming,junctions,state,scent,pilot"));
  settings.layers.set(overlay::Layer::Scent, false);
  file.save(settings);
  CHECK(open().settings() == settings);
}

TEST_CASE_METHOD(SettingsFolder, "A BOM, CRLF and a missing last newline are fine") {
  const SettingsFile file =
      open("\xEF\xBB\xBF[sound]\r\nvolume = 30\r\n[controls]\r\ncoin = \"C\"");
  CHECK(file.problems().empty());
  CHECK(file.settings().volume == 30);
  CHECK(file.settings().bindings.inputs_for(Action::Coin) == std::vector<std::string>{"C"});
}

TEST_CASE_METHOD(SettingsFolder, "Saving keeps comments, and edits that were made meanwhile") {
  SettingsFile file = open("");
  folder.write("settings.toml", "# Mine\n[sound] # café\nvolume = 30 # quiet\nreserve_ms = 50");
  file.save({.crt = true, .volume = 100});
  CHECK(text() == "# Mine\n[sound] # café\nvolume = 100 # quiet\nreserve_ms = 50\n\n"
                  "[video]\ncrt = true\n");
}

TEST_CASE_METHOD(SettingsFolder, "Inline tables and dotted keys can be added to") {
  SettingsFile file = open(GENERATE("video.crt = true\n", "video = { crt = true }\n"));
  const Settings changed{.full_screen = true, .crt = true};
  file.save(changed);
  CHECK(open().settings() == changed);
}

TEST_CASE_METHOD(SettingsFolder, "A bad line is reported by number, and the file is left alone") {
  const auto [line, cause] = GENERATE(table<std::string, std::string>({
      {"crt = ", "expected value"},
      {"crt = 1", "true or false"},
      {"crt_strength = 101", "from 0 to 100"},
      {"scaling = \"huge\"", "monitor, square or integer"},
      {"interface_percent = 9000", "from 0 to 400"},
      {"colour = 3", "[video] has scaling, rotation"},
      {"volume = 3", "move it under [sound]"},
  }));
  const std::string before = "# Mine\n[video]\n" + line + "\n";
  SettingsFile file = open(before);
  REQUIRE(file.problems().size() == 1);
  CHECK_THAT(file.problems()[0], contains("settings.toml:3: ") && contains(cause));
  file.save({.volume = 1});
  CHECK(text() == before);
}

TEST_CASE_METHOD(SettingsFolder, "Good lines count beside a bad one") {
  const SettingsFile file = open("[controls]\nup = [\"I\", \"Nonsense\"]\n[sound]\nvolume = 7\n");
  REQUIRE(file.problems().size() == 1);
  CHECK_THAT(file.problems()[0], contains(".toml:2: up: there is no key or button 'Nonsense'"));
  CHECK(file.settings() == Settings{.volume = 7});
}

TEST_CASE_METHOD(SettingsFolder,
                 "The CRT effect's switch and its strength leave each other alone") {
  CHECK(open("[video]\ncrt = true").settings() == Settings{.crt = true, .crt_strength = 60});
  CHECK(open("[video]\ncrt = false\ncrt_strength = 90").settings() ==
        Settings{.crt = false, .crt_strength = 90});
}

TEST_CASE_METHOD(SettingsFolder, "The first release's bindings do what they did, and no more") {
  const SettingsFile file = open("[controls]\ncoin = ['E', 'Pad B']\nrewind = 'Pad Button 1'\n"
                                 "left2 = ['D']\nstart1 = ['Pad Button 4', 'P']\n");
  REQUIRE(file.problems().empty());
  const Bindings& bindings = file.settings().bindings;
  CHECK(bindings.actions_for("", "E") == std::vector{Action::Coin});
  CHECK(bindings.actions_for("", "Pad B") == std::vector{Action::Coin});
  CHECK(bindings.actions_for("", "Pad Button 1") == std::vector{Action::Rewind});
  CHECK(bindings.actions_for("", "Pad Button 4") == std::vector{Action::Start1});
  CHECK(bindings.actions_for("", "D") == std::vector{Action::Right, Action::Left2});
  CHECK(bindings.actions_for("", "P") == std::vector{Action::Start1, Action::Pause});
}

} // namespace
} // namespace waka::play
