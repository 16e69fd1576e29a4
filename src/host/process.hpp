// Other programs.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace waka::host {

/// The program that is running.
std::filesystem::path own_program();

/// The arguments that give `command` to the system's shell.
std::vector<std::string> shell_arguments(const std::string& command);

/// A program whose standard input and output are ours. It ends, with all that it started, when
/// this object goes away or our process dies, even by a kill.
class ChildProcess {
public:
  using Deadline = std::chrono::steady_clock::time_point;

  enum class Heard { More, End, Nothing };

  struct Ending {
    std::string description; ///< Such as "exited with status 3".
    bool could_not_start;    ///< The shell found no such program, or could not run it.
  };

  /// The first argument is the program's path.
  explicit ChildProcess(std::vector<std::string> arguments);
  ~ChildProcess();

  /// Never waits. What the child is not ready for is passed on during `receive`.
  void send(std::string_view bytes);

  /// Waits until it can add some of the child's output to `bytes`.
  Heard receive(std::string& bytes, Deadline deadline);

  /// Closes the child's input, and gives it a moment to end by itself.
  Ending finish();

private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

/// The other side of a `ChildProcess`. It takes the standard streams for itself, so that whatever
/// else this process prints goes to standard error.
class ParentChannel {
public:
  ParentChannel();

  /// Waits until it can add some input to `bytes`. Returns false at the end.
  bool receive(std::string& bytes) const;

  void send(std::string_view bytes) const;

private:
  int input_;
  int output_;
};

} // namespace waka::host
