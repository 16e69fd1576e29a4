// Little-endian fields. A layout is a function template that names its fields once, and is given
// either a `Writer` or a `Reader`.
#pragma once

#include "base/bytes.hpp"
#include "base/error.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <type_traits>

namespace waka::history {

template <class T>
concept Scalar = std::is_unsigned_v<T> || std::is_enum_v<T>;

/// The error for contents that no release of waka wrote.
inline InputError damaged(const std::string& cause) {
  return InputError("it is damaged (" + cause + "); use another copy");
}

class Writer {
public:
  template <class... Fields> void operator()(const Fields&... fields) { (put(fields), ...); }

  base::Bytes& bytes() { return bytes_; }

private:
  template <Scalar T> void put(T value) {
    for (std::size_t i = 0; i < sizeof(T); ++i) {
      bytes_.push_back(static_cast<u8>(static_cast<u64>(value) >> (8 * i)));
    }
  }

  void put(std::span<const u8> bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

  base::Bytes bytes_;
};

/// Throws an `InputError` rather than read past the end.
class Reader {
public:
  explicit Reader(std::span<const u8> bytes) : rest_(bytes) {}

  template <class... Fields> void operator()(Fields&... fields) { (get(fields), ...); }

  template <Scalar T> T next() {
    u64 value = 0;
    const auto bytes = take(sizeof(T));
    for (std::size_t i = 0; i < sizeof(T); ++i) {
      value |= u64{bytes[i]} << (8 * i);
    }
    if (std::is_same_v<T, bool> && value > 1) {
      throw damaged("a flag is neither 0 nor 1");
    }
    return static_cast<T>(value);
  }

  std::span<const u8> take(u64 count) {
    if (count > rest_.size()) {
      throw damaged("its contents end early");
    }
    const auto taken = rest_.first(static_cast<std::size_t>(count));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }

  void expect_end() const {
    if (!rest_.empty()) {
      throw damaged("there are bytes after its contents");
    }
  }

private:
  template <Scalar T> void get(T& value) { value = next<T>(); }

  void get(std::span<u8> bytes) { std::ranges::copy(take(bytes.size()), bytes.begin()); }

  std::span<const u8> rest_;
};

} // namespace waka::history
