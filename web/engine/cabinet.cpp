#include "engine/cabinet.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/profile/profiles.hpp"

#include <fmt/format.h>

namespace waka::web {
namespace {

/// How much of a replay that has not been run yet is gone through in one piece of work.
constexpr Tick travel_stride = board::end_of_frame(300);

/// How much of it is run as it is loaded, so that the timeline has its landmarks.
constexpr Tick first_survey = board::end_of_frame(7200);

/// Of the console's text that the page has not taken.
constexpr std::size_t most_output = 1 << 20;

} // namespace

Cabinet::Cabinet(session::Program program) : session_(std::move(program)) {
  console_.offer_source();
  session_.attach(live_input_);
  session_.attach(high_score_);
  session_.attach(links_);
  session_.attach(hidden_sprites_);
  if (!game::why_no_ghosts(session_.profile().get())) {
    session_.attach(landmarks_);
  }
}

std::string_view Cabinet::activity() const {
  if (destination_ || (debugger_.running() && !debugger_.running_freely())) {
    return "working";
  }
  return debugger_.running() ? "playing" : "paused";
}

void Cabinet::resume() {
  destination_.reset();
  panel_.forget_taps();
  debugger_.resume();
}

void Cabinet::pause() {
  destination_.reset();
  debugger_.pause("");
  debugger_.take_news();
}

void Cabinet::advance() {
  if (destination_) {
    travel_on();
    return;
  }
  const session::Stop stop = debugger_.advance();
  farthest_ = std::max(farthest_, session_.timeline().now());
  if (stop == session::Stop::Desync) {
    pause();
    notify(session_.explain(stop), true);
  } else if (stop == session::Stop::ReplayEnded && !session_.timeline().desync()) {
    notify(session_.explain(stop) + ", which matched its recording. Play goes on from here", false);
  }
  report_stop();
}

val Cabinet::sound(double queued_seconds) {
  const std::span<const float> samples = sound_stage_.process(session_.sound());
  const auto plan = regulator_.plan(play::Seconds(queued_seconds), pacer_.speed());
  if (plan.drop || samples.empty()) {
    return val::undefined();
  }
  return object({{"silence", plan.silence.count()},
                 {"stretch", plan.stretch},
                 {"samples", view_of(samples)}});
}

void Cabinet::travel(double time) {
  pause();
  const auto latest = static_cast<double>(session_.timeline().latest());
  destination_ = static_cast<Tick>(std::clamp(time, 0.0, latest));
  travel_on();
}

void Cabinet::travel_on() {
  const history::Timeline& timeline = session_.timeline();
  const bool was_in_step = !timeline.desync();
  const Tick time = std::min(*destination_, std::max(farthest_, timeline.now()) + travel_stride);
  debugger_.travel_to(time);
  debugger_.take_news();
  farthest_ = std::max(farthest_, timeline.now());
  if (was_in_step && timeline.desync()) {
    notify(session_.explain(session::Stop::Desync), true);
    destination_.reset();
  } else if (time == destination_ || !timeline.has_future()) {
    destination_.reset();
  }
}

void Cabinet::step_frames(int count) {
  pause();
  if (count < 0) {
    debugger_.frames_back(-count);
  } else {
    debugger_.run_frames(count);
  }
  while (debugger_.running()) {
    advance();
  }
  debugger_.take_news();
}

void Cabinet::command(const std::string& line) {
  destination_.reset();
  console_.say("> " + line);
  try {
    if (!console_.execute(line)) {
      console_.say("There is nothing to leave here");
    }
  } catch (const InputError& error) {
    console_.say(error.what());
  }
  report_stop();
}

void Cabinet::report_stop() {
  if (const auto reason = console_.report_stop(); reason && !reason->empty()) {
    notify(*reason, false);
  }
  output_.erase(0, output_.size() - std::min(output_.size(), most_output));
}

void Cabinet::notify(const std::string& text, bool problem) {
  notices_.call<void>("push", object({{"text", text}, {"problem", problem}}));
}

void Cabinet::load(const std::string& kind, const std::string& file, const std::string& name) {
  try {
    if (kind == "state") {
      session_.load_state(base::bytes_of(file));
    } else {
      session_.load_replay(base::bytes_of(file), base::printable(name));
    }
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot load {}: {}", base::printable(name), error.what()));
  }
  pause();
  debugger_.follow_program();
  const Tick start = session_.timeline().now();
  farthest_ = start;
  if (session_.timeline().has_future()) {
    session_.seek(start + first_survey);
    farthest_ = session_.timeline().now();
    session_.seek(start);
  }
}

void Cabinet::follow_link(const std::string& replay) {
  session_.load_replay(base::bytes_of(replay), "the link");
  travel(static_cast<double>(session_.timeline().latest()));
}

} // namespace waka::web
