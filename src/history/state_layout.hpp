// The board as bytes, in the order that docs/formats.md gives. No layout here may ever change: a
// new field needs a new version of the files.
#pragma once

#include "board/machine.hpp"
#include "history/bytes.hpp"

namespace waka::history {

void write(Writer& out, const board::State& state);
void write(Writer& out, const video::Raster& raster);
void write(Writer& out, const board::Chips& chips);

// Each of these throws an `InputError` for values that the board cannot have.
board::State read_state(Reader& in);
video::Raster read_raster(Reader& in);
board::Chips read_chips(Reader& in);

/// CRC-32, as in zip and PNG.
u32 checksum_of(std::span<const u8> bytes);
u32 checksum_of(const board::State& state);
u32 checksum_of(const board::Chips& chips);

} // namespace waka::history
