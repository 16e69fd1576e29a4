#include "pilot/notes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace waka::pilot {
namespace {

using Segment = Notes::Segment;

constexpr std::size_t route_tiles_shown = 40;

/// Adds a move between neighbours, as part of a longer piece if it can. The move round the back of
/// the tunnel has no place on the screen.
void add_piece(std::vector<Segment>& pieces, Tile to, Direction heading, Segment::Kind kind) {
  const Tile from = game::ahead(to, game::opposite(heading));
  if (from != game::wrapped(from)) {
    return;
  }
  const auto continued = std::ranges::find_if(pieces, [&](const Segment& piece) {
    const int length = std::abs(from.column - piece.from.column + from.row - piece.from.row);
    return piece.to == from && piece.kind == kind &&
           game::ahead(piece.from, heading, length) == from;
  });
  if (continued == pieces.end()) {
    pieces.push_back({from, to, kind});
  } else {
    continued->to = to;
  }
}

/// The way to each threat, and to the prey, takes its colour.
void add_ray(std::vector<Segment>& pieces, const Ray& ray) {
  TileMap<Segment::Kind> kinds(Segment::Kind::Clear);
  if (ray.prey) {
    kinds[ray.prey->tile] = Segment::Kind::Prey;
  }
  for (const Threat& threat : ray.threats) {
    kinds[threat.tile] = Segment::Kind::Threat;
  }
  for (const Stride& stride : std::views::reverse(ray.strides)) {
    Segment::Kind& before = kinds[neighbour(stride.tile, game::opposite(stride.heading))];
    if (before != Segment::Kind::Threat && kinds[stride.tile] != Segment::Kind::Clear) {
      before = kinds[stride.tile];
    }
  }
  for (const Stride& stride : ray.strides) {
    add_piece(pieces, stride.tile, stride.heading, kinds[stride.tile]);
  }
}

std::string reason_for(const Move& move, bool flipped) {
  const std::string_view way = game::name_of(as_shown(move.direction, flipped));
  if (move.stance == Stance::Commit) {
    const bool hunting = std::ranges::any_of(
        move.rays, [&](const Ray& ray) { return ray.prey && ray.prey->tile == move.goal; });
    return fmt::format("goes {} for {}", way, hunting ? "a blue ghost" : "the last dots");
  }
  if (const Ray* ray = most_pressing(move.rays)) {
    return fmt::format("goes {}; threat {}, distance {}", way,
                       game::name_of(as_shown(ray->exit, flipped)), ray->threats.front().distance);
  }
  return fmt::format("goes {}{}", way, move.goal ? " for the nearest dot" : "; no dot in reach");
}

void note_move(Notes& notes, const Move& move, bool flipped) {
  notes.state = name_of(move.stance);
  notes.detail = reason_for(move, flipped);
  notes.alarmed = move.stance == Stance::Unsafe;
  notes.urgency = static_cast<float>(move.urgency) / full_urgency;
  notes.goal = move.goal;
  for (const Ray& ray : move.rays) {
    add_ray(notes.rays, ray);
  }
}

void note_search(Notes& notes, const Search& search) {
  notes.detail = fmt::format("deaths foreseen so far: {}", search.tally().backtracks);
  const std::vector<Tile> route = search.route(route_tiles_shown);
  for (std::size_t i = 1; i < route.size(); ++i) {
    for (const Direction heading : game::tie_order) {
      if (neighbour(route[i - 1], heading) == route[i]) {
        add_piece(notes.rays, route[i], heading, Segment::Kind::Clear);
      }
    }
  }
  if (!route.empty()) {
    notes.state = "ON PLAN";
    notes.goal = route.back();
  }
}

} // namespace

Notes notes_of(const Pilot& pilot, bool flipped) {
  Notes notes{.name = std::string(name_of(pilot.method())), .state = "WAITING"};
  if (const Move* move = pilot.move()) {
    note_move(notes, *move, flipped);
  } else if (const Search* search = pilot.search()) {
    note_search(notes, *search);
  } else if (const Perfect* perfect = pilot.perfect(); perfect && perfect->on_plan()) {
    notes.state = "ON PLAN";
  }
  return notes;
}

} // namespace waka::pilot
