// A short, repeatable run of every target, which needs no libFuzzer.
#include "base/text.hpp"
#include "fuzz/target.hpp"
#include "host/archive.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/programs.hpp"

namespace waka::fuzz {
namespace {

constexpr unsigned mutants_per_target = 150;

void mutate(std::string& input, test::Random& random) {
  const auto place = [&] { return random.below(input.size() + 1); };
  const unsigned at = place();
  const unsigned length = 1 + random.below(8);
  switch (random.below(6)) {
  case 0: input.erase(at, length); break;
  case 1: input.insert(at, input.substr(place(), length)); break;
  case 2: input.insert(at, length, '9'); break;
  case 3: input.replace(at, 1, input.substr(place(), 1)); break;
  default: input.replace(at, 1, 1, static_cast<char>(random.byte()));
  }
}

TEST_CASE("Every target accepts its seeds, so that fuzzing starts past the first checks") {
  for (const Target& target : all_targets()) {
    for (const std::string& seed : target.seeds()) {
      CAPTURE(target.name, base::printable(seed));
      CHECK_NOTHROW(target.run(seed));
    }
  }
}

TEST_CASE("Every target has a corpus from libFuzzer, and survives it") {
  const std::vector<Target> targets = all_targets();
  const auto folder = test::source_path("tests/fuzz/corpus");
  CHECK(host::entries_of(folder).size() == targets.size());
  for (const Target& target : targets) {
    CAPTURE(target.name);
    unsigned inputs = 0;
    host::ArchiveReader corpus(folder / (std::string(target.name) + ".tar.xz"));
    while (const auto member = corpus.next()) {
      if (member->is_file) {
        CAPTURE(member->path);
        CHECK_NOTHROW(accepts(target, base::text_of(corpus.read(1 << 20))));
        ++inputs;
      }
    }
    CHECK(inputs > 0);
  }
}

TEST_CASE("Every target survives damaged seeds") {
  for (const Target& target : all_targets()) {
    test::Random random(1980);
    const Seeds seeds = target.seeds();
    unsigned accepted = 0;
    CAPTURE(target.name);
    for (unsigned mutant = 0; mutant < mutants_per_target; ++mutant) {
      std::string input = seeds[mutant % seeds.size()];
      do {
        mutate(input, random);
      } while (random.one_in(2));
      CAPTURE(base::printable(input, 8000));
      CHECK_NOTHROW(accepted += accepts(target, input) ? 1 : 0);
    }
    CHECK(accepted > 0);
  }
}

} // namespace
} // namespace waka::fuzz
