// The TOML files that the window reads, and then edits in place.
#include "play/storage/settings.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "fuzz/target.hpp"
#include "game/profile/profiles.hpp"
#include "play/storage/recent_sets.hpp"
#include "play/storage/set_file.hpp"
#include "practice/records.hpp"

namespace waka::fuzz {
namespace {

void refuse_if_any(const std::vector<std::string>& problems) {
  if (!problems.empty()) {
    throw InputError(problems.front());
  }
}

void fuzz_settings(std::string_view input) {
  const auto path = scratch_file("settings.toml", input);
  const auto spell = [](const std::string& name) { return std::optional(name); };
  play::SettingsFile file(path, spell);
  refuse_if_any(file.problems());
  play::Settings changed = file.settings();
  changed.crt = !changed.crt;
  changed.volume = (changed.volume + 1) % play::volume_range.most;
  changed.rom_path.emplace_back("\"#\\\n");
  file.save(changed);
  const play::SettingsFile saved(path, spell);
  require(saved.problems().empty() && saved.settings() == changed, "saved settings read back");
}

Seeds settings_seeds() {
  return {"# Mine\n[sound]\nvolume = 0x10 # \xC3\xA9\n\n[play]\nrom_path = [\n  'a',\n  \"b\",\n]",
          "sound = { reserve_ms = 50 }\r\nplay.run_ahead = 1\r\n"};
}

void fuzz_set_file(std::string_view input) {
  const auto folder = scratch_file("set.toml", input).parent_path();
  const auto switches = game::switches_of(nullptr);
  play::SetFile memory(folder, switches, {});
  refuse_if_any(memory.problems());
  memory.keep_high_score(memory.high_score() | 1U);
  memory.keep_switch(switches.front(), switches.front().choices.back());
  const play::SetFile saved(folder, switches, {});
  require(saved.problems().empty() && saved.high_score() == memory.high_score(),
          "a saved high score reads back");
}

Seeds set_file_seeds() {
  return {"[switches]\nlives = 5\n\n[scores]\nhigh = 12340\n", "switches.lives = \"1\"\n"};
}

void fuzz_recent_sets(std::string_view input) {
  const auto path = scratch_file("recent.toml", input);
  play::RecentSets recent(path);
  recent.add({"A \"title\"", "C:\\roms", ""});
  require(play::RecentSets(path).entries() == recent.entries(), "recent sets read back");
}

Seeds recent_set_seeds() {
  return {"[recent]\n0 = [ 'Glimmer', '', '' ]\n1 = [ \"Other\", \"/roms/a.zip\", \"a\" ]\n"};
}

void fuzz_records(std::string_view input) {
  const std::string text =
      practice::Records(base::decode_text(base::bytes_of(input)), "records.toml").text();
  practice::Records saved(text, "records.toml");
  require(saved.text() == text, "saved records read back");
  saved.add({.points = 100, .name = "game-0"});
}

Seeds record_seeds() {
  return {"[records]\nversion = 1\n[game-1]\ndate = 'today'\npoints = 5\nclean = true\n"
          "[level-2]\nlevel = 3\nswitches = 201\nhalf = 20\nframes = 40\n"};
}

} // namespace

std::vector<Target> settings_targets() {
  return {{"settings", fuzz_settings, settings_seeds},
          {"set-file", fuzz_set_file, set_file_seeds},
          {"records", fuzz_records, record_seeds},
          {"recent-sets", fuzz_recent_sets, recent_set_seeds}};
}

} // namespace waka::fuzz
