// A beam search on the program itself. Each generation takes every line a step further by each of
// its moves, and keeps the most promising.
#pragma once

#include "pilot/beam/scouts.hpp"

namespace waka::pilot {

struct Appraisal {
  enum class Fate : u8 { Lost, Open, Done };

  static constexpr unsigned groups = 8;

  Fate fate = Fate::Lost;
  int cost = 0;       ///< Lower is better.
  unsigned group = 0; ///< Only costs in one group are compared. Each has its share of the beam.
};

/// What a search is after. It is asked from many threads at once.
class Objective {
public:
  virtual ~Objective() = default;

  /// A bit for each `Direction` in which to try the stick next.
  virtual unsigned moves(const Line& line, const game::Reading& reading) const = 0;

  virtual Appraisal appraise(const Line& line, const game::Reading& reading) const = 0;

  /// What a line's cost rises by for each better one with the player on its tile.
  virtual int crowding() const = 0;
};

/// A line, and the moves that led to it.
struct Route {
  Line end;
  std::vector<Hold> holds;
};

class Beam {
public:
  /// The seed breaks ties.
  Beam(const Line& start, std::unique_ptr<const Objective> objective, std::size_t width, u64 seed);

  /// Takes one generation further. Its result does not depend on the number of workers.
  void grow(Scouts& scouts);

  /// The cheapest of the first lines that were done.
  const std::optional<Route>& found() const { return found_; }

  /// Whether every line is lost.
  bool died_out() const { return kept_.empty() && !found_; }

private:
  static constexpr u32 no_trail = 0xFFFFFFFF;

  /// A step of a line that was kept.
  struct Trail {
    u32 before;
    Hold hold;
  };

  struct Node {
    Line line;
    Trail trail{no_trail, {}};
    unsigned moves = 0;
    Appraisal appraisal;
    u32 place = 0; ///< The player's tile.
    u64 scene = 0; ///< A hash of where everyone is, to the tile.
  };

  struct Kept {
    std::size_t node; ///< In `parents_`.
    u32 trail;
  };

  void try_moves(Scouts& scouts);
  std::vector<std::size_t> best_of_children() const;
  Route route_to(const Node& node) const;

  std::unique_ptr<const Objective> objective_;
  std::size_t width_;
  u64 seed_;
  std::vector<Node> parents_;
  std::vector<Node> children_;
  std::size_t child_count_ = 0;
  std::vector<Kept> kept_;
  std::vector<Trail> trails_;
  std::optional<Route> found_;
};

} // namespace waka::pilot
