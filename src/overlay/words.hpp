// What the panel says, as plain data, for a front end that lays it out in its own way. Directions
// are as they look on the screen.
#pragma once

#include "overlay/overlay.hpp"

namespace waka::overlay {

/// An empty one is not shown.
struct Remark {
  std::string text;
  Colour colour;
};

struct ExitWords {
  game::Direction direction;
  game::Verdict verdict;
  std::string text; ///< "25", "25 tie", "wall"
};

/// Something that lets a ghost out of the house when it is full.
struct CounterWords {
  std::string name;    ///< "dots eaten"
  std::string reading; ///< "12 of 30"
  float part;          ///< From 0 to 1.
};

struct GhostWords {
  Remark name;
  Remark state;                 ///< "chase"
  Remark aim;                   ///< "Target: 4 tiles ahead of the player"
  std::string decision;         ///< Its latest junction, in a sentence.
  std::vector<ExitWords> exits; ///< Of that junction, in the order in which they win ties.
  std::vector<CounterWords> counters;
  Remark footnote;
};

struct TurnWords {
  std::string action;   ///< "1.2 s before: left (25 against 41)"
  std::string cause;    ///< "Target: the player"
  std::string sentence; ///< Both, at length.
};

struct CaughtWords {
  std::string heading; ///< "Caught by Flit"
  std::string summary;
  std::vector<TurnWords> turns; ///< Oldest first. The field numbers them from 1.
};

GhostWords ghost_words(const Subject& subject, std::size_t ghost);

/// Only while the subject has a capture.
std::optional<CaughtWords> caught_words(const Subject& subject);

/// What stands for an exit of a junction: its squared distance or scent, or nothing.
std::string measure_of(const game::GhostEvent& junction, game::Direction direction);

} // namespace waka::overlay
