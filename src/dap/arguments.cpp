#include "dap/arguments.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace waka::dap {
namespace {

void require_kind(bool is_right, std::string_view key, std::string_view kind) {
  if (!is_right) {
    throw InputError(fmt::format("'{}' must be {}", key, kind));
  }
}

} // namespace

Arguments::Arguments(const Json& object, std::string_view name) : object_(&object) {
  require_kind(object.is_object() || object.is_null(), name, "an object");
}

const Json& Arguments::field(const char* key) const {
  static const Json missing;
  const auto found = object_->find(key);
  return found == object_->end() ? missing : *found;
}

std::string Arguments::text(const char* key, std::optional<std::string_view> fallback) const {
  if (fallback && !has(key)) {
    return std::string(*fallback);
  }
  require_kind(field(key).is_string(), key, "a string");
  return field(key).get<std::string>();
}

bool Arguments::flag(const char* key, bool fallback) const {
  require_kind(!has(key) || field(key).is_boolean(), key, "true or false");
  return has(key) ? field(key).get<bool>() : fallback;
}

std::int64_t Arguments::number(const char* key, std::optional<std::int64_t> fallback,
                               std::int64_t least) const {
  if (fallback && !has(key)) {
    return *fallback;
  }
  const Json& value = field(key);
  require_kind(value.is_number_integer() && value.get<double>() >= static_cast<double>(least) &&
                   value.get<double>() <= INT32_MAX,
               key, fmt::format("a whole number from {} to {}", least, INT32_MAX));
  return value.get<std::int64_t>();
}

std::int64_t Arguments::address(const char* key) const {
  const std::string reference = text(key);
  const auto decimal = base::parse_decimal(reference);
  const auto value = decimal ? decimal : base::parse_hex(reference);
  require_kind(value && *value <= INT32_MAX, key, "an address, such as 0x4C00");
  return static_cast<std::int64_t>(value.value_or(0)) + number("offset", 0, any_negative);
}

const Json& Arguments::list(const char* key) const {
  require_kind(!has(key) || field(key).is_array(), key, "a list");
  return field(key);
}

std::vector<Arguments> Arguments::objects(const char* key) const {
  std::vector<Arguments> all;
  for (const Json& item : list(key)) {
    require_kind(item.is_object(), key, "a list of objects");
    all.emplace_back(item, key);
  }
  return all;
}

std::vector<std::string> Arguments::texts(const char* key) const {
  std::vector<std::string> all;
  for (const Json& item : list(key)) {
    require_kind(item.is_string(), key, "a list of strings");
    all.push_back(item.get<std::string>());
  }
  return all;
}

std::string memory_reference(std::int64_t address) {
  return fmt::format("0x{:04X}", address);
}

} // namespace waka::dap
