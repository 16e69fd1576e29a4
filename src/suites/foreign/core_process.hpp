#pragma once

#include "host/process.hpp"
#include "suites/tested_core.hpp"

namespace waka::suites {

/// How to start the process that holds somebody else's core.
struct CoreLaunch {
  std::vector<std::string> arguments;
  std::chrono::seconds patience; ///< For one answer.
};

/// Such a process. Any trouble ends it, and throws `CoreTrouble`.
class CoreProcess {
public:
  explicit CoreProcess(CoreLaunch launch) : launch_(std::move(launch)) {}
  ~CoreProcess();

  bool is_running() const { return child_.has_value(); }

  /// Starts it, unless it is running.
  void start();

  void send(std::string_view bytes) { child_->send(bytes); }

  /// Waits for a message. `length_of` is given what has come so far, and returns how much of that
  /// is the message, or 0 if there is more to come.
  std::string receive(std::size_t (*length_of)(std::string_view),
                      std::chrono::seconds more_patience = {});

  /// What has come after the last message.
  std::string_view unread() const { return std::string_view(received_).substr(taken_); }

  [[noreturn]] void give_up(CoreTrouble::Cause cause, const std::string& what);

private:
  CoreLaunch launch_;
  std::optional<host::ChildProcess> child_;
  std::string received_;
  std::size_t taken_ = 0;
  bool has_answered_ = false;
};

} // namespace waka::suites
