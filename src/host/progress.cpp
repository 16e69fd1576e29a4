#include "host/progress.hpp"

#include "host/system.hpp"

#include <fmt/core.h>

#include <utility>

namespace waka::host {
namespace {

constexpr std::chrono::milliseconds progress_interval{250};

} // namespace

ProgressLine::ProgressLine()
    : on_terminal_(is_terminal(stderr)),
      next_(std::chrono::steady_clock::now() + progress_interval) {}

void ProgressLine::show(std::string_view text) {
  fmt::print(stderr, "\r{}\x1B[K", text);
  shown_ = true;
  next_ = std::chrono::steady_clock::now() + progress_interval;
}

void ProgressLine::erase() {
  if (std::exchange(shown_, false)) {
    std::fputs("\r\x1B[K", stderr);
  }
}

} // namespace waka::host
