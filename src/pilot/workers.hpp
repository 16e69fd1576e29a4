#pragma once

#include <cstddef>
#include <functional>

namespace waka::pilot {

/// The threads that a host lends to a search. Its result never depends on how many they are.
class Workers {
public:
  using Job = std::function<void(std::size_t)>;

  virtual ~Workers() = default;

  virtual unsigned size() const = 0;

  /// Calls `job` once for each number below `count`, and throws one of the errors, if any.
  virtual void for_each(std::size_t count, const Job& job) = 0;
};

} // namespace waka::pilot
