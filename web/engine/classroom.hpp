#pragma once

#include "engine/cabinet.hpp"
#include "lessons/pattern.hpp"
#include "session/theory_scores.hpp"

namespace waka::web {

/// A cabinet in which the tour's scenes are staged. Each call that stages one leaves it paused.
class Classroom final : public Cabinet {
public:
  using Cabinet::Cabinet;

  void begin_game(unsigned level);
  val find_scene(const std::string& name, unsigned lead_frames);
  void find_danger();
  void play_on(unsigned frames);
  val recent_events();

  val level_sum();
  val level_facts();

  void keep_score();
  val theories();

  void repeat_pattern(unsigned wait_frames);
  val pattern();

private:
  /// A stick that was still held would take over from the pilot.
  session::Session& staged();

  std::optional<session::TheoryScores> scores_;
  std::optional<lessons::PatternTrial> trial_;
};

} // namespace waka::web
