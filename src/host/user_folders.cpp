#include "host/user_folders.hpp"

#include "host/files.hpp"

#ifdef _WIN32
#include "host/windows/win32.hpp"
#endif

#include <cstdlib>

namespace waka::host {
namespace {

std::filesystem::path user_folder(const char* variable, [[maybe_unused]] const char* under_home) {
  // The XDG specification says to ignore a relative path.
  if (const std::filesystem::path chosen = from_utf8(environment(variable).value_or(""));
      chosen.is_absolute()) {
    return chosen / "waka";
  }
#if defined(_WIN32)
  return from_utf8(environment("APPDATA").value_or(".")) / "waka";
#elif defined(__APPLE__)
  return from_utf8(home_folder().value_or(".")) / "Library/Application Support/waka";
#else
  return from_utf8(home_folder().value_or(".")) / under_home / "waka";
#endif
}

} // namespace

std::optional<std::string> environment(const char* name) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(widen(name).c_str());
  return value && *value != '\0' ? std::optional(narrow(value)) : std::nullopt;
#else
  const char* value = std::getenv(name);
  return value && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
#endif
}

std::optional<std::string> home_folder() {
#ifdef _WIN32
  return environment("USERPROFILE");
#else
  return environment("HOME");
#endif
}

std::filesystem::path config_folder() {
  return user_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path data_folder() {
  return user_folder("XDG_DATA_HOME", ".local/share");
}

} // namespace waka::host
