#include "desktop/launch.hpp"

#include "desktop/app.hpp"
#include "desktop/input/input_names.hpp"
#include "host/system.hpp"
#include "host/user_folders.hpp"

namespace waka::desktop {

bool play_in_window(const host::RunOptions& options, bool debugger) {
  play::Frontend frontend({host::config_folder(), host::data_folder()}, spell_input);
  const Display display;
  if (!display.present()) {
    return false;
  }
  host::close_own_console();
  frontend.start(options);
  try {
    for (App app(frontend, debugger); app.tick();) {
      app.wait();
    }
  } catch (const InputError&) {
    // The run has failed, but the game, the score and a recording are the player's.
    frontend.keep_players_files();
    throw;
  }
  frontend.close();
  return true;
}

} // namespace waka::desktop
