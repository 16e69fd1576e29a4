#include "dap/launch.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace waka::dap {
namespace {

/// The adapter's own, and those that editors keep in a configuration.
constexpr auto other_fields = std::to_array<std::string_view>({"rom",
                                                               "stopOnEntry",
                                                               "headless",
                                                               "args",
                                                               "cwd",
                                                               "noDebug",
                                                               "waka",
                                                               "type",
                                                               "request",
                                                               "name",
                                                               "preLaunchTask",
                                                               "postDebugTask",
                                                               "presentation",
                                                               "internalConsoleOptions",
                                                               "debugServer",
                                                               "serverReadyAction",
                                                               "suppressMultipleSessionWarning",
                                                               "linux",
                                                               "osx",
                                                               "windows"});

/// `loadState`, `load_state` and `load-state` are all `--load-state`.
std::string option_for(std::string_view field) {
  std::string option = "--";
  for (const char letter : field) {
    option += letter >= 'A' && letter <= 'Z' ? "-" : "";
    option += letter == '_' ? '-' : letter;
  }
  return base::to_lower(option);
}

std::string option_value(const std::string& field, const Json& value) {
  if (value.is_boolean()) {
    return value.get<bool>() ? "on" : "off";
  }
  if (!value.is_string() && !value.is_number()) {
    throw InputError(fmt::format("'{}' must be a string or a number, or a list of them", field));
  }
  return value.is_string() ? value.get<std::string>() : value.dump();
}

} // namespace

Launch read_launch(const Arguments& configuration, const Host& host, const Warn& warn) {
  std::vector<std::string> arguments = configuration.texts("args");
  for (const auto& item : configuration.json().items()) {
    const std::string& field = item.key();
    if (field.starts_with("__") || std::ranges::count(other_fields, field) > 0) {
      continue;
    }
    const auto option = host.options.find(option_for(field));
    if (option == host.options.end()) {
      warn(
          fmt::format("'{}' is not an option of waka run, and is ignored", base::printable(field)));
    } else if (option->second) {
      for (const auto& one : item.value().items()) { // A lone value is its own only item.
        const std::string value = option_value(field, one.value());
        if (item.value().is_object()) {
          arguments.push_back(fmt::format("{}={}={}", option->first, one.key(), value));
        } else if (!value.empty()) {
          arguments.push_back(fmt::format("{}={}", option->first, value));
        }
      }
    } else if (configuration.flag(field.c_str())) {
      arguments.push_back(option->first);
    }
  }
  Launch launch{.run = host.parse(configuration.text("cwd", ""), std::move(arguments)),
                .stop_on_entry = configuration.flag("stopOnEntry"),
                .headless = configuration.flag("headless"),
                .debug = !configuration.flag("noDebug")};
  launch.run.machine.rom = configuration.text("rom", launch.run.machine.rom);
  launch.run.check();
  launch.run.prints_json = false; // It goes to the editor's console.
  return launch;
}

} // namespace waka::dap
