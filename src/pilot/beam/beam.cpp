#include "pilot/beam/beam.hpp"

#include "base/dice.hpp"

#include <unordered_map>
#include <unordered_set>

namespace waka::pilot {
namespace {

using Fate = Appraisal::Fate;

u32 place_of(const game::Actor& actor) {
  return (actor.tile.row & 0x3F) << 7U | (actor.tile.column & 0x1F) << 2U |
         static_cast<u32>(actor.direction);
}

u64 scene_of(const game::Reading& reading, u64 seed) {
  base::Dice hash{seed ^ (place_of(reading.player) << 8U | reading.dots_eaten)};
  for (const game::Ghost& ghost : reading.ghosts()) {
    hash.state = hash.roll() ^ (place_of(ghost) << 3U | static_cast<u32>(ghost.state));
  }
  return hash.roll();
}

} // namespace

Beam::Beam(const Line& start, std::unique_ptr<const Objective> objective, std::size_t width,
           u64 seed)
    : objective_(std::move(objective)), width_(width), seed_(seed), parents_{{start}},
      kept_{{0, no_trail}} {}

void Beam::grow(Scouts& scouts) {
  try_moves(scouts);
  kept_.clear();
  const Node* done = nullptr;
  for (const Node& child : std::span(children_).first(child_count_)) {
    if (child.appraisal.fate == Fate::Done &&
        (done == nullptr || std::tie(child.appraisal.cost, child.scene) <
                                std::tie(done->appraisal.cost, done->scene))) {
      done = &child;
    }
  }
  if (done) {
    found_ = route_to(*done);
    return;
  }
  for (const std::size_t index : best_of_children()) {
    kept_.push_back({index, static_cast<u32>(trails_.size())});
    trails_.push_back(children_[index].trail);
  }
  parents_.swap(children_);
}

void Beam::try_moves(Scouts& scouts) {
  if (trails_.empty()) {
    Node& root = parents_.front();
    root.moves = objective_->moves(root.line, game::read_game(scouts.profile(), root.line.state));
  }
  std::vector<std::pair<Kept, game::Direction>> tries;
  for (const Kept& kept : kept_) {
    for (const game::Direction direction : game::tie_order) {
      if ((parents_[kept.node].moves >> index_of(direction) & 1U) != 0) {
        tries.emplace_back(kept, direction);
      }
    }
  }
  child_count_ = tries.size();
  children_.resize(std::max(children_.size(), child_count_));
  scouts.for_each(child_count_, [&](Scout& scout, std::size_t index) {
    const auto [parent, direction] = tries[index];
    Node& child = children_[index];
    game::Reading reading;
    child.line = parents_[parent.node].line;
    child.trail = {parent.trail, scout.step(child.line, direction, reading)};
    child.appraisal = objective_->appraise(child.line, reading);
    child.moves = child.appraisal.fate == Fate::Open ? objective_->moves(child.line, reading) : 0;
    child.place = place_of(reading.player) >> 2U;
    child.scene = scene_of(reading, seed_ + child.line.state.controls);
  });
}

/// Lines that are alike would all meet the same end, so only one of each scene is kept, and those
/// that crowd on a tile count for less.
std::vector<std::size_t> Beam::best_of_children() const {
  struct Entry {
    int rank;
    u64 scene;
    std::size_t index;

    auto operator<=>(const Entry&) const = default;
  };
  std::vector<Entry> open;
  for (std::size_t index = 0; index < child_count_; ++index) {
    if (const Node& child = children_[index]; child.moves != 0) {
      open.push_back({child.appraisal.cost, child.scene, index});
    }
  }
  std::ranges::sort(open);

  std::vector<Entry> distinct;
  std::unordered_set<u64> scenes;
  std::unordered_map<u32, int> crowds;
  for (Entry entry : open) {
    if (scenes.insert(entry.scene).second) {
      const Node& child = children_[entry.index];
      entry.rank += objective_->crowding() *
                    crowds[child.place * Appraisal::groups + child.appraisal.group]++;
      distinct.push_back(entry);
    }
  }
  std::ranges::sort(distinct);

  // Group 0 has as many turns as the others together.
  std::array<int, Appraisal::groups> taken{};
  for (Entry& entry : distinct) {
    const unsigned group = children_[entry.index].appraisal.group;
    entry.rank = taken[group]++ * (group == 0 ? 1 : 4);
  }
  std::ranges::sort(distinct);

  std::vector<std::size_t> best(std::min(width_, distinct.size()));
  std::ranges::transform(std::span(distinct).first(best.size()), best.begin(), &Entry::index);
  return best;
}

Route Beam::route_to(const Node& node) const {
  Route route{node.line, {node.trail.hold}};
  for (u32 step = node.trail.before; step != no_trail; step = trails_[step].before) {
    route.holds.push_back(trails_[step].hold);
  }
  std::ranges::reverse(route.holds);
  return route;
}

} // namespace waka::pilot
