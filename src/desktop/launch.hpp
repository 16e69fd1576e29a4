// The window, as the command line sees it.
#pragma once

#include "play/game_session.hpp"

#include <filesystem>
#include <functional>
#include <memory>

namespace waka::desktop {

struct Launch {
  /// Is told first of each folder in which the settings say that sets are kept.
  std::function<void(const std::filesystem::path&)> add_rom_folder;

  std::function<std::unique_ptr<play::GameSession>()> open_session;

  bool debugger = false;
};

/// Plays until the window is closed or the session is over. With no display, it returns false and
/// has opened no session.
bool play_in_window(const Launch& launch);

} // namespace waka::desktop
