#include "debug/inspector.hpp"

namespace waka::debug {

void Inspector::gather(u64 frames) {
  const Tick backlog = log_.backlog();
  const Tick enough = backlog - std::min(backlog, board::end_of_frame(frames));
  while (log_.backlog() > enough) {
    log_.go_on();
  }
}

const CodeMap& Inspector::map() {
  log_.backlog(); // It drops what other ROMs have made untrue.
  const board::Machine& machine = timeline_.machine();
  const std::tuple sources(machine.shared_roms(), machine.state().decoder_on, log_.revision(),
                           workspace_.revision());
  if (std::exchange(mapped_, sources) != sources) {
    map_.emplace(machine, log_, workspace_);
  }
  return *map_;
}

} // namespace waka::debug
