#pragma once

#include "board/tripwire.hpp"
#include "history/timeline.hpp"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace waka::debug {

/// Which bytes of the program ROMs have run, and which were only read. It is gathered from the
/// history when it is wanted, and keeps what a discarded future or an earlier run has shown.
///
/// With a daughterboard, it is of the program as the decoder gives it.
class CodeLog {
public:
  /// A later use outranks an earlier one in this list.
  enum class Use : u8 { None, Read, Operand, Opcode };

  explicit CodeLog(const history::Timeline& timeline);

  /// Gathers one more stretch. Returns whether it has reached the timeline's present.
  bool go_on();

  /// How much of the history is still to be gathered, in T-states.
  Tick backlog();

  /// `None` for RAM, and for a byte that has been changed since.
  Use use_of(u16 address) const;

  /// Jumps through a register that were seen, as (to, from).
  const std::set<std::pair<u16, u16>>& computed_jumps() const { return computed_jumps_; }

  /// Forgets all, and gathers from `time` on.
  void clear(Tick time);

  /// Counts the changes.
  unsigned revision() const { return revision_; }

  /// How many frames it has had to take step by step: those in which something was new.
  u64 frames_stepped() const { return frames_stepped_; }

  /// The file that docs/formats.md specifies. It leaves out bytes that are patched.
  std::string to_text() const;

  /// Adds what such a file says of the pages that are still the same. Throws an `InputError`.
  void add_text(std::string_view text, std::string_view source);

private:
  struct Entry {
    Use use = Use::None;
    u8 byte = 0;
    std::optional<u16> reader{}; ///< The first instruction to read it.
  };

  void follow_timeline();
  void arm(const board::Machine& machine);
  std::optional<Tick> scout(history::Rerun& rerun, Tick limit);
  void note_step(const board::Step& step, const board::Machine& machine);
  void note(u16 address, u8 byte, Use use, std::optional<u16> reader = {});
  void note_checksum(u16 reader, u16 opcode);
  void set(u16 address, const Entry& entry);
  u16 lowest(u16 address) const;

  const history::Timeline& timeline_;
  std::size_t timeline_revision_;
  std::shared_ptr<const board::Roms> origin_;
  Tick gathered_until_ = 0;
  std::vector<Entry> entries_ = std::vector<Entry>(0x10000);
  std::set<std::pair<u16, u16>> computed_jumps_;

  /// The opcodes that each instruction has read. One that reads many is summing the ROM, which says
  /// nothing about what the bytes are.
  std::map<u16, std::set<u16>> opcodes_read_;

  // What would be new with these ROMs.
  std::shared_ptr<const board::Roms> armed_for_;
  board::AddressSet unknown_code_;
  board::Tripwire unknown_data_;

  unsigned revision_ = 0;
  u64 frames_stepped_ = 0;
};

/// The first addresses of the 16 KB areas of program ROM: one, or two if A15 is decoded.
std::vector<u16> rom_areas(const board::Roms& roms);

inline constexpr unsigned rom_area_size = 0x4000;

/// The lowest address that reads the same cell.
u16 lowest_mirror(const board::Roms& roms, u16 address);

} // namespace waka::debug
