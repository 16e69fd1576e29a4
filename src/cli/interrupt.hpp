#pragma once

namespace waka::cli {

/// While one exists, Ctrl-C sets a flag instead of ending the program.
class InterruptFlag {
public:
  InterruptFlag();
  InterruptFlag(const InterruptFlag&) = delete;
  InterruptFlag& operator=(const InterruptFlag&) = delete;
  ~InterruptFlag();

  /// Whether Ctrl-C was pressed since the last call.
  bool take();

private:
  void (*previous_)(int);
};

} // namespace waka::cli
