#include "game/ghosts/explain.hpp"

#include <fmt/core.h>

namespace waka::game {
namespace {

std::string spelled(Tile tile) {
  return fmt::format("({}, {})", tile.column, tile.row);
}

/// "left 90, down 116", with the chosen exit first.
std::string list_exits(const Decision& decision, const auto& measure) {
  std::string list =
      fmt::format("{} {}", name_of(decision.chosen), measure(decision.exit(decision.chosen)));
  for (const Direction direction : tie_order) {
    if (decision.exit(direction).open() && direction != decision.chosen) {
      list += fmt::format(", {} {}", name_of(direction), measure(decision.exit(direction)));
    }
  }
  return list;
}

bool has_verdict(const Decision& decision, Verdict verdict) {
  return std::ranges::find(decision.exits, verdict, &Exit::verdict) != decision.exits.end();
}

std::string describe_target(const Profile& profile, const Decision& decision) {
  std::string text =
      fmt::format("{}, {}", spelled(*decision.target), describe_aim(profile, decision));
  if (decision.has_facing_up_bug()) {
    text += fmt::format(", where the facing-up bug has turned {} into {}",
                        spelled(decision.aiming->intended), spelled(decision.aiming->ahead));
  }
  return text;
}

std::string grounds(const Profile& profile, const Decision& decision) {
  if (!decision.offers_choice()) {
    return aims_at_target(decision.reason)
               ? "there is no other way on; its target is " + describe_target(profile, decision)
               : "there is no other way on";
  }
  if (decision.reason == Reason::Frightened) {
    return "it is frightened, so the generator picks";
  }
  if (!aims_at_target(decision.reason)) {
    return fmt::format("it {} the scent ({})",
                       decision.reason == Reason::Scent ? "follows" : "is frightened, and shuns",
                       list_exits(decision, [](const Exit& exit) { return exit.scent; }));
  }
  return fmt::format("that exit is {} to {} (squared distances: {}{})",
                     has_verdict(decision, Verdict::Passed) ? "not the nearest" : "nearest",
                     describe_target(profile, decision),
                     list_exits(decision, [](const Exit& exit) { return exit.distance; }),
                     has_verdict(decision, Verdict::Tie) ? "; ties go up, left, down, right" : "");
}

std::string sentence(const Profile& profile, const Decision& decision) {
  return fmt::format("{} will go {} at {}: {}.", title_of(profile, decision.ghost),
                     name_of(decision.chosen), spelled(decision.origin),
                     grounds(profile, decision));
}

std::string sentence(const Profile& profile, const BarredTurn& turn) {
  return fmt::format("{} will keep going {} at {}: no upward turn is allowed there.",
                     title_of(profile, turn.ghost), name_of(turn.chosen), spelled(turn.origin));
}

std::string sentence(const Profile& profile, const Reversal& reversal) {
  return fmt::format("{} is made to turn round at {}, and now goes {}.",
                     title_of(profile, reversal.ghost), spelled(reversal.tile),
                     name_of(reversal.direction));
}

std::string sentence(const Profile&, const ModeChange& change) {
  if (change.to == GhostMode::Frightened) {
    return fmt::format("An energizer frightens the ghosts, and the {} phase waits.",
                       name_of(change.from));
  }
  if (change.from == GhostMode::Frightened) {
    return fmt::format("Fright ends, and the {} phase goes on.", name_of(change.to));
  }
  return fmt::format("The phase changes from {} to {}.", name_of(change.from), name_of(change.to));
}

std::string sentence(const Profile&, const RoundStart& start) {
  return fmt::format("Play begins on level {}.", start.level);
}

} // namespace

std::string title_of(const Profile& profile, std::size_t ghost) {
  std::string name = profile.ghosts[ghost].name;
  if (name[0] >= 'a' && name[0] <= 'z') {
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
  }
  return name;
}

std::string describe_aim(const Profile& profile, const Decision& decision) {
  const int reach = profile.ghosts[decision.ghost].reach;
  switch (decision.reason) {
  case Reason::Scatter: return "its corner";
  case Reason::Shy: return "its corner, as the player is near";
  case Reason::ElroyScatter: return "the player, even in scatter";
  case Reason::Eyes: return "the door of the house";
  case Reason::Frightened: return "nothing";
  case Reason::Scent: return "the strongest scent";
  case Reason::Shun: return "the weakest scent";
  case Reason::Chase: break;
  }
  switch (decision.aiming ? decision.aiming->aim : Aim::Unknown) {
  case Aim::Player: return "the player";
  case Aim::Ahead: return fmt::format("{} tiles ahead of the player", reach);
  case Aim::Pincer:
    return fmt::format("{}'s line to {} ahead, doubled", title_of(profile, 0), reach);
  case Aim::Shy: return fmt::format("the player, from {} tiles or more", reach);
  default: return "its chase target";
  }
}

std::string explain(const Profile& profile, const GhostEvent& event) {
  return std::visit([&](const auto& what) { return sentence(profile, what); }, event.what);
}

} // namespace waka::game
