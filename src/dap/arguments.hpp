#pragma once

#include "dap/wire.hpp"

#include <cstdint>
#include <vector>

namespace waka::dap {

/// A view of an object in a message. A field that is wrong, or is missing and has no fallback, is
/// an `InputError` that names it.
class Arguments {
public:
  /// Null stands for an empty object.
  Arguments(const Json& object, std::string_view name);

  const Json& json() const { return *object_; }
  bool has(const char* key) const { return !field(key).is_null(); }

  std::string text(const char* key, std::optional<std::string_view> fallback = {}) const;
  bool flag(const char* key, bool fallback = false) const;

  /// From `least` up to what 32 bits hold.
  std::int64_t number(const char* key, std::optional<std::int64_t> fallback = {},
                      std::int64_t least = 0) const;

  /// `key`, which holds a memory reference, plus `offset`. It may lie outside the Z80's 64 KiB.
  std::int64_t address(const char* key) const;

  // These are empty if they are missing.
  Arguments object(const char* key) const { return {field(key), key}; }
  std::vector<Arguments> objects(const char* key) const;
  std::vector<std::string> texts(const char* key) const;

private:
  const Json& field(const char* key) const;
  const Json& list(const char* key) const;

  const Json* object_;
};

inline constexpr std::int64_t any_negative = INT32_MIN;
inline constexpr std::int64_t address_space = 0x10000;

std::string memory_reference(std::int64_t address);

} // namespace waka::dap
