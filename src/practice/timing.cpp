#include "practice/timing.hpp"

#include "board/state.hpp"

#include <fmt/core.h>

#include <cmath>

namespace waka::practice {

std::string clock_text(u64 frames) {
  const auto hundredths =
      std::llround(100 * static_cast<double>(frames) / board::frames_per_second);
  return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string gap_text(int frames) {
  return fmt::format("{:+.2f}", frames / board::frames_per_second);
}

} // namespace waka::practice
