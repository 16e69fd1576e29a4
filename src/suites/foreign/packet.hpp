// Messages between waka and the worker that holds a library. Both ends are the same program, so
// values go as they lie in memory.
#pragma once

#include "base/error.hpp"
#include "z80/types.hpp"

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace waka::suites {

enum class PacketKind : u8 {
  Ready,   ///< From the worker: `CoreClaims`.
  Refusal, ///< From the worker: what the core did that no Z80 could.
  Thrown,  ///< From the worker: the text of an exception.
  Case,    ///< A `CaseSetup`. The answer has the T-states, the cycles and the registers.
  Stretch, ///< A `StretchOrder` and a `FlatMachine`. The answer has the machine and any difference.
  Notice,  ///< From the worker, if it is to announce them: the next `StepRecord`.
};

class PacketWriter {
public:
  explicit PacketWriter(PacketKind kind) : bytes_(sizeof(u32), '\0') { put(kind); }

  template <class T> PacketWriter& put(const T& value) { return append(&value, 1); }

  PacketWriter& put_list(const auto& list) {
    return put(static_cast<u32>(list.size())).append(list.data(), list.size());
  }

  std::string_view bytes() const { return bytes_; }

private:
  template <class T> PacketWriter& append(const T* values, std::size_t count) {
    static_assert(std::is_trivially_copyable_v<T>);
    bytes_.append(reinterpret_cast<const char*>(values), count * sizeof(T));
    const auto length = static_cast<u32>(bytes_.size());
    std::memcpy(bytes_.data(), &length, sizeof length);
    return *this;
  }

  std::string bytes_;
};

/// The length of the packet that `bytes` begin with, or 0 if it is not all there.
inline std::size_t length_of_packet(std::string_view bytes) {
  u32 length = 0;
  if (bytes.size() >= sizeof length) {
    std::memcpy(&length, bytes.data(), sizeof length);
  }
  return length <= bytes.size() ? length : 0;
}

class PacketReader {
public:
  explicit PacketReader(std::string packet) : packet_(std::move(packet)) {
    next(sizeof(u32));
    get(kind_);
  }

  PacketKind kind() const { return kind_; }

  template <class T> PacketReader& get(T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    std::memcpy(static_cast<void*>(&value), next(sizeof value), sizeof value);
    return *this;
  }

  template <class List> PacketReader& get_list(List& list) {
    u32 count = 0;
    get(count);
    const std::size_t size = count * sizeof(typename List::value_type);
    const char* const items = next(size);
    list.resize(count);
    std::copy_n(items, size, reinterpret_cast<char*>(list.data()));
    return *this;
  }

private:
  const char* next(std::size_t size) {
    if (size > packet_.size() - taken_) {
      throw InputError("the core has damaged the memory of its process");
    }
    return packet_.data() + std::exchange(taken_, taken_ + size);
  }

  std::string packet_;
  std::size_t taken_ = 0;
  PacketKind kind_{};
};

} // namespace waka::suites
