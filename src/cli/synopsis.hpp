// The command line as plain data, from which the man page and the shell completions are written.
#pragma once

#include "cli/command.hpp"

#include <string>
#include <vector>

namespace waka::cli {

struct Synopsis {
  struct Argument {
    std::string name;
    std::string value; ///< Such as `FILE`, or choices such as `on|off`. Empty for a flag.
    std::string help;
    bool required = false;
    bool repeatable = false;

    bool operator==(const Argument&) const = default;
  };

  struct Subcommand {
    std::string name;
    std::string description;
  };

  std::string words; ///< Such as `waka z80 test`.
  std::string description;
  std::string footer;
  std::vector<Argument> operands;
  std::vector<Argument> options;
  std::vector<Subcommand> subcommands;
};

/// The program and each command that `declare` adds, parents before their children.
std::vector<Synopsis> synopses_of(void (*declare)(Command));

} // namespace waka::cli
