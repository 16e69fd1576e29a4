// Saved states and replays on the disk. An error names the file.
#pragma once

#include "session/session.hpp"

#include <filesystem>

namespace waka::host {

void load_state(session::Session& session, const std::filesystem::path& path);

/// `name` is for the report of a desync.
void load_replay(session::Session& session, const std::filesystem::path& path,
                 std::string name = "The replay");

} // namespace waka::host
