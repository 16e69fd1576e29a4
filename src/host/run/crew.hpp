#pragma once

#include "pilot/workers.hpp"

#include <memory>

namespace waka::host {

unsigned core_count();

/// Threads that share out a loop with the one that calls.
class Crew final : public pilot::Workers {
public:
  /// `size` counts the caller.
  explicit Crew(unsigned size);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew() override;

  unsigned size() const override { return size_; }
  void for_each(std::size_t count, const Job& job) override;

  /// Ends the threads. From then on the caller does all the work.
  void dismiss();

private:
  struct Shared;

  void forget_after_fork();

  unsigned size_;
  std::unique_ptr<Shared> shared_;
};

} // namespace waka::host
