#pragma once

#include <chrono>
#include <string_view>

namespace waka::host {

/// One line on standard error that a long job keeps rewriting. It shows only on a terminal, and
/// is erased at the end.
class ProgressLine {
public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  /// Whether it is time to `show` something new.
  bool due() const { return on_terminal_ && std::chrono::steady_clock::now() >= next_; }

  void show(std::string_view text);
  void erase();

private:
  bool on_terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_;
};

} // namespace waka::host
