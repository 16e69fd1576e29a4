// waka-manual TEMPLATE OUTPUT copies a template, and fills in its placeholder.
#include "cli/commands.hpp"
#include "host/files.hpp"
#include "writers.hpp"

#include <array>
#include <cstdio>
#include <stdexcept>

namespace {

using namespace waka;

struct Placeholder {
  std::string_view line;
  std::string (*write)(manual::Commands);
};

constexpr auto placeholders = std::to_array<Placeholder>({
    {".\\\" @COMMANDS@\n", manual::man_sections},
    {"  # @BASH_CASES@\n", manual::bash_cases},
    {"  # @ZSH_CASES@\n", manual::zsh_cases},
    {"# @FISH_RULES@\n", manual::fish_rules},
});

std::string filled(std::string text) {
  for (const auto& [line, write] : placeholders) {
    if (const std::size_t at = text.find(line); at != std::string::npos) {
      return text.replace(at, line.size(), write(cli::synopses_of(cli::declare_commands)));
    }
  }
  throw std::runtime_error("the template has no placeholder");
}

} // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: waka-manual TEMPLATE OUTPUT\n", stderr);
    return 2;
  }
  try {
    host::write_file(argv[2], filled(host::read_text_file(argv[1])));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "waka-manual: %s: %s\n", argv[1], error.what());
    return 1;
  }
}
