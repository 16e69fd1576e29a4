// Names for addresses, and the files in which assemblers and linkers list them.
#pragma once

#include "symbols/source_map.hpp"
#include "z80/types.hpp"

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace waka::symbols {

class Table {
public:
  /// A label, and how far past it an address lies.
  struct Place {
    std::string_view label;
    u16 offset;
  };

  /// Names an address. It is shown by the name that it was given last.
  void add_label(const std::string& name, u16 address);

  /// Names a number, which is never shown in place of an address.
  void add_constant(const std::string& name, u16 value);

  /// Names what may be either. Until `settle`, it is what it is likely to be.
  void add_unsettled(const std::string& name, u16 value, bool likely_label);

  /// Decides those by the program in `memory`.
  void settle(std::span<const u8, 0x10000> memory);

  void remove(std::string_view name);

  /// Adds all of `others`, whose names win.
  void merge(const Table& others);

  /// The value of a label or a constant.
  std::optional<u16> find(std::string_view name) const;

  /// Empty if the address has none.
  std::string_view label_at(u16 address) const;

  /// The last label at or before the address.
  std::optional<Place> place_of(u16 address) const;

  /// Every name, in alphabetical order.
  const std::map<std::string, u16, std::less<>>& values() const { return values_; }

  /// The labels by address. Of several at one address, the last is the one shown.
  const std::multimap<u16, std::string>& labels() const { return labels_; }

  /// Its lines, functions and variables. It is empty unless a symbol file had them.
  const SourceMap& source() const;
  const std::shared_ptr<const SourceMap>& shared_source() const { return source_; } ///< Or null.
  void add_source(const SourceMap& source);
  void set_source(SourceMap source);

private:
  std::shared_ptr<const SourceMap> source_; ///< Copies share it.
  std::map<std::string, u16, std::less<>> values_;
  std::multimap<u16, std::string> labels_;
  std::map<std::string, bool, std::less<>> unsettled_; ///< Whether each is a label for now.
};

bool is_all_capitals(std::string_view name);

/// A name for such an address is a label, unless its file says otherwise.
bool is_ram_or_port(u16 address);

using Remark = std::function<void(const std::string&)>;

/// Whether this is the .sym that SDCC's assembler leaves beside the linker's files.
bool is_unlinked_listing(std::string_view text);

/// Reads the symbol file of a common Z80 assembler or linker. `text` is decoded already; `file` is
/// for messages. Lines that are not understood get one `remark`, and are an `InputError` only if
/// there is nothing else.
Table parse_symbols(std::string_view text, std::string_view file, const Remark& remark = {});

} // namespace waka::symbols
