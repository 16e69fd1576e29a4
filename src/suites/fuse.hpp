// The Z80 tests of the Fuse emulator: tests.in sets each case up, and tests.expected gives its
// timed events and final state. The edition of 1,356 cases has MEMPTR; that of 1,335 does not.
#pragma once

#include "suites/test_case.hpp"
#include "suites/vector_text.hpp"

namespace waka::suites {

struct FuseEvent {
  Tick time;
  std::string type; ///< MR, MW, PR or PW; or MC or PC, where a ZX Spectrum could add a delay.
  u16 address;
  u8 data = 0;

  bool is_contention() const { return type.ends_with('C'); }
};

struct FuseState {
  z80::Registers registers;
  Tick t_states = 0;              ///< At the start, the least to run. At the end, how many ran.
  std::vector<MemoryByte> memory; ///< At the end, only what has changed.
};

struct FuseCase {
  std::string name;
  bool has_memptr = true;
  FuseState initial;
  FuseState final;
  std::vector<FuseEvent> events;
};

/// Throws `InputError`, naming the file and the line.
std::vector<FuseCase> parse_fuse(const VectorText& input, const VectorText& expected);

/// Replaces the expected values that are known to be wrong, and says what it did, if anything.
std::string correct_fuse_case(FuseCase& test);

/// Parses a pair of files, and corrects the cases.
std::vector<TestCase> read_fuse_cases(const VectorText& input, const VectorText& expected);

} // namespace waka::suites
