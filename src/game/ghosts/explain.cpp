#include "game/ghosts/explain.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace waka::game {
namespace {

/// A corner lies within this many tiles of two edges of the screen, or beyond them.
constexpr int corner_size = 5;

bool is_corner(Tile tile) {
  return (tile.column < corner_size || tile.column >= screen_columns - corner_size) &&
         (tile.row < corner_size || tile.row >= screen_rows - corner_size);
}

std::string describe_corner(const Profile& profile, const Decision& decision) {
  if (!decision.target || !is_corner(*decision.target)) {
    return "a tile of its own";
  }
  return profile.ghosts[decision.ghost].random_corner ? "a random corner" : "its corner";
}

std::string describe_hunt(const Profile& profile, const Decision& decision) {
  const int reach = profile.ghosts[decision.ghost].reach;
  switch (decision.aiming ? decision.aiming->aim : Aim::Unknown) {
  case Aim::Player: return "the player";
  case Aim::Ahead: return fmt::format("{} tiles ahead of the player", reach);
  case Aim::Pincer:
    return fmt::format("{}'s line to {} ahead, doubled", title_of(profile, 0), reach);
  case Aim::Shy: return fmt::format("the player, from {} tiles or more", reach);
  default: return "its chase target";
  }
}

/// A sentence for each kind of event.
class Narrator {
public:
  Narrator(const Profile& profile, bool flipped) : profile_(&profile), flipped_(flipped) {}

  std::string operator()(const Decision& decision) const {
    return fmt::format("{} will go {} at {}: {}{}.", title_of(*profile_, decision.ghost),
                       spelled(decision.chosen), spelled(decision.origin), grounds(decision),
                       decision.slip == 0
                           ? ""
                           : fmt::format("; its target fits the facing-up bug, with a "
                                         "reach of {}",
                                         decision.slip));
  }

  std::string operator()(const BarredTurn& turn) const {
    return fmt::format("{} will keep going {} at {}: no {}ward turn is allowed there.",
                       title_of(*profile_, turn.ghost), spelled(turn.chosen), spelled(turn.origin),
                       spelled(Direction::Up));
  }

  std::string operator()(const Reversal& reversal) const {
    return fmt::format("{} is made to turn round at {}, and now goes {}.",
                       title_of(*profile_, reversal.ghost), spelled(reversal.tile),
                       spelled(reversal.direction));
  }

  std::string operator()(const ModeChange& change) const {
    if (change.to == GhostMode::Frightened) {
      return fmt::format("An energizer frightens the ghosts, and the {} phase waits.",
                         name_of(change.from));
    }
    if (change.from == GhostMode::Frightened) {
      return fmt::format("Fright ends, and the {} phase goes on.", name_of(change.to));
    }
    return fmt::format("The phase changes from {} to {}.", name_of(change.from),
                       name_of(change.to));
  }

  std::string operator()(const RoundStart& start) const {
    return fmt::format("Play begins on level {}.", start.level);
  }

  std::string operator()(const Caught& caught) const {
    const std::string place = spelled(caught.scene.player.tile);
    return caught.ghosts.none()
               ? fmt::format("The player dies at {}, with no ghost on that tile.", place)
               : fmt::format("The player is caught by {} at {}.", catchers_of(*profile_, caught),
                             place);
  }

private:
  std::string spelled(Tile tile) const {
    const Tile shown = as_shown(tile, flipped_);
    return fmt::format("({}, {})", shown.column, shown.row);
  }

  std::string_view spelled(Direction direction) const {
    return name_of(as_shown(direction, flipped_));
  }

  /// "left 90, down 116", with the chosen exit first.
  std::string list_exits(const Decision& decision, auto Exit::* measure) const {
    std::string list =
        fmt::format("{} {}", spelled(decision.chosen), decision.exit(decision.chosen).*measure);
    for (const Direction direction : tie_order) {
      if (decision.exit(direction).open() && direction != decision.chosen) {
        list += fmt::format(", {} {}", spelled(direction), decision.exit(direction).*measure);
      }
    }
    return list;
  }

