#pragma once

#include "debug/call_stack.hpp"
#include "symbols/source_map.hpp"

namespace waka::debug {

/// Follows a run, and tells where each line of source begins. Steps by line go to those places in
/// both directions.
class LineTracker {
public:
  /// The start of a line.
  struct Arrival {
    Tick time;
    u16 sp;
  };

  /// A call that was seen to be made. The first level stands for all that were open before.
  struct Level {
    std::optional<Call> call{};
    std::optional<u16> jumped_at{}; ///< Instead, SP as a C function was entered by a jump.
    std::optional<symbols::Location> line{};
    std::optional<Arrival> latest{};
    std::optional<Arrival> previous{};
  };

  LineTracker(std::shared_ptr<const symbols::SourceMap> source, const board::Machine& machine);

  /// `machine` is as the step left it. Returns whether a line begins there.
  bool follow(const board::Step& step, const board::Machine& machine);

  /// Outermost first, and never empty.
  const std::vector<Level>& levels() const { return levels_; }

private:
  void follow_calls(const board::Step& step, const board::Machine& machine);

  std::shared_ptr<const symbols::SourceMap> source_;
  CallTracker calls_;
  std::vector<Level> levels_{1};
};

} // namespace waka::debug
