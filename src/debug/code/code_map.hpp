#pragma once

#include "debug/code/code_log.hpp"
#include "debug/workspace.hpp"

namespace waka::debug {

/// Something that one place in the program does with an address.
struct Reference {
  enum class Kind : u8 { Call, Jump, Read, Write, Pointer, TableEntry };

  u16 from = 0;
  u16 to = 0;
  Kind kind = Kind::Call;
  u64 count = 0; ///< For a read or a write, how often the history has it.
};

/// "calls", "jumps", "reads", "writes", "points" or "lists".
std::string_view name_of(Reference::Kind kind);

/// What each byte of the program is. The user's marks count most, then what ran, then what was
/// read, and last what can be reached by following jumps and calls.
class CodeMap {
public:
  enum class Role : u8 { Unknown, Opcode, Operand, Data, Word, WordEnd };

  CodeMap(const board::Machine& machine, const CodeLog& log, const Workspace& workspace);

  Role role(u16 address) const { return roles_[lowest_mirror(*roms_, address)]; }

  /// Whether a call's arguments begin or end here.
  bool is_edge(u16 address) const { return edges_[lowest_mirror(*roms_, address)]; }

  /// Those that the known code makes by naming an address, and the jumps that the log saw.
  const std::vector<Reference>& references() const { return references_; }

  /// Those of them that reach an address through any mirror, in order of place.
  std::vector<Reference> references_to(u16 address) const;

private:
  class Builder;

  std::shared_ptr<const board::Roms> roms_;
  std::vector<Role> roles_ = std::vector<Role>(0x10000);
  board::AddressSet edges_;
  std::vector<Reference> references_;
};

/// Whether an access of this kind to `first` reaches the same cell as one to `second`.
bool same_cell(const board::Roms& roms, Reference::Kind kind, u16 first, u16 second);

} // namespace waka::debug
