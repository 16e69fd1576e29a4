// What a run writes as JSON. Each is one line, with its line end.
#pragma once

#include "session/level_log.hpp"

namespace waka::host {

/// For `--json`.
std::string summary_line(const session::Session& session, const session::LevelLog& levels);

/// For `--decisions`.
std::string decision_line(const game::Profile& profile, u64 frame, const game::Decision& decision);

} // namespace waka::host
