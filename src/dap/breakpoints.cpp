#include "dap/breakpoints.hpp"

#include "base/text.hpp"
#include "debug/source/line_rules.hpp"

#include <fmt/core.h>

namespace waka::dap {
namespace {

debug::Rule rule_for_line(const std::string& file, unsigned line,
                          const symbols::SourceMap& source) {
  return debug::rule_at(debug::code_of_line({file_at(file, source), line}, source));
}

} // namespace

Breakpoints::Entry Breakpoints::entry_for(const Arguments& breakpoint, std::string where) {
  return {.where = std::move(where),
          .condition = breakpoint.text("condition", ""),
          .message = breakpoint.text("logMessage", "")};
}

Json Breakpoints::set_lines(const Arguments& arguments, debug::Debugger* debugger) {
  const Arguments source = arguments.object("source");
  const std::int64_t reference = source.number("sourceReference", 0);
  const std::string file = reference > 0 && debugger != nullptr
                               ? file_referred_to(reference, debugger->symbols().source()).name
                               : source.text(source.has("path") ? "path" : "name");
  if (file.empty()) {
    throw InputError("the source has no path");
  }
  std::vector<Entry> entries;
  for (const Arguments& breakpoint : arguments.objects("breakpoints")) {
    entries.push_back(entry_for(breakpoint, ""));
    entries.back().line =
        static_cast<unsigned>(breakpoint.number("line") + 1 - numbering_.first_line);
  }
  return replace("breakpoint", file, std::move(entries), debugger);
}

Json Breakpoints::set_functions(const Arguments& arguments, debug::Debugger* debugger) {
  std::vector<Entry> entries;
  for (const Arguments& breakpoint : arguments.objects("breakpoints")) {
    entries.push_back(entry_for(breakpoint, breakpoint.text("name")));
  }
  return replace("function breakpoint", "", std::move(entries), debugger);
}

Json Breakpoints::set_instructions(const Arguments& arguments, debug::Debugger* debugger) {
  std::vector<Entry> entries;
  for (const Arguments& breakpoint : arguments.objects("breakpoints")) {
    entries.push_back(entry_for(
        breakpoint, fmt::format("at ${:04X}", breakpoint.address("instructionReference"))));
  }
  return replace("instruction breakpoint", "", std::move(entries), debugger);
}

Json Breakpoints::set_data(const Arguments& arguments, debug::Debugger* debugger) {
  std::vector<Entry> entries;
  for (const Arguments& breakpoint : arguments.objects("breakpoints")) {
    const std::string access = breakpoint.text("accessType", "write");
    if (access != "read" && access != "write" && access != "readWrite") {
      throw InputError("'accessType' must be read, write or readWrite");
    }
    entries.push_back(entry_for(breakpoint, (access == "readWrite" ? "access" : access) + ' ' +
                                                breakpoint.text("dataId")));
  }
  return replace("data breakpoint", "", std::move(entries), debugger);
}

Json Breakpoints::set_exceptions(const Arguments& arguments, debug::Debugger* debugger) {
  std::vector<Entry> entries;
  for (const std::string& filter : arguments.texts("filters")) {
    entries.push_back({.where = filter});
  }
  return replace("exception", "", std::move(entries), debugger);
}

Json Breakpoints::replace(std::string_view reason, const std::string& file,
                          std::vector<Entry> entries, debug::Debugger* debugger) {
  std::erase_if(entries_,
                [&](const Entry& old) { return old.reason == reason && old.file == file; });
  Json shown = Json::array();
  for (Entry& entry : entries) {
    entry.reason = reason;
    entry.file = file;
    entry.id = ++last_id_;
    place(entry, debugger);
    shown.push_back(entry.shown);
    entries_.push_back(std::move(entry));
  }
  if (debugger != nullptr) {
    arm(*debugger);
  }
  return {{"breakpoints", std::move(shown)}};
}

void Breakpoints::place(Entry& entry, const debug::Debugger* debugger) const {
  entry.probe.reset();
  entry.shown = {{"id", entry.id}, {"verified", false}};
  if (debugger == nullptr) {
    entry.shown["message"] = "no program is being debugged";
    return;
  }
  const symbols::SourceMap& source = debugger->symbols().source();
  try {
    debug::Rule rule = entry.file.empty()
                           ? debug::parse_rule(entry.where, debugger->workspace().vocabulary())
                           : rule_for_line(entry.file, entry.line, source);
    rule.probe = entry.id;
    entry.probe = debug::make_probe(rule, entry.condition, entry.message, debugger->symbols());
    entry.shown["verified"] = true;
    if (rule.kind != debug::Rule::Kind::Execute) {
      return;
    }
    entry.shown["instructionReference"] = memory_reference(rule.first);
    if (const auto location = rule.line ? rule.line : source.location_of(rule.first)) {
      add_location(entry.shown, *location, source, numbering_);
      if (const std::string problem = source.file_of(*location).problem(); !problem.empty()) {
        entry.shown["message"] = problem;
      }
    }
  } catch (const InputError& error) {
    entry.shown["message"] = error.what();
  }
}

void Breakpoints::arm(debug::Debugger& debugger) const {
  std::vector<debug::Probe> probes;
  for (const Entry& entry : entries_) {
    if (entry.probe) {
      probes.push_back(*entry.probe);
    }
  }
  debugger.probes().set(probes);
}

std::vector<Json> Breakpoints::follow(debug::Debugger& debugger) {
  std::vector<Json> changed;
  for (Entry& entry : entries_) {
    const Json before = entry.shown;
    place(entry, &debugger);
    if (entry.shown != before) {
      changed.push_back(entry.shown);
    }
  }
  arm(debugger);
  return changed;
}

std::string_view Breakpoints::reason_for(unsigned id) const {
  const auto found = std::ranges::find(entries_, id, &Entry::id);
  return found == entries_.end() ? "breakpoint" : found->reason;
}

} // namespace waka::dap
