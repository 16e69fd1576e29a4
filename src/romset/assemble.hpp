#pragma once

#include "romset/match.hpp"
#include "romset/romset.hpp"

namespace waka::romset {

/// Puts the files of a complete match in their sockets. A flat binary gets the bundled game's
/// graphics and PROMs.
RomSet assemble(const Match& match);

/// Puts one file in its socket.
void insert_chip(board::Chips& chips, const Chip& chip, bool encrypted, const base::Bytes& file);

/// The reverse. Bytes of `file` that the board never reads stay as they are.
void extract_chip(board::Chips chips, const Chip& chip, bool encrypted, base::Bytes& file);

} // namespace waka::romset
