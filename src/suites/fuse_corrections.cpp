// Where Fuse contradicts SingleStepTests, we follow the latter. A value is corrected only if the
// file still has the wrong one, and the case must then pass like any other.
#include "suites/fuse.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::suites {
namespace {

enum class Corrected { F, Pc, Wz };

struct Correction {
  std::string_view name;
  Corrected what;
  u16 listed;
  u16 right;
  std::string_view reason;
};

constexpr std::string_view past_halt = "PC moves past a HALT";
constexpr std::string_view repeat_wz = "a repeat leaves PC + 1";
constexpr std::string_view repeat_flags = "a repeat changes the flags";
constexpr std::string_view leak_q = "X and Y depend on Q";
constexpr std::string_view leak_wz = "X and Y come from WZ";

constexpr auto corrections = std::to_array<Correction>({
    {"76", Corrected::Pc, 0x0000, 0x0001, past_halt},
    {"edb2_1", Corrected::Wz, 0x0A41, 0x0001, repeat_wz},
    {"edb3_1", Corrected::Wz, 0x02E1, 0x0001, repeat_wz},
    {"edba_1", Corrected::Wz, 0x069E, 0x0001, repeat_wz},
    {"edbb_1", Corrected::Wz, 0x033A, 0x0001, repeat_wz},
    {"edb2_1", Corrected::F, 0x0C, 0x00, repeat_flags},
    {"edb3_1", Corrected::F, 0x17, 0x03, repeat_flags},
    {"edb9_2", Corrected::F, 0xA7, 0xAF, repeat_flags},
    {"edbb_1", Corrected::F, 0x17, 0x03, repeat_flags},
    // Only the older edition has these.
    {"37_1", Corrected::F, 0xC5, 0xED, leak_q},
    {"3f", Corrected::F, 0x50, 0x58, leak_q},
    {"cb4e", Corrected::F, 0x18, 0x10, leak_wz},
    {"cb5e", Corrected::F, 0x38, 0x10, leak_wz},
    {"cb6e", Corrected::F, 0x30, 0x10, leak_wz},
    {"cb76", Corrected::F, 0x5C, 0x54, leak_wz},
});

/// Cases that list the operand of an untaken jump as a contention point, but not as a read.
constexpr auto unlisted_reads = std::to_array<std::string_view>(
    {"10",   "20_2", "28_1", "30_2", "38_1", // DJNZ and JR. The older edition adds JP and CALL:
     "c2_2", "c4_2", "ca_1", "cc_2", "d2_2", "d4_2", "da_2", "dc_2",
     "e2_2", "e4_2", "ea_2", "ec_2", "f2_2", "f4_2", "fa_2", "fc_2"});

std::string apply_correction(const Correction& correction, z80::Registers& registers) {
  if (correction.what == Corrected::F) {
    if (registers.f != correction.listed) {
      return {};
    }
    registers.f = low_byte(correction.right);
    return fmt::format("F is {:02X}, not {:02X}: {}", correction.right, correction.listed,
                       correction.reason);
  }
  const bool is_pc = correction.what == Corrected::Pc;
  u16& value = is_pc ? registers.pc : registers.wz;
  if (value != correction.listed) {
    return {};
  }
  value = correction.right;
  return fmt::format("{} is {:04X}, not {:04X}: {}", is_pc ? "PC" : "WZ", correction.right,
                     correction.listed, correction.reason);
}

/// Such a read shows as an MC that is followed by 3 T in which nothing is listed.
std::string add_unlisted_reads(FuseCase& test) {
  std::string addresses;
  std::vector<FuseEvent>& events = test.events;
  for (auto event = events.begin(); event != events.end(); ++event) {
    const auto next = std::next(event);
    const Tick end = next == events.end() ? test.final.t_states : next->time;
    const auto operand =
        std::ranges::find(test.initial.memory, event->address, &MemoryByte::address);
    if (event->type == "MC" && end == event->time + 3 &&
        (next == events.end() || next->is_contention()) && operand != test.initial.memory.end()) {
      addresses += fmt::format("{}{:04X}", addresses.empty() ? "" : " and ", operand->address);
      event = events.insert(next, {end, "MR", operand->address, operand->value});
    }
  }
  return addresses.empty() ? "" : fmt::format("the untaken jump still reads {}", addresses);
}

} // namespace

std::string correct_fuse_case(FuseCase& test) {
  std::string notes;
  const auto note = [&notes](const std::string& text) {
    notes += notes.empty() || text.empty() ? text : "; " + text;
  };
  for (const Correction& correction : corrections) {
    if (correction.name == test.name) {
      note(apply_correction(correction, test.final.registers));
    }
  }
  if (std::ranges::find(unlisted_reads, test.name) != unlisted_reads.end()) {
    note(add_unlisted_reads(test));
  }
  return notes;
}

} // namespace waka::suites
