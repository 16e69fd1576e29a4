// What happened on the bus, in three forms: machine cycles, pins, and port accesses.
#pragma once

#include "suites/recording_machine.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace waka::suites {

/// The pins in one T-state. A value that is absent is undefined.
struct Pins {
  std::optional<u16> address;
  std::optional<u8> data;
  std::array<char, 4> strobes{'-', '-', '-', '-'}; ///< "rwmi": RD, WR, MREQ and IORQ.
};

struct PortAccess {
  u16 port;
  u8 data;
  bool is_write;
};

/// One row for each T-state before `end`, as SingleStepTests draws them.
std::vector<Pins> pins_of(std::span<const Cycle> cycles, Tick end);

/// The way back. A fetch comes out as a read.
std::vector<Cycle> cycles_of(std::span<const Pins> rows);

std::vector<PortAccess> ports_of(std::span<const Cycle> cycles);

/// Fuse stamps a memory access with the end of its cycle, and a port access with its second
/// T-state.
constexpr Tick fuse_stamp_delay(CycleKind kind) {
  switch (kind) {
  case CycleKind::Read:
  case CycleKind::Write: return 3;
  case CycleKind::In:
  case CycleKind::Out: return 1;
  default: return 4;
  }
}

} // namespace waka::suites
