#include "game/ghosts/event.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace waka::game {
namespace {

std::size_t index_among(const std::vector<std::string>& names, std::string_view word,
                        std::string_view what) {
  const auto found = std::ranges::find(names, base::to_lower(word));
  if (found == names.end()) {
    throw InputError(fmt::format("there is no {} '{}'; use {}", what, base::printable(word),
                                 base::join_choices(names)));
  }
  return found - names.begin();
}

} // namespace

const Junction* GhostEvent::junction() const {
  if (const auto* decision = as<Decision>()) {
    return decision->offers_choice() ? decision : nullptr;
  }
  return as<BarredTurn>();
}

std::optional<std::size_t> GhostEvent::ghost() const {
  return std::visit(
      [](const auto& happening) -> std::optional<std::size_t> {
        if constexpr (requires { happening.ghost; }) {
          return happening.ghost;
        } else {
          return std::nullopt;
        }
      },
      what);
}

bool Trigger::matches(const GhostEvent& event) const {
  if (ghost && event.ghost() && ghost != event.ghost()) {
    return false;
  }
  const auto* decision = event.as<Decision>();
  switch (kind) {
  case Kind::Decision: return decision != nullptr;
  case Kind::Junction: return decision != nullptr && decision->offers_choice();
  case Kind::ModeChange: return event.as<ModeChange>() != nullptr;
  case Kind::Reversal: return event.as<Reversal>() != nullptr;
  default: return decision != nullptr && decision->has_facing_up_bug();
  }
}

Trigger parse_trigger(const Profile& profile, std::string_view kind, std::string_view ghost) {
  Trigger trigger{static_cast<Trigger::Kind>(
      index_among({trigger_names.begin(), trigger_names.end()}, kind, "event"))};
  if (!ghost.empty()) {
    std::vector<std::string> names(profile.ghosts.size());
    std::ranges::transform(profile.ghosts, names.begin(), &Profile::Ghost::name);
    trigger.ghost = index_among(names, ghost, "ghost");
  }
  return trigger;
}

} // namespace waka::game
