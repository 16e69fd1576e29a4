#pragma once

#include "dap/code.hpp"

namespace waka::dap {

/// The editor's breakpoints, as it gave them, so that they outlast a build. Each `set` takes the
/// arguments of a request, replaces that kind, and returns the body of the response. `debugger` is
/// null before the launch.
class Breakpoints {
public:
  explicit Breakpoints(const Numbering& numbering) : numbering_(numbering) {}

  Json set_lines(const Arguments& arguments, debug::Debugger* debugger);
  Json set_functions(const Arguments& arguments, debug::Debugger* debugger);
  Json set_instructions(const Arguments& arguments, debug::Debugger* debugger);
  Json set_data(const Arguments& arguments, debug::Debugger* debugger);
  Json set_exceptions(const Arguments& arguments, debug::Debugger* debugger);

  /// Finds them all in a new program. Returns those that the editor should now show otherwise.
  std::vector<Json> follow(debug::Debugger& debugger);

  /// The `reason` of a stop at this one.
  std::string_view reason_for(unsigned id) const;

private:
  struct Entry {
    std::string_view reason{};
    std::string file{};  ///< With `line`. It is empty for the other kinds,
    std::string where{}; ///< which have what follows the console's `break`.
    unsigned line = 0;
    std::string condition{};
    std::string message{};
    unsigned id = 0;
    std::optional<debug::Probe> probe{};
    Json shown{};
  };

  static Entry entry_for(const Arguments& breakpoint, std::string where);
  Json replace(std::string_view reason, const std::string& file, std::vector<Entry> entries,
               debug::Debugger* debugger);
  void place(Entry& entry, const debug::Debugger* debugger) const;
  void arm(debug::Debugger& debugger) const;

  const Numbering& numbering_;
  std::vector<Entry> entries_;
  unsigned last_id_ = 0;
};

} // namespace waka::dap
