#include "play/notices.hpp"

#include <fmt/core.h>

namespace waka::play {

void print_problem(const std::string& problem) {
  fmt::print(stderr, "waka: warning: {}\n", problem);
}

} // namespace waka::play
