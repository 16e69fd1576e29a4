#pragma once

#include "debug/console/console.hpp"
#include "engine/shown_picture.hpp"
#include "engine/values.hpp"
#include "play/pacing/sound_regulator.hpp"
#include "session/drivers/high_score.hpp"
#include "session/drivers/live_input.hpp"
#include "session/hidden_sprites.hpp"
#include "session/landmarks.hpp"
#include "session/links.hpp"

namespace waka::web {

/// One running set, with all that the page attaches to it. web/src/engine/types.ts describes the
/// calls. Frames always run through the debugger, so that breakpoints hold in every tab.
class Cabinet {
public:
  explicit Cabinet(session::Program program);
  Cabinet(const Cabinet&) = delete;
  Cabinet& operator=(const Cabinet&) = delete;
  virtual ~Cabinet() = default;

  session::Session& session() { return session_; }
  debug::Debugger& debugger() { return debugger_; }
  const session::Landmarks& landmarks() const { return landmarks_; }
  session::ControlPanel& panel() { return panel_; }
  session::HighScore& high_score() { return high_score_; }
  session::Links& links() { return links_; }

  std::string_view activity() const;
  void resume();
  void pause();
  unsigned frames_due(double seconds) { return pacer_.frames_due(play::Seconds(seconds)); }
  void advance();
  val sound(double queued_seconds);
  val take_notices() { return std::exchange(notices_, val::array()); }

  void travel(double time);
  void step_frames(int count);
  void command(const std::string& line);
  std::string take_output() { return std::exchange(output_, {}); }

  void load(const std::string& kind, const std::string& file, const std::string& name);
  void follow_link(const std::string& replay);

  // What the views return, kept until they are next called.
  ShownPicture picture;
  std::vector<float> numbers;

private:
  void notify(const std::string& text, bool problem);
  void report_stop();
  void travel_on();

  /// A page's thread is held up for longer than a desktop program's.
  static constexpr std::chrono::milliseconds sound_reserve{50};

  session::Session session_;
  session::ControlPanel panel_;
  session::LiveInput live_input_{panel_, session_.state()};
  session::HighScore high_score_;
  session::Links links_;
  session::Landmarks landmarks_{session_};
  session::HiddenSprites hidden_sprites_{session_, "under Switches, choose 8 sprites to show it",
                                         [this](const std::string& text) { notify(text, true); }};
  debug::Debugger debugger_{session_};
  std::string output_;
  debug::Console console_{debugger_, [this](std::string_view text) { output_ += text; }};

  play::FramePacer pacer_{play::Pacing::Exact, 0};
  play::SoundRegulator regulator_{sound_reserve};
  base::SoundStage sound_stage_;

  val notices_ = val::array();
  std::optional<Tick> destination_;
  Tick farthest_ = 0; ///< Up to here the history has been run, so a jump is quick.
};

} // namespace waka::web
