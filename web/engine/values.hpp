// Between C++ values and JavaScript's.
#pragma once

#include "base/bytes.hpp"

#include <emscripten/val.h>

#include <concepts>
#include <exception>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>

namespace waka::web {

using emscripten::val;

inline val to_js(val value) {
  return value;
}

inline val to_js(std::string_view text) {
  return val(std::string(text));
}

inline val to_js(std::same_as<bool> auto flag) {
  return val(flag);
}

/// A double holds the T-states of ninety years.
template <class Number>
  requires std::is_arithmetic_v<Number> && (!std::same_as<Number, bool>)
val to_js(Number number) {
  return val(static_cast<double>(number));
}

inline val to_js(const base::Bytes& bytes) {
  return val::global("Uint8Array").new_(emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

template <class T> val to_js(const std::optional<T>& value) {
  return value ? to_js(*value) : val::undefined();
}

/// Not a copy: it lasts until the engine is next called.
template <class T> val view_of(std::span<const T> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()));
}

struct Property {
  Property(const char* its_name, const auto& its_value) : name(its_name), value(to_js(its_value)) {}

  const char* name;
  val value;
};

inline val object(std::initializer_list<Property> properties) {
  val made = val::object();
  for (const Property& property : properties) {
    made.set(property.name, property.value);
  }
  return made;
}

val array(const auto& items, const auto& convert) {
  val made = val::array();
  for (const auto& item : items) {
    made.call<void>("push", to_js(convert(item)));
  }
  return made;
}

/// A C++ exception cannot leave WebAssembly cleanly, so it is returned, for the caller to throw.
val value_or_error(const auto& call, auto&... arguments) {
  try {
    if constexpr (std::is_void_v<decltype(std::invoke(call, arguments...))>) {
      std::invoke(call, arguments...);
      return val::undefined();
    } else {
      return to_js(std::invoke(call, arguments...));
    }
  } catch (const std::exception& error) {
    return val::global("Error").new_(std::string(error.what()));
  }
}

} // namespace waka::web
