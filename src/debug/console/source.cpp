// Commands for lines of source, and for the variables of a C program.
#include "base/error.hpp"
#include "debug/console/command.hpp"
#include "debug/listing.hpp"
#include "debug/source/line_rules.hpp"
#include "debug/source/line_steps.hpp"
#include "debug/source/objects.hpp"
#include "debug/source/patched_lines.hpp"
#include "debug/words.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

using Text = std::string_view;

void say_problem(Console& console, const symbols::SourceFile& file) {
  if (const std::string problem = file.problem(); !problem.empty()) {
    console.say(problem);
  }
}

/// With its indentation, but no character that a terminal would obey.
std::string shown_line(const symbols::SourceFile& file, unsigned line) {
  return base::printable(file.line(line), 1000);
}

symbols::Location location_to_list(Console& console, Text where) {
  const symbols::SourceMap& source = console.symbols().source();
  require_lines(source);
  if (const auto location = parse_location(where, source)) {
    return *location;
  }
  if (!source.find_files(where).empty()) {
    return {file_named(where, source), 1};
  }
  const u16 address = console.workspace().address_of(where.empty() ? "pc" : where);
  const auto location = source.location_of(address);
  if (!location) {
    throw InputError(
        fmt::format("there is no source for {}", describe_address(console.symbols(), address)));
  }
  return *location;
}

void list_source(Console& console, Text arguments) {
  const auto [where, count] = address_and_count(arguments);
  const symbols::SourceMap& source = console.symbols().source();
  const symbols::Location middle = location_to_list(console, where);
  const symbols::SourceFile& file = source.file_of(middle);
  const u64 wanted = count_or(console, count, 11);
  if (file.state != symbols::SourceFile::State::Missing && middle.line > file.lines.size()) {
    throw InputError(
        fmt::format("{} ends at line {}", base::printable(file.name), file.lines.size()));
  }
  console.say(source.describe(middle));
  say_problem(console, file);
  const auto next = source.location_of(console.machine().state().cpu.registers.pc);
  const auto first = static_cast<unsigned>(middle.line > wanted / 2 ? middle.line - wanted / 2 : 1);
  const auto patched = patched_lines(console.debugger());
  for (unsigned line = first; line - first < wanted && line <= file.lines.size(); ++line) {
    const symbols::Location here{middle.file, line};
    console.say(fmt::format("{}{} {:>4}  {}{}", console.workspace().breakpoint_on(here) ? '*' : ' ',
                            here == next ? '>' : ' ', line, shown_line(file, line),
                            patched.contains(here) ? "  (patched)" : ""));
  }
}

void list_files(Console& console, Text /*arguments*/) {
  require_lines(console.symbols().source());
  for (const symbols::SourceFile& file : console.symbols().source().files()) {
    if (file.state != symbols::SourceFile::State::Missing) {
      console.say(fmt::format("{:<20} {}", base::printable(file.name),
                              file.path.empty() ? "built in" : file.path));
    }
    say_problem(console, file);
  }
}

void choose_source(Console& console, Text arguments) {
  const std::string choice = base::to_lower(arguments);
  if (choice != "on" && choice != "off") {
    throw InputError("write it as 'source on' or 'source off'");
  }
  if (choice == "on") {
    require_lines(console.symbols().source());
  }
  console.source_shown() = choice == "on";
}

void show_calls(Console& console, Text /*arguments*/) {
  std::size_t number = 0;
  for (const StackFrame& frame : stack_frames(console.timeline(), console.symbols())) {
    console.say(fmt::format("{:>3}  {} at {}{}", number++, frame.name,
                            frame.location ? console.symbols().source().describe(*frame.location)
                                           : fmt::format("${:04X}", frame.pc),
                            frame.interrupt ? ", in an interrupt" : ""));
  }
}

std::string typed_value(const Object& object, Console& console) {
  return fmt::format("({}) {}", object.type.name(),
                     describe_object(object, console.symbols().source(), console.machine()));
}

void say_objects(Console& console, const std::vector<Object>& objects, Text if_none) {
  if (console.symbols().source().functions().empty()) {
    throw InputError("this program has no C variables; compile it with SDCC's --debug");
  }
  if (objects.empty()) {
    console.say(if_none);
  }
  for (const Object& object : objects) {
    console.say(fmt::format("{} = {}", object.name, typed_value(object, console)));
  }
}

