#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace waka::suites {

/// Where and how `json` breaks the grammar. simdjson, which reads the vectors, does not say.
std::optional<std::string> find_json_error(std::string_view json);

} // namespace waka::suites
