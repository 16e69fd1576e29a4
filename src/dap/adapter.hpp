#pragma once

#include "dap/breakpoints.hpp"
#include "dap/launch.hpp"
#include "dap/variables.hpp"
#include "debug/source/line_steps.hpp"
#include "host/run/debugger_files.hpp"

namespace waka::dap {

/// Translates between the Debug Adapter Protocol and a `debug::Debugger`.
class Adapter {
public:
  using Send = std::function<void(const Json& message)>;

  Adapter(Host host, Send send) : host_(std::move(host)), send_(std::move(send)) {}

  /// Answers one message, whatever is in it.
  void handle(const Json& message);

  /// Writes in the editor's console.
  void say(std::string_view text, std::string_view category = "console");
  void complain(std::string_view problem);

  /// Runs the program a little, if it is running, and looks after the window.
  void work();

  /// Writes the run's outputs, and says that it is over.
  void end_run(int status = 0);

  bool running() const { return target_ && target_->debugger.running(); }

  /// Whether it is at work in the history, which waits for no frame.
  bool searching() const { return target_ && target_->debugger.searching(); }

  bool disconnected() const { return disconnected_; }
  Stage* stage() { return stage_.get(); } ///< Null while there is no run.

private:
  /// All that lasts as long as one session.
  struct Target {
    Target(Stage& stage, debug::TextSink sink, const Warn& warn);

    debug::Debugger debugger;
    debug::Console console;
    host::DebuggerFiles files;
    Variables variables{debugger};
    std::optional<unsigned> program_revision;
  };

  // requests.cpp
  Json answer(const std::string& command, const Arguments& arguments);
  Json initialize(const Arguments& arguments);
  Json evaluate(const Arguments& arguments);
  void step(const Arguments& arguments, debug::LineStep how, bool back = false);
  Json edited(Json body);

  void send(Json message);
  void send_event(std::string_view name, Json body = Json::object());
  void launch(const Arguments& configuration);
  void attach();
  void begin();
  void move(std::string_view reason, const std::function<void(debug::Debugger&)>& start);
  bool advance();
  void report();
  void report_motion();
  void report_stop(const std::string& news);
  Target& target();
  debug::Debugger* debugger_to_arm();
  Warn warn();

  Host host_;
  Send send_;
  std::int64_t sent_ = 0;
  std::optional<std::vector<Json>> held_; ///< Events that wait for the response being made.
  Numbering numbering_;
  bool takes_invalidated_ = false;
  Breakpoints breakpoints_{numbering_};

  Json configuration_;
  Launch launch_;
  std::unique_ptr<Stage> stage_;
  std::optional<std::string> console_answer_; ///< While a command is being obeyed.
  std::optional<Target> target_;

  bool configured_ = false;
  bool begun_ = false;
  bool at_end_ = false;
  bool disconnected_ = false;
  bool shown_running_ = false;
  bool moved_by_console_ = false;
  std::string_view reason_ = "pause"; ///< Of the next stop, unless a breakpoint makes it.
  Tick shown_time_ = 0;
};

} // namespace waka::dap
