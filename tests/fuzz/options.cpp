// What the command line hands on as text, and the files of code that `waka z80` reads.
#include "base/text.hpp"
#include "cli/z80_code_file.hpp"
#include "fuzz/target.hpp"
#include "game/profile/dip_switches.hpp"
#include "overlay/layers.hpp"
#include "suites/aspects.hpp"

namespace waka::fuzz {
namespace {

/// Each line is the first letter of an option, and then its value.
void fuzz_option_values(std::string_view input) {
  for (const std::string_view line : base::words(input, "\n")) {
    const std::string value(line.substr(1));
    board::Switches switches;
    switch (line.front()) {
    case 'd': game::set_switch(switches, game::standard_switches(), value); break;
    case 'i': suites::parse_ignored(std::array{value}); break;
    default: overlay::parse_layers(value);
    }
  }
}

Seeds option_value_seeds() {
  return {"dlives=5\ndcabinet=cocktail", "iwz,Q", "ltargets,paths"};
}

void fuzz_code_file(std::string_view input) {
  const cli::CodeFile code = cli::read_code_file(scratch_file("code", input));
  require(!code.origin || *code.origin + code.bytes.size() <= 0x10000,
          "code with an address fits a Z80's memory");
}

Seeds code_file_seeds() {
  return {"\x3E\x01\x76", ":020100003E01BE\n:00000001FF\n"};
}

} // namespace

std::vector<Target> option_targets() {
  return {{"option-values", fuzz_option_values, option_value_seeds},
          {"code-file", fuzz_code_file, code_file_seeds}};
}

} // namespace waka::fuzz
