// The things about a case that can be compared.
#pragma once

#include "z80/types.hpp"

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waka::suites {

// clang-format off
enum class Aspect : u8 {
  A, B, C, D, E, H, L, Ix, Iy, Sp, Pc, AfAlt, BcAlt, DeAlt, HlAlt, I, Im, Iff1, Iff2,
  Flags, ///< The six documented ones.
  Xy, R, Wz, Q,
  AfterEi, AfterLoadAIr, Halted,
  Ram,
  Ports, ///< The direction, the data and the low byte of the address.
  PortHighByte,
  TStates, AccessOrder, AccessTimes,
  Pins,   ///< All that is on the bus, refresh addresses included, in each T-state.
  Answer, ///< That the core gives one.
};
// clang-format on

inline constexpr std::size_t aspect_count = static_cast<std::size_t>(Aspect::Answer) + 1;

class Aspects {
public:
  constexpr Aspects() = default;

  constexpr Aspects(std::initializer_list<Aspect> members) {
    for (const Aspect member : members) {
      bits_ |= bit(member);
    }
  }

  static constexpr Aspects between(Aspect first, Aspect last) {
    return of_bits(2 * bit(last) - bit(first));
  }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has(Aspect aspect) const { return (bits_ & bit(aspect)) != 0; }
  constexpr bool meets(Aspects other) const { return (bits_ & other.bits_) != 0; }

  constexpr Aspects operator|(Aspects other) const { return of_bits(bits_ | other.bits_); }
  constexpr Aspects operator&(Aspects other) const { return of_bits(bits_ & other.bits_); }
  constexpr Aspects operator-(Aspects other) const { return of_bits(bits_ & ~other.bits_); }
  constexpr Aspects& operator|=(Aspects other) { return *this = *this | other; }
  constexpr Aspects& operator-=(Aspects other) { return *this = *this - other; }
  bool operator==(const Aspects&) const = default;

  /// One word each, as reports and files of known failures have them.
  std::vector<std::string> names() const;

private:
  static constexpr u64 bit(Aspect aspect) { return u64{1} << static_cast<unsigned>(aspect); }

  static constexpr Aspects of_bits(u64 bits) {
    Aspects set;
    set.bits_ = bits;
    return set;
  }

  u64 bits_ = 0;
};

inline constexpr Aspects every_aspect = Aspects::between(Aspect::A, Aspect::Answer);
inline constexpr Aspects plain_registers = Aspects::between(Aspect::A, Aspect::Iff2);
inline constexpr Aspects latches = Aspects::between(Aspect::AfterEi, Aspect::Halted);
inline constexpr Aspects port_aspects{Aspect::Ports, Aspect::PortHighByte};
inline constexpr Aspects trace_aspects = Aspects::between(Aspect::AccessOrder, Aspect::Pins);

/// All that can be read off a record of the pins.
inline constexpr Aspects bus_aspects = Aspects::between(Aspect::Ports, Aspect::Pins);

std::string_view name_of(Aspect aspect);

/// In either letter case.
std::optional<Aspect> aspect_named(std::string_view name);

/// Reads the values of `--ignore`. Throws `UsageError`.
Aspects parse_ignored(std::span<const std::string> lists);

} // namespace waka::suites
