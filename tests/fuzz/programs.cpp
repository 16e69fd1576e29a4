// What is known about a program: symbol files and profiles.
#include "base/error.hpp"
#include "fuzz/onlookers.hpp"
#include "fuzz/target.hpp"
#include "game/profile/profiles.hpp"
#include "host/files.hpp"
#include "support/environment.hpp"

namespace waka::fuzz {
namespace {

void fuzz_symbols(std::string_view input) {
  const symbols::Table symbols = symbols::parse_symbols(as_text(input), "symbols");
  for (const auto& [address, name] : symbols.labels()) {
    require(symbols.find(name) == address && symbols.place_of(address), "a label can be found");
    require(name.find('\x1B') == std::string::npos, "a label holds no escape codes");
  }
}

Seeds symbol_seeds() {
  return {"start\t\tEQU 00100H\nLIMIT\t\tEQU 000FFH\n", "main.loop: EQU 0x00000123 ; a comment\n",
          "DEF _main 0x200\nDEF s__CODE 0x0\nLOAD game.ihx\n",
          "ASxxxx Linker V03.00\n      Value  Global    Global Defined In Module\n"
          "      -----  ------\n     00000200  _main      game\n"};
}

/// A profile can name only the bundled game's files.
base::Bytes read_bundled_file(const std::string& name) {
  for (const std::string ending : {".sym", ".6e", ".6f", ".6h", ".6j"}) {
    if (name.ends_with(ending)) {
      return host::read_file(test::source_path("roms/glimmer/chips/glimmer" + ending));
    }
  }
  throw InputError("there is no such file");
}

void fuzz_profile(std::string_view input) {
  const auto profile = std::make_shared<const game::Profile>(
      game::parse_profile(as_text(input), "profile", read_bundled_file));
  for (const auto& checksums : {profile->checksums, profile->any_checksums}) {
    for (const game::Checksum& checksum : checksums) {
      checksum.matches(game_in_play().roms());
    }
  }
  look_on(profile, game_in_play());
}

Seeds profile_seeds() {
  return {host::read_text_file(test::source_path("profiles/glimmer.toml")),
          host::read_text_file(test::source_path("profiles/pacman.toml")),
          host::read_text_file(test::source_path("profiles/mspacman.toml")),
          "version = 1\nname = \"Least\"\n"};
}

} // namespace

std::vector<Target> program_targets() {
  return {{"symbols", fuzz_symbols, symbol_seeds}, {"profile", fuzz_profile, profile_seeds}};
}

} // namespace waka::fuzz
