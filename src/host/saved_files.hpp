// Saved states and replays on the disk. An error names the file.
#pragma once

#include "history/files.hpp"
#include "host/files.hpp"

namespace waka::host {

void save_state(const std::filesystem::path& path, const board::Machine& machine,
                const history::SetLabel& set);
void save_replay(const std::filesystem::path& path, const history::Replay& replay,
                 const history::SetLabel& set);
board::Machine load_state(const std::filesystem::path& path, const board::Machine& running,
                          const history::SetLabel& set);
history::Replay load_replay(const std::filesystem::path& path, const board::Machine& running,
                            const history::SetLabel& set);

} // namespace waka::host
