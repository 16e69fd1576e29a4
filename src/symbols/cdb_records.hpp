// The parts of SDCC's records that describe a name and its type.
#pragma once

#include "symbols/c_types.hpp"

#include <optional>
#include <string_view>

namespace waka::symbols {

/// `G$ball$0_0$0`, `Fmain$tick$0_0$0` or `Lmain.move$i$2_0$8`.
struct CdbName {
  char scope = 'G';  ///< Global, static in a File, or Local.
  std::string owner; ///< Nothing, a module, or a module and a function.
  std::string name;
  unsigned depth = 0;
  unsigned block = 0;

  /// The same in the record of its type and in that of its address.
  std::string key() const;
};

/// Such a name, then `({2}DG,SC:U),B,1,-4` or `({2}SI:S),R,0,0,[e,d]`.
struct CdbSymbol {
  CdbName name;
  Type type;
  char space = 0; ///< R is registers, B the stack and I a port. The rest are memory.
  int offset = 0; ///< On the stack.
  std::vector<std::string> registers{};
};

std::optional<CdbName> parse_cdb_name(std::string_view text);

/// Structs are looked for in `module`. One that is pointed to has no size yet.
std::optional<CdbSymbol> parse_cdb_symbol(std::string_view text, std::string_view module);

/// `({0}S:S$x$0_0$0({2}SI:S),Z,0,0)` for each member.
std::optional<std::vector<Member>> parse_cdb_members(std::string_view text,
                                                     std::string_view module);

} // namespace waka::symbols
