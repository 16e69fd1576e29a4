#include "suites/json_error.hpp"

#include "base/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace waka::suites {

std::optional<std::string> find_json_error(std::string_view json) {
  try {
    const auto keep_nothing = [](auto&&...) { return false; };
    std::ignore = nlohmann::json::parse(json, keep_nothing);
    return std::nullopt;
  } catch (const nlohmann::json::parse_error& error) {
    const std::string_view before = json.substr(0, error.byte - 1);
    const auto line = std::ranges::count(before, '\n') + 1;
    const std::size_t column = before.size() - before.rfind('\n'); // npos counts as -1.
    const std::string cause = before.size() == json.size()
                                  ? "the file ends too soon"
                                  : fmt::format("not valid JSON at '{}'",
                                                base::printable(json.substr(before.size()), 20));
    return fmt::format("line {}, column {}: {}", line, column, cause);
  } catch (const nlohmann::json::exception& error) {
    return base::printable(error.what());
  }
}

} // namespace waka::suites
