#include "libretro/content.hpp"

#include "host/files.hpp"
#include "host/loader/load_set.hpp"

namespace waka::libretro {
namespace {

/// RetroArch's browser goes into archives, and then gives `pacman.zip#pacman.6e`.
std::string without_member(const std::string& path) {
  std::error_code ignored;
  for (std::size_t end = path.size(); end > 0 && end != std::string::npos;
       end = path.rfind('#', end - 1)) {
    if (std::filesystem::exists(host::from_utf8(path.substr(0, end)), ignored)) {
      return path.substr(0, end);
    }
  }
  return path;
}

} // namespace

romset::RomSet load_content(const retro_game_info* content, const Callbacks& frontend) {
  host::SetRequest request;
  if (content && content->path) {
    request.rom = without_member(content->path);
  }
  const auto system = frontend.ask<const char*>(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY);
  if (system && *system) {
    request.folders = {host::from_utf8(*system)};
  }
  return host::load_set(request);
}

} // namespace waka::libretro
