#pragma once

#include "play/notices.hpp"
#include "session/session.hpp"

#include <filesystem>

namespace waka::play {

/// The folder for the slots and set.toml of the set in play. If there is none yet, what was saved
/// for the same chips under another name is copied to it.
std::filesystem::path open_set_folder(const session::Session& session,
                                      const std::filesystem::path& data, Notices& notices);

} // namespace waka::play
