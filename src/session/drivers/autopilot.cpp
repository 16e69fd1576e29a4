#include "session/drivers/autopilot.hpp"

namespace waka::session {

Autopilot::Autopilot(const PilotOptions& options, std::shared_ptr<const game::Profile> profile)
    : options_(options), profile_(std::move(profile)),
      pilot_(options.method, profile_, options.seed, options.pace, options.effort),
      finish_line_(options.until_level) {}

std::optional<Stop> Autopilot::check(const board::State& state) {
  if (pilot_.perfect() && pilot_.perfect()->finished()) {
    return Stop::PilotFinished;
  }
  if (options_.endless) {
    return std::nullopt;
  }
  if (finish_line_.crossed(game::read_status(*profile_, state))) {
    return Stop::PilotFinished;
  }
  if (options_.gives_up && finish_line_.stalled()) {
    return finish_line_.begun() ? Stop::PilotStalled : Stop::NoGameBegan;
  }
  return std::nullopt;
}

} // namespace waka::session
