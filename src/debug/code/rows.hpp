// The program as rows of code and data.
#pragma once

#include "debug/code/code_map.hpp"
#include "debug/listing.hpp"

namespace waka::debug {

struct Row : ListedInstruction {
  enum class Kind : u8 {
    Code,
    Unknown, ///< Shown as an instruction, though nothing says that it is one.
    Data,
  };

  Kind kind = Kind::Code;

  /// Where the next row begins. That is within this one if a label is.
  u16 following = 0;

  std::string_view label{};
  std::string_view comment{};
};

/// Divides memory into rows. PC, every label and comment and all known code begin one, whatever
/// lies before them. It refers to what it is given, so it lasts until that changes.
class Listing {
public:
  Listing(const board::Machine& machine, const Workspace& workspace, const CodeMap& map)
      : machine_(machine), workspace_(workspace), map_(map) {}

  Row row_at(u16 address) const;

  /// Where the row before the one at `address` begins.
  u16 row_before(u16 address) const;

private:
  bool is_pc(u16 address) const { return address == machine_.state().cpu.registers.pc; }
  bool begins_row(u16 address) const;
  unsigned room_at(u16 address, unsigned wanted) const;
  Row contents_at(u16 address) const;

  const board::Machine& machine_;
  const Workspace& workspace_;
  const CodeMap& map_;
};

/// `db` and `count` bytes.
ListedInstruction list_bytes(const board::Machine& machine, u16 address, unsigned count);

/// `dw` and a word, which is its target.
ListedInstruction list_word(const board::Machine& machine, const symbols::Table& symbols,
                            u16 address);

} // namespace waka::debug
