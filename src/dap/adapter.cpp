// The life of a run: its start, its stops and its end.
#include "dap/adapter.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <chrono>

namespace waka::dap {
namespace {

/// How long a search of the past may hold up the window and the next request.
constexpr std::chrono::milliseconds search_slice{12};

} // namespace

Adapter::Target::Target(Stage& stage, debug::TextSink sink, const Warn& warn)
    : debugger(stage.session()), console(debugger, std::move(sink)),
      files(console, stage.files().options().machine, {}, warn, &stage.files()) {}

void Adapter::send(Json message) {
  message["seq"] = ++sent_;
  send_(message);
}

void Adapter::send_event(std::string_view name, Json body) {
  Json event{{"type", "event"}, {"event", name}, {"body", std::move(body)}};
  held_ ? held_->push_back(std::move(event)) : send(std::move(event));
}

void Adapter::say(std::string_view text, std::string_view category) {
  if (!text.empty()) {
    send_event("output", {{"category", category}, {"output", text}});
  }
}

void Adapter::complain(std::string_view problem) {
  say(fmt::format("waka: {}\n", problem), "stderr");
}

Warn Adapter::warn() {
  return [this](const std::string& warning) { complain("warning: " + warning); };
}

void Adapter::handle(const Json& message) {
  Json response{{"type", "response"}, {"command", ""}, {"success", true}};
  std::string problem;
  held_.emplace();
  try {
    const Arguments request(message, "message");
    response["request_seq"] = request.number("seq");
    const std::string command = request.text("command");
    response["command"] = command;
    if (request.text("type") != "request") {
      throw InputError("'type' must be request");
    }
    response["body"] = answer(command, request.object("arguments"));
  } catch (const InputError& error) {
    problem = error.what();
  } catch (const std::exception& error) {
    problem = fmt::format("internal error: {}", error.what());
  }
  console_answer_.reset();
  if (!problem.empty()) {
    const bool starts = response["command"] == "launch" || response["command"] == "restart";
    response["success"] = false;
    response["message"] = problem;
    response["body"] = {{"error", {{"id", 1}, {"format", problem}, {"showUser", starts}}}};
  }
  std::vector<Json> events = std::exchange(held_, std::nullopt).value_or(std::vector<Json>());
  if (response.contains("request_seq")) {
    send(std::move(response));
  } else {
    complain("a message cannot be answered: " + problem);
  }
  for (Json& event : events) {
    send(std::move(event));
  }
  report();
}

Adapter::Target& Adapter::target() {
  if (!target_) {
    throw InputError("no program is running; launch one first");
  }
  return *target_;
}

debug::Debugger* Adapter::debugger_to_arm() {
  return target_ && launch_.debug ? &target_->debugger : nullptr;
}

void Adapter::launch(const Arguments& configuration) {
  Launch wanted = read_launch(configuration, host_, warn());
  if (!stage_) {
    if (host_.window && !wanted.headless) {
      stage_ = host_.window();
      say(stage_ ? "" : "There is no display, so the game runs headless\n");
    }
    stage_ = stage_ ? std::move(stage_) : headless_stage();
    stage_->replacing = [this] { target_.reset(); };
  }
  const bool had_run = target_.has_value();
  try {
    stage_->start(wanted.run);
    launch_ = std::move(wanted);
    attach();
  } catch (...) {
    if (!target_) {
      stage_.reset();
      if (had_run) {
        send_event("terminated");
      }
    }
    throw;
  }
  configuration_ = configuration.json();
  begin();
}

void Adapter::attach() {
  begun_ = false;
  at_end_ = false;
  const auto sink = [this](std::string_view text) {
    if (console_answer_) {
      *console_answer_ += text;
    } else {
      say(text);
    }
  };
  target_.emplace(*stage_, sink, warn());
  report();
}

void Adapter::begin() {
  if (!target_ || !configured_ || std::exchange(begun_, true)) {
    return;
  }
  if (launch_.stop_on_entry && launch_.debug) {
    move("entry", [](debug::Debugger& debugger) { debugger.pause(""); });
  } else {
    move("pause", [](debug::Debugger& debugger) { debugger.begin(); });
  }
}

void Adapter::move(std::string_view reason, const std::function<void(debug::Debugger&)>& start) {
  start(target().debugger);
  reason_ = reason;
  moved_by_console_ = false;
  shown_running_ = true;
}

/// Returns whether there is more to do.
bool Adapter::advance() {
  if (!running() || at_end_) {
    return false;
  }
  const session::Stop stop = target().debugger.advance();
  if (stop == session::Stop::Desync) {
    reason_ = "exception"; // The debugger has paused, so that it can be looked into.
  } else {
    at_end_ = stage_->files().ends_at(stop);
  }
  return running() && !at_end_;
}

void Adapter::work() {
  if (!stage_) {
    return;
  }
  try {
    const auto end = std::chrono::steady_clock::now() + search_slice;
    while (searching() && advance() && std::chrono::steady_clock::now() < end) {
    }
    const Stage::Wish wish = stage_->tick(running(), [this] { return advance(); });
    if (!target_) { // Another set was opened in the window.
      attach();
      begin();
      report_motion();
    } else if (wish == Stage::Wish::Pause) {
      move("pause", [](debug::Debugger& debugger) { debugger.pause(""); });
    } else if (wish == Stage::Wish::Resume && begun_) {
      reason_ = "pause";
      target_->debugger.resume();
    }
    report();
    if (at_end_ || wish == Stage::Wish::Quit) {
      end_run();
    }
  } catch (const std::exception& error) {
    complain(error.what());
    end_run(1);
  }
}

/// Tells the editor what has changed.
void Adapter::report() {
  if (!target_) {
    return;
  }
  debug::Debugger& debugger = target_->debugger;
  say(debugger.probes().take_log());
  if (const unsigned revision = debugger.session().program_revision();
      std::exchange(target_->program_revision, revision) != revision) {
    target_->files.sync();
    target_->variables.forget();
    for (const symbols::SourceFile& file : debugger.symbols().source().files()) {
      if (const std::string problem = file.problem(); !problem.empty()) {
        say(problem + '\n');
      }
    }
    for (Json& changed : launch_.debug ? breakpoints_.follow(debugger) : std::vector<Json>()) {
      send_event("breakpoint", {{"reason", "changed"}, {"breakpoint", std::move(changed)}});
    }
  }
  if (!begun_ || at_end_) {
    return;
  }
  if (debugger.running()) {
    target_->variables.forget();
    if (!std::exchange(shown_running_, true)) {
      report_motion();
    }
    return;
  }
  const auto news = moved_by_console_ ? target_->console.report_stop() : debugger.take_news();
  if (news || shown_running_ || shown_time_ != debugger.timeline().now()) {
    report_stop(news.value_or(""));
  }
}

void Adapter::report_motion() {
  send_event("continued", {{"threadId", 1}, {"allThreadsContinued", true}});
}

void Adapter::report_stop(const std::string& news) {
  if (!shown_running_) { // Or VS Code goes on showing the reason for the last stop.
    report_motion();
  }
  Target& stopped = target();
  Json body{{"reason", reason_}, {"threadId", 1}, {"allThreadsStopped", true}};
  if (const auto& hit = stopped.debugger.last_hit();
      hit && hit->time == stopped.debugger.timeline().now()) {
    if (hit->probe != 0) {
      body["reason"] = breakpoints_.reason_for(hit->probe);
      body["hitBreakpointIds"] = Json::array({hit->probe});
    } else if (hit->breakpoint != 0) {
      body["reason"] = "breakpoint";
    }
  }
  if (!news.empty()) {
    body["description"] = news;
    body["text"] = news;
    say(moved_by_console_ ? "" : news + '\n');
  }
  stopped.variables.forget();
  shown_running_ = false;
  moved_by_console_ = false;
  shown_time_ = stopped.debugger.timeline().now();
  reason_ = "step";
  send_event("stopped", std::move(body));
}

void Adapter::end_run(int status) {
  if (!stage_) {
    return;
  }
  try {
    if (target_) {
      say(launch_.run.json ? stage_->files().summary() : "", "stdout");
      target_.reset();
      stage_->finish();
    }
  } catch (const std::exception& error) {
    complain(error.what());
    status = 1;
  }
  target_.reset();
  stage_.reset();
  send_event("exited", {{"exitCode", status}});
  send_event("terminated");
}

} // namespace waka::dap
