// What comes to a machine from outside. Its start and these decide all that it ever does.
#pragma once

#include "board/machine.hpp"

#include <limits>
#include <span>
#include <vector>

namespace waka::history {

inline constexpr Tick never = std::numeric_limits<Tick>::max();

/// The registers that can be edited. Replay files hold these numbers.
enum class Register : u8 {
  Af,
  Bc,
  De,
  Hl,
  Ix,
  Iy,
  Sp,
  Pc,
  Wz,
  AfAlt,
  BcAlt,
  DeAlt,
  HlAlt,
  Ir,
  InterruptMode,
  Iff1,
  Iff2,
};

u16 read_register(const z80::Registers& registers, Register which);

/// How the game in progress is being played. Replay files hold these numbers.
enum class Standing : u8 {
  Plain,
  Assisted,
  Clean, ///< In clean mode from its start.
};

/// A change, made between two steps.
struct Event {
  /// Replay files hold these numbers.
  enum class Kind : u8 {
    Controls,
    Switches, ///< Bits 0 to 7 are the DSW port, and bit 8 is the cocktail link.
    BusWaits,
    Reset,
    Poke,     ///< `target` is the address.
    Register, ///< `target` is the register. Setting PC also ends a HALT.
    Sprites,  ///< 6 or 8.
    Patch,    ///< `target` is the byte's offset in the chips, as `bytes_of` lays them out.
    Standing, ///< It does nothing to the machine.
  };

  Tick time = 0;
  Kind kind = Kind::Controls;
  u16 target = 0;
  u16 value = 0;

  /// Whether the fields are in range for the kind.
  bool valid() const;

  bool operator==(const Event&) const = default;
};

u16 pack_switches(board::Switches switches);
board::Switches unpack_switches(u16 bits);

/// When the first of `pending` is due, or `never`.
inline Tick next_time(std::span<const Event> pending) {
  return pending.empty() ? never : pending.front().time;
}

/// The patches, all at `time`, that turn one set of chips into another with the same wiring.
std::vector<Event> patches_between(const board::Chips& from, const board::Chips& to, Tick time);

/// Applies the events that the machine has reached, and returns how many they were.
std::size_t apply_due(std::span<const Event> pending, board::Machine& machine);

} // namespace waka::history
