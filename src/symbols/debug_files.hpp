// The symbol files that tell of source lines too. `parse_symbols` chooses among them.
#pragma once

#include "symbols/table.hpp"

namespace waka::symbols {

/// What SDCC's linker writes with --debug.
bool is_cdb(std::string_view text);
Table parse_cdb(std::string_view text, std::string_view file, const Remark& remark);

/// What sjasmplus writes with --sld, and roms/tools/pasmo_sld.py for pasmo.
bool is_sld(std::string_view text);
Table parse_sld(std::string_view text, std::string_view file, const Remark& remark);

/// The lines of a file that were not understood.
struct UnknownLines {
  std::size_t count = 0;
  std::string first; ///< As `FILE:LINE: 'TEXT'`.

  std::string passed_over() const;

  /// One remark for them all, if there are any.
  void report(const Remark& remark) const;
};

/// Gives each line that is not blank to `read`, which returns whether it is understood.
UnknownLines read_records(std::string_view text, std::string_view file,
                          const std::function<bool(std::string_view)>& read);

/// The addresses of C's statics, by name and then by module.
using Statics = std::map<std::string, std::map<std::string, u16>>;

/// Labels each `_name`, or `_module.name` where another static or a global has that name too.
void label_statics(const Statics& statics, Table& table);

bool is_symbol_name(std::string_view word);

} // namespace waka::symbols
