#include "desktop/launch.hpp"

#include "desktop/app.hpp"
#include "desktop/input/input_names.hpp"
#include "host/user_folders.hpp"

namespace waka::desktop {

bool play_in_window(const Launch& launch) {
  play::Frontend frontend({host::config_folder(), host::data_folder()}, spell_input);
  for (const auto& folder : frontend.rom_folders()) {
    launch.add_rom_folder(folder);
  }
  const Display display;
  if (!display.present()) {
    return false;
  }
  frontend.start(launch.open_session());
  App(frontend).run(launch.debugger);
  frontend.cabinet().close();
  return true;
}

} // namespace waka::desktop
