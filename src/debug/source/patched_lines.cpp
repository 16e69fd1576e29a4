#include "debug/source/patched_lines.hpp"

namespace waka::debug {

std::set<symbols::Location> patched_lines(const Debugger& debugger) {
  std::set<symbols::Location> lines;
  if (debugger.patcher().changes().empty()) {
    return lines;
  }
  for (const symbols::LineSpan& span : debugger.symbols().source().spans()) {
    for (unsigned offset = 0; offset < span.size; ++offset) {
      if (debugger.patcher().original_at(static_cast<u16>(span.address + offset))) {
        lines.insert(span.location);
      }
    }
  }
  return lines;
}

} // namespace waka::debug
