// The bytes that a patch's offsets count.
#pragma once

#include "base/bytes.hpp"
#include "romset/catalogue.hpp"
#include "romset/romset.hpp"

namespace waka::patch {

/// One chip, or several end to end, as they are dumped: scrambled or encrypted, if the set's are.
struct Layout {
  struct Dump {
    romset::Chip chip;
    base::Bytes bytes; ///< As it was loaded, or blank. This supplies what the board never reads.
  };

  std::vector<Dump> dumps;
  bool encrypted = false;

  base::Bytes bytes_of(const board::Chips& chips) const;

  /// `chips`, with these filled from what `bytes_of` gives.
  board::Chips with(board::Chips chips, std::span<const u8> bytes) const;

  /// Whether they hold every byte in which the two differ.
  bool spans(const board::Chips& before, const board::Chips& after) const;

  std::size_t size() const;
  Layout only(std::size_t index) const { return {{dumps.at(index)}, encrypted}; }
  Layout program_only() const;

  /// "pacman.6f", or "a.6e, a.6f and a.6h, end to end".
  std::string describe() const;
};

/// A known set's chips, with nothing loaded.
Layout layout_of(const romset::KnownSet& set);

/// One chip in each socket that the set's wiring has.
Layout board_layout(const romset::RomSet& set);

/// The set's own files, if it has any; and then the board's, since those may leave sockets empty.
std::vector<Layout> layouts_of(const romset::RomSet& set);

} // namespace waka::patch
