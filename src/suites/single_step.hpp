// SingleStepTests/z80: JSON files of cases that each run one instruction, and give the state of the
// pins in every T-state.
#pragma once

#include "suites/document.hpp"
#include "suites/memory.hpp"
#include "suites/results.hpp"
#include "z80/registers.hpp"

#include <array>
#include <functional>
#include <optional>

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

struct SingleStepState {
  z80::Registers registers;
  bool after_ei = false;
  bool after_load_a_ir = false;
  std::vector<MemoryByte> ram;
};

struct SingleStepCase {
  std::string name;
  SingleStepState initial;
  SingleStepState final;
  std::vector<Pins> pins;
  std::vector<PortAccess> ports;
};

/// Calls `take` with each case in turn. Throws `InputError`, naming the file and the place.
void parse_single_step(const Document& json,
                       const std::function<void(const SingleStepCase&)>& take);

/// Parses a file, and runs the cases that `filter` takes.
FileResult run_single_step(const Document& json, const Filter& filter);

} // namespace waka::suites