void show_locals(Console& console, Text arguments) {
  const auto frames = stack_frames(console.timeline(), console.symbols());
  const u64 number = arguments.empty() ? 0 : number_in(console, arguments, 0, frames.size() - 1);
  const StackFrame& frame = frames[static_cast<std::size_t>(number)];
  say_objects(console, locals_of(frame, console.symbols().source()),
              fmt::format("There are no locals here in {}", frame.name));
}

/// The history is searched only if the machine does not show where the frame is.
StackFrame current_frame(Console& console) {
  const symbols::SourceMap& source = console.symbols().source();
  const StackFrame frame = innermost_frame(console.machine(), source);
  return frame.return_slot || source.function_at(frame.pc) == nullptr
             ? frame
             : stack_frames(console.timeline(), console.symbols()).front();
}

void show_in_c(Console& console, Text text) {
  const StackFrame frame = current_frame(console);
  const auto object = find_object(text, frame, console.symbols(), console.machine());
  console.say(object
                  ? typed_value(*object, console)
                  : describe_value(evaluate_in(frame, text, console.symbols(), console.machine())));
}

void assign_variable(Console& console, Text arguments) {
  const auto [name, value] = cut(arguments, "=");
  if (value.empty()) {
    throw InputError("write it as 'let VARIABLE = VALUE'");
  }
  const StackFrame frame = current_frame(console);
  const auto object = find_object(name, frame, console.symbols(), console.machine());
  if (!object) {
    throw InputError(fmt::format("'{}' is not a C variable; use 'set' for a register, and 'poke' "
                                 "for memory",
                                 base::printable(name)));
  }
  write_object(*object, evaluate_in(frame, value, console.symbols(), console.machine()),
               console.timeline());
}

template <auto Move, LineStep How> void move_by_line(Console& console, Text /*arguments*/) {
  Move(console.debugger(), How);
  console.offer_source();
}

} // namespace

void say_source_line(Console& console) {
  const symbols::SourceMap& source = console.symbols().source();
  const symbols::LineSpan* span = source.span_at(console.machine().state().cpu.registers.pc);
  const auto by_line = [](const Breakpoint& mark) { return mark.rule && mark.rule->line; };
  if (span == nullptr || !console.source_shown().value_or(
                             std::ranges::any_of(console.workspace().breakpoints(), by_line))) {
    return;
  }
  for (const auto& location : {std::optional(span->location), span->in_macro}) {
    if (location) {
      const symbols::SourceFile& file = source.file_of(*location);
      const std::string line = fmt::format("{}  {}", source.describe(*location),
                                           base::trim(shown_line(file, location->line)));
      console.say(base::trim(line));
      say_problem(console, file);
    }
  }
  if (patched_lines(console.debugger()).contains(span->location)) {
    console.say("This line's code has been patched");
  }
}

void print_expression(Console& console, Text text) {
  const auto object =
      find_object(text, current_frame(console), console.symbols(), console.machine(), false);
  console.say(object ? typed_value(*object, console)
                     : describe_value(console.workspace().value_of(text)));
}

ConsoleCommands source_commands() {
  using enum LineStep;
  return {
      {"stepline", "sl", "", "Run to the next line of source, into calls",
       move_by_line<step_line, Into>},
      {"nextline", "nl", "", "The same, over calls and interrupts", move_by_line<step_line, Over>},
      {"backline", "bsl", "", "Go back to the last line that ran",
       move_by_line<step_line_back, Into>},
      {"prevline", "pl", "", "The same, over calls and interrupts",
       move_by_line<step_line_back, Over>},
      {"list", "l", "[WHERE [N]]", "Show N lines around PC, FILE:LINE, a function or an address",
       list_source},
      {"source", "", "on|off", "Show the line of source at every stop", choose_source},
      {"sources", "", "", "List the source files", list_files},
      {"calls", "", "", "Show the stack by function and line", show_calls},
      {"locals", "", "[N]", "Show the C variables of this call, or of call N", show_locals},
      {"globals", "", "", "Show those outside functions",
       [](Console& c, Text) {
         say_objects(c, globals_of(c.symbols().source()), "There are no globals");
       }},
      {"show", "", "EXPRESSION", "Like 'print', but a C variable hides a register", show_in_c},
      {"let", "", "VARIABLE = VALUE", "Change a C variable", assign_variable},
  };
}

} // namespace waka::debug
