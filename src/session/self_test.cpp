#include "session/self_test.hpp"

#include <fmt/core.h>

namespace waka::session {

std::optional<std::string> self_test_warning(const Program& program) {
  const romset::RomSet& set = program.set;
  if (romset::lasting_name(set.name) == set.name) {
    return std::nullopt;
  }
  const board::Roms roms(set.chips);
  const auto profile = game::find_profile(roms, program.profiles, set.parent_chips.get());
  const std::string places = profile ? game::wrong_sums(profile->self_test, roms) : "";
  if (places.empty()) {
    return std::nullopt;
  }
  return fmt::format("{} has wrong sums in {}, so it will fail its self-test unless that has been "
                     "taken out; the debugger's 'checksum' corrects them",
                     set.name, places);
}

} // namespace waka::session
