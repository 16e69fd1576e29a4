#include "debug/source/line_rules.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "debug/expression.hpp"

#include <fmt/core.h>

namespace waka::debug {

void require_lines(const symbols::SourceMap& source) {
  if (source.spans().empty()) {
    throw InputError("this program has no source lines; put SDCC's .cdb or an .sld file beside "
                     "it, or give one to --symbols");
  }
}

std::size_t file_named(std::string_view name, const symbols::SourceMap& source) {
  require_lines(source);
  if (name.size() >= 2 && name.starts_with('"') && name.ends_with('"')) {
    name = name.substr(1, name.size() - 2);
  }
  const std::vector<std::size_t> found = source.find_files(name);
  if (found.empty()) {
    throw InputError(
        fmt::format("there is no source file '{}'; 'sources' lists them", base::printable(name)));
  }
  if (found.size() > 1) {
    std::vector<std::string> names;
    names.reserve(found.size());
    for (const std::size_t file : found) {
      names.push_back(base::printable(source.files()[file].name));
    }
    throw InputError(
        fmt::format("'{}' may be {}", base::printable(name), base::join_choices(names)));
  }
  return found.front();
}

std::optional<symbols::Location> parse_location(std::string_view text,
                                                const symbols::SourceMap& source) {
  const std::size_t colon = text.rfind(':');
  const auto line = base::parse_decimal(base::trim(text.substr(colon + 1)));
  if (colon == std::string_view::npos || !line) {
    return std::nullopt;
  }
  return symbols::Location{file_named(base::trim(text.substr(0, colon)), source),
                           static_cast<unsigned>(std::min<u64>(*line, ~0U))};
}

symbols::SourceMap::LineCode code_of_line(symbols::Location location,
                                          const symbols::SourceMap& source) {
  auto code = source.code_from(location);
  if (!code) {
    throw InputError(fmt::format("there is no code at or after {}", source.describe(location)));
  }
  return std::move(*code);
}

std::optional<symbols::SourceMap::LineCode> parse_line_code(std::string_view text,
                                                            const symbols::Table& symbols) {
  const symbols::SourceMap& source = symbols.source();
  if (const auto location = parse_location(text, source)) {
    return code_of_line(*location, source);
  }
  const symbols::Function* function =
      is_symbol_name(text) && !symbols.find(text) ? source.find_function(text) : nullptr;
  const auto location = function ? source.location_of(function->body) : std::nullopt;
  if (!location) {
    return std::nullopt;
  }
  return symbols::SourceMap::LineCode{*location, {function->body}};
}

} // namespace waka::debug
