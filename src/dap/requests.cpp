// What each request of the protocol means.
#include "base/text.hpp"
#include "dap/adapter.hpp"
#include "dap/memory.hpp"

#include <fmt/core.h>

namespace waka::dap {

Json Adapter::initialize(const Arguments& arguments) {
  if (arguments.text("pathFormat", "path") == "uri") {
    throw InputError("waka takes paths, not URIs");
  }
  numbering_ = {arguments.flag("linesStartAt1", true) ? 1 : 0,
                arguments.flag("columnsStartAt1", true) ? 1 : 0};
  takes_invalidated_ = arguments.flag("supportsInvalidatedEvent");
  Json capabilities;
  for (const char* feature :
       {"ConditionalBreakpoints", "ConfigurationDoneRequest", "DataBreakpointBytes",
        "DataBreakpoints", "DisassembleRequest", "EvaluateForHovers", "FunctionBreakpoints",
        "InstructionBreakpoints", "LogPoints", "ReadMemoryRequest", "RestartRequest",
        "SetExpression", "SetVariable", "StepBack", "SteppingGranularity", "TerminateRequest",
        "WriteMemoryRequest"}) {
    capabilities[fmt::format("supports{}", feature)] = true;
  }
  capabilities["exceptionBreakpointFilters"].push_back(
      {{"filter", "watchdog"}, {"label", "Watchdog reset"}});
  send_event("initialized");
  return capabilities;
}

void Adapter::step(const Arguments& arguments, debug::LineStep how, bool back) {
  const bool by_instruction = arguments.text("granularity", "line") == "instruction";
  move("step", [&](debug::Debugger& debugger) {
    if (!by_instruction && !debugger.symbols().source().spans().empty()) {
      (back ? debug::step_line_back : debug::step_line)(debugger, how);
    } else if (back) {
      debugger.step_back();
    } else if (how == debug::LineStep::Into) {
      debugger.step();
    } else {
      how == debug::LineStep::Over ? debugger.step_over() : debugger.step_out();
    }
  });
}

/// An edit may show in more places than the one where it was made.
Json Adapter::edited(Json body) {
  target().variables.forget_frames();
  if (takes_invalidated_ && !running()) {
    send_event("invalidated", {{"areas", Json::array({"stacks", "variables"})}});
  }
  return body;
}

/// Only the editor's console runs commands, and there a C variable hides one of the same name.
Json Adapter::evaluate(const Arguments& arguments) {
  Target& current = target();
  const std::string line = arguments.text("expression");
  if (arguments.text("context", "repl") != "repl" || !current.console.is_command(line) ||
      current.variables.is_variable(arguments)) {
    return current.variables.evaluate(arguments);
  }
  const history::Timeline& timeline = current.debugger.timeline();
  const auto events = std::pair(timeline.past_events().size(), timeline.revision());
  console_answer_.emplace();
  const bool more = current.console.execute(line);
  std::string printed = std::exchange(console_answer_, std::nullopt).value_or("");
  printed.erase(printed.find_last_not_of('\n') + 1);
  Json body{{"result", printed}, {"variablesReference", 0}};
  moved_by_console_ = moved_by_console_ || !shown_running_;
  if (!more) {
    end_run();
  } else if (events != std::pair(timeline.past_events().size(), timeline.revision())) {
    return edited(std::move(body));
  }
  return body;
}

Json Adapter::answer(const std::string& command, const Arguments& arguments) {
  using enum debug::LineStep;
  const auto source = [this]() -> const symbols::SourceMap& {
    return target().debugger.symbols().source();
  };
  const std::map<std::string_view, std::function<Json()>> questions{
      {"initialize", [&] { return initialize(arguments); }},
      {"setBreakpoints", [&] { return breakpoints_.set_lines(arguments, debugger_to_arm()); }},
      {"setFunctionBreakpoints",
       [&] { return breakpoints_.set_functions(arguments, debugger_to_arm()); }},
      {"setInstructionBreakpoints",
       [&] { return breakpoints_.set_instructions(arguments, debugger_to_arm()); }},
      {"setDataBreakpoints", [&] { return breakpoints_.set_data(arguments, debugger_to_arm()); }},
      {"setExceptionBreakpoints",
       [&] { return breakpoints_.set_exceptions(arguments, debugger_to_arm()); }},
      {"dataBreakpointInfo", [&] { return target().variables.data_breakpoint_info(arguments); }},
      {"threads",
       [] { return Json{{"threads", Json::array({Json{{"id", 1}, {"name", "Z80"}}})}}; }},
      {"stackTrace",
       [&] { return stack_trace(arguments, target().variables.frames(), source(), numbering_); }},
      {"scopes", [&] { return target().variables.scopes(arguments); }},
      {"variables", [&] { return target().variables.list(arguments); }},
      {"setVariable", [&] { return edited(target().variables.set_variable(arguments)); }},
      {"setExpression", [&] { return edited(target().variables.set_expression(arguments)); }},
      {"evaluate", [&] { return evaluate(arguments); }},
      {"source", [&] { return source_text(arguments, source()); }},
      {"disassemble", [&] { return disassemble(arguments, target().debugger, numbering_); }},
      {"readMemory", [&] { return read_memory(arguments, target().debugger.machine()); }},
      {"writeMemory", [&] { return edited(write_memory(arguments, target().console)); }},
  };
  const std::map<std::string_view, std::function<void()>> orders{
      {"launch",
       [&] {
         if (stage_) {
           throw InputError("a program is running already; restart it instead");
         }
         launch(arguments);
       }},
      {"restart",
       [&] {
         const Json same = configuration_;
         if (same.is_null() && !arguments.has("arguments")) {
           target();
         }
         launch(arguments.has("arguments") ? arguments.object("arguments")
                                           : Arguments(same, "arguments"));
         report_motion();
       }},
      {"configurationDone",
       [&] {
         configured_ = true;
         begin();
       }},
      {"continue", [&] { move("pause", &debug::Debugger::resume); }},
      {"reverseContinue", [&] { move("pause", &debug::Debugger::run_back); }},
      {"pause", [&] { move("pause", [](debug::Debugger& debugger) { debugger.pause(""); }); }},
      {"next", [&] { step(arguments, Over); }},
      {"stepIn", [&] { step(arguments, Into); }},
      {"stepOut", [&] { step(arguments, Out); }},
      {"stepBack", [&] { step(arguments, Over, true); }},
      {"terminate", [&] { end_run(); }},
      {"disconnect",
       [&] {
         end_run();
         disconnected_ = true;
       }},
  };
  if (const auto question = questions.find(command); question != questions.end()) {
    return question->second();
  }
  const auto order = orders.find(command);
  if (order == orders.end()) {
    throw InputError(fmt::format("waka has no request '{}'", base::printable(command, 40)));
  }
  order->second();
  return Json::object();
}

} // namespace waka::dap
