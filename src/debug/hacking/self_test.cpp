#include "debug/hacking/self_test.hpp"

#include <fmt/core.h>

namespace waka::debug {

std::string self_test_problem(const session::Session& session) {
  const auto& profile = session.profile();
  const std::string places =
      profile ? game::wrong_sums(profile->self_test, session.machine().roms()) : "";
  return places.empty()
             ? ""
             : fmt::format("The self-test's sums are wrong in {}; 'checksum' corrects them",
                           places);
}

std::vector<patch::Change> mend_sums(const session::Session& session, Patcher& patcher) {
  const auto& profile = session.profile();
  if (!profile || profile->self_test.empty()) {
    throw InputError(fmt::format("no sums are known for {}; a profile gives them in [self_test]",
                                 session.set().name));
  }
  board::Chips chips = patcher.chips();
  for (const game::RomSum& sum : profile->self_test) {
    const patch::Place spare{patch::Area::Program, sum.spare};
    patch::write(chips, spare,
                 low_byte(patch::read(chips, spare) + sum.shortfall(board::Roms(chips))));
  }
  if (!game::wrong_sums(profile->self_test, board::Roms(chips)).empty()) {
    throw InputError("correcting one sum breaks another; in the profile, put a sum after those "
                     "whose spare bytes it adds");
  }
  std::vector<patch::Change> mended = patch::changes_between(patcher.chips(), chips);
  patcher.change(chips, "checksum");
  return mended;
}

} // namespace waka::debug
