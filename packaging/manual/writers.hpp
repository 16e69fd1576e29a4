// Each writer gives the part of a template that depends on the program's commands.
#pragma once

#include "cli/synopsis.hpp"

#include <span>
#include <string>

namespace waka::manual {

using Commands = std::span<const cli::Synopsis>;

std::string man_sections(Commands commands);
std::string bash_cases(Commands commands);
std::string zsh_cases(Commands commands);
std::string fish_rules(Commands commands);

} // namespace waka::manual
