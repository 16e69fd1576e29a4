// Names for addresses, and the files in which assemblers and linkers list them.
#pragma once

#include "z80/types.hpp"

#include <map>
#include <optional>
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

private:
  std::map<std::string, u16, std::less<>> values_;
  std::multimap<u16, std::string> labels_;
};

/// Reads the symbol file of pasmo or sjasmplus, or SDCC's .noi or .map. `text` is decoded already;
/// `file` is for the message of the `InputError`.
Table parse_symbols(std::string_view text, std::string_view file);

} // namespace waka::symbols
