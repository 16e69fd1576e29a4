#include "pilot/flight.hpp"
#include "pilot/notes.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace waka::test {
namespace {

using Piece = pilot::Notes::Segment;

bool ends_at(const pilot::Notes& notes, game::Tile tile, Piece::Kind kind) {
  return std::ranges::any_of(
      notes.rays, [&](const Piece& piece) { return piece.to == tile && piece.kind == kind; });
}

TEST_CASE("the notes of rays give its state, and colour the way to a threat or to prey") {
  Flight flight({});
  CHECK(notes_of(flight.pilot).state == "WAITING");
  const auto notes_when = [&](pilot::Stance stance) {
    flight.run_until([&] { return flight.pilot.move() && flight.pilot.move()->stance == stance; });
    return notes_of(flight.pilot);
  };

  const auto safe = notes_when(pilot::Stance::Safe);
  CHECK(safe.state == "SAFE");
  CHECK_FALSE(safe.alarmed);
  CHECK(safe.rays.size() >= 2);
  for (const Piece& piece : safe.rays) {
    CHECK(piece.kind == Piece::Kind::Clear);
    CHECK((piece.from.column == piece.to.column) != (piece.from.row == piece.to.row));
  }

  const auto unsafe = notes_when(pilot::Stance::Unsafe);
  const pilot::Threat threat = most_pressing(flight.pilot.move()->rays)->threats.front();
  CHECK(unsafe.state == "UNSAFE");
  CHECK(unsafe.alarmed);
  CHECK(ends_at(unsafe, threat.tile, Piece::Kind::Threat));

  const auto commit = notes_when(pilot::Stance::Commit);
  CHECK_THAT(commit.detail, contains("blue ghost"));
  CHECK(ends_at(commit, commit.goal.value(), Piece::Kind::Prey));
}

TEST_CASE("the notes of search show its route") {
  Flight flight({.method = pilot::Method::Search});
  flight.run_frame();
  const auto notes = notes_of(flight.pilot);
  CHECK(notes.name == "search");
  REQUIRE_FALSE(notes.rays.empty());
  CHECK(notes.rays.front().from == flight.pilot.search()->route(1).front());
  CHECK(ends_at(notes, notes.goal.value(), Piece::Kind::Clear));
}

} // namespace
} // namespace waka::test
