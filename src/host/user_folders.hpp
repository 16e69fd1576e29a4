#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace waka::host {

/// An environment variable, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

std::optional<std::string> home_folder();

/// Where settings go: `$XDG_CONFIG_HOME/waka`, or the platform's equivalent. It may not exist yet.
std::filesystem::path config_folder();

/// Where sets, states and high scores go: `$XDG_DATA_HOME/waka`, or the platform's equivalent.
std::filesystem::path data_folder();

inline std::filesystem::path profile_folder(const std::filesystem::path& config = config_folder()) {
  return config / "profiles";
}

inline std::filesystem::path workspace_folder(const std::filesystem::path& data = data_folder()) {
  return data / "debugger";
}

} // namespace waka::host
