// waka_fuzz --target=NAME FOLDER|FILE [libFuzzer's options]
// waka_fuzz --list
#include "fuzz/target.hpp"
#include "host/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace waka::fuzz {
namespace {

Target chosen_target;

Target target_among(std::span<const std::string_view> arguments) {
  std::string names;
  for (const Target& target : all_targets()) {
    if (std::ranges::count(arguments, fmt::format("--target={}", target.name)) > 0) {
      return target;
    }
    names += fmt::format(" {}", target.name);
  }
  fmt::print(stderr, "waka_fuzz: give --target=NAME, with one of:{}\n", names);
  std::exit(2);
}

void plant_seeds(const std::filesystem::path& corpus) {
  host::create_folder(corpus);
  unsigned number = 0;
  for (const std::string& seed : chosen_target.seeds()) {
    host::write_file(corpus / fmt::format("seed-{}", ++number), seed);
  }
}

void prepare(std::span<const std::string_view> arguments) {
  if (std::ranges::count(arguments, "--list") > 0) {
    for (const Target& target : all_targets()) {
      fmt::print("{}\n", target.name);
    }
    std::exit(0);
  }
  chosen_target = target_among(arguments);
  const auto path = std::ranges::find_if_not(
      arguments, [](std::string_view argument) { return argument.starts_with('-'); });
  if (path != arguments.end() && !std::filesystem::is_regular_file(*path)) {
    plant_seeds(*path);
  }
}

} // namespace
} // namespace waka::fuzz

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  waka::fuzz::prepare(std::vector<std::string_view>(*argv + 1, *argv + *argc));
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  waka::fuzz::accepts(waka::fuzz::chosen_target, waka::base::text_of({data, size}));
  return 0;
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
