#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace waka::python {

/// Threads that share out a loop with the one that calls.
class Crew {
public:
  using Job = std::function<void(std::size_t)>;

  /// `size` counts the caller.
  explicit Crew(unsigned size);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew() { dismiss(); }

  /// Calls `job` once for each number below `count`, and throws one of the errors, if any.
  void for_each(std::size_t count, const Job& job);

  /// Ends the threads. From then on the caller does all the work.
  void dismiss();

private:
  struct Shared;

  void forget_after_fork();

  std::unique_ptr<Shared> shared_;
};

} // namespace waka::python
