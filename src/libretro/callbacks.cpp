#include "libretro/callbacks.hpp"

#include "base/text.hpp"

namespace waka::libretro {

void Callbacks::report(retro_log_level level, std::string_view text) const {
  constexpr unsigned frames_on_screen = 360;
  const auto lines = base::split(text, '\n');
  if (const auto logger = ask<retro_log_callback>(RETRO_ENVIRONMENT_GET_LOG_INTERFACE)) {
    for (const std::string_view line : lines) {
      logger->log(level, "[waka] %s\n", std::string(line).c_str());
    }
  }
  const std::string first(lines.front());
  tell(RETRO_ENVIRONMENT_SET_MESSAGE, retro_message{first.c_str(), frames_on_screen});
}

} // namespace waka::libretro