  std::string describe_target(const Decision& decision) const {
    std::string text =
        fmt::format("{}, {}", spelled(*decision.target), describe_aim(*profile_, decision));
    if (decision.has_facing_up_bug()) {
      text += fmt::format(", where the facing-up bug has turned {} into {}",
                          spelled(decision.aiming->intended), spelled(decision.aiming->ahead));
    }
    return text;
  }

  std::string scent_grounds(const Decision& decision) const {
    const bool hunting = decision.reason == Reason::Scent;
    const std::string exits = list_exits(decision, &Exit::scent);
    if (decision.has_verdict(Verdict::Passed)) {
      return fmt::format("that exit does not have the {} scent ({})",
                         hunting ? "strongest" : "weakest", exits);
    }
    if (!decision.has_verdict(Verdict::Tie)) {
      return fmt::format("it {} the scent ({})", hunting ? "follows" : "is frightened, and shuns",
                         exits);
    }
    if (profile_->scent.noise == 0) {
      return fmt::format("the scents tie ({}), and the profile does not say what settles that",
                         exits);
    }
    return fmt::format("the scents are too close to call ({}), so chance picks{}", exits,
                       hunting ? ", leaning towards " + spelled(*decision.target) : "");
  }

  std::string grounds(const Decision& decision) const {
    if (!decision.offers_choice()) {
      return aims_at_target(decision.reason)
                 ? "there is no other way on; its target is " + describe_target(decision)
                 : "there is no other way on";
    }
    if (decision.reason == Reason::Frightened) {
      return "it is frightened, so the generator picks";
    }
    if (goes_by_scent(decision.reason)) {
      return scent_grounds(decision);
    }
    return fmt::format("that exit is {} to {} (squared distances: {}{})",
                       decision.has_verdict(Verdict::Passed) ? "not the nearest" : "nearest",
                       describe_target(decision), list_exits(decision, &Exit::distance),
                       tie_rule(decision));
  }

  /// Only if there was a tie, and it went that way.
  std::string tie_rule(const Decision& decision) const {
    const auto first = std::ranges::find_if(tie_order, [&](Direction direction) {
      return direction == decision.chosen || decision.exit(direction).verdict == Verdict::Tie;
    });
    if (!decision.has_verdict(Verdict::Tie) || *first != decision.chosen) {
      return "";
    }
    return fmt::format("; ties go {}, {}, {}, {}", spelled(tie_order[0]), spelled(tie_order[1]),
                       spelled(tie_order[2]), spelled(tie_order[3]));
  }

  const Profile* profile_;
  bool flipped_;
};

} // namespace

std::string title_of(const Profile& profile, std::size_t ghost) {
  const Profile::Ghost& known = profile.ghosts[ghost];
  std::string name = known.title.empty() ? known.name : known.title;
  if (name[0] >= 'a' && name[0] <= 'z') {
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
  }
  return name;
}

std::string describe_aim(const Profile& profile, const Decision& decision) {
  switch (decision.reason) {
  case Reason::Scatter: return describe_corner(profile, decision);
  case Reason::Shy:
    return describe_corner(profile, decision) + (decision.aiming ? ", as the player is near" : "");
  case Reason::ElroyScatter: return describe_hunt(profile, decision) + ", even in scatter";
  case Reason::Eyes:
    return !profile.house.door || profile.coordinates.tile(*profile.house.door) == decision.target
               ? "the door of the house"
               : "a tile of its own";
  case Reason::Frightened: return "nothing";
  case Reason::Scent: return "the strongest scent";
  case Reason::Shun: return "the weakest scent";
  default: return describe_hunt(profile, decision);
  }
}

std::string catchers_of(const Profile& profile, const Caught& caught) {
  std::vector<std::string> names;
  for (std::size_t ghost = 0; ghost < profile.ghosts.size(); ++ghost) {
    if (caught.ghosts[ghost]) {
      names.push_back(title_of(profile, ghost));
    }
  }
  return base::join_choices(names, "and");
}

std::string explain(const Profile& profile, const GhostEvent& event, bool flipped) {
  return std::visit(Narrator(profile, flipped), event.what);
}

} // namespace waka::game
