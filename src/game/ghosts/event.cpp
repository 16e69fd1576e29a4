#include "game/ghosts/event.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <bit>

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

std::optional<std::size_t> Caught::catcher() const {
  return ghosts.any() ? std::optional<std::size_t>(std::countr_zero(ghosts.to_ulong()))
                      : std::nullopt;
}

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
        } else if constexpr (requires { happening.catcher(); }) {
          return happening.catcher();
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
  default: return decision != nullptr && (decision->has_facing_up_bug() || decision->slip != 0);
  }
}

Trigger parse_trigger(const Profile& profile, std::string_view kind, std::string_view ghost) {
  Trigger trigger{static_cast<Trigger::Kind>(
      index_among({trigger_names.begin(), trigger_names.end()}, kind, "event"))};
  if (!ghost.empty()) {
    std::vector<std::string> names(profile.ghosts.size());
    std::ranges::transform(profile.ghosts, names.begin(), [&](const Profile::Ghost& known) {
      return known.title == base::to_lower(ghost) ? known.title : known.name;
    });
    trigger.ghost = index_among(names, ghost, "ghost");
  }
  return trigger;
}

std::optional<std::string> why_never(const Profile& profile, const Trigger& trigger) {
  const auto meant = [&](std::size_t index) { return !trigger.ghost || trigger.ghost == index; };
  if (trigger.kind == Trigger::Kind::ModeChange && !profile.phases.index &&
      !profile.fright.active) {
    return "the profile has neither [phases] nor [fright]";
  }
  if (trigger.kind == Trigger::Kind::ModeChange || trigger.kind == Trigger::Kind::Reversal) {
    return std::nullopt;
  }
  const bool bug = trigger.kind == Trigger::Kind::FacingUpBug;
  if (std::ranges::any_of(profile.decisions.callers, [&](const Profile::Decisions::Caller& caller) {
        return meant(caller.ghost) && (!bug || looks_ahead(profile.ghosts[caller.ghost].aim));
      })) {
    return std::nullopt;
  }
  if (!trigger.ghost) {
    return "no ghost of the profile aims ahead of the player";
  }
  return fmt::format(fmt::runtime(bug ? "{} does not aim ahead of the player"
                                      : "the profile has no returns for {}"),
                     profile.ghosts[*trigger.ghost].name);
}

} // namespace waka::game
