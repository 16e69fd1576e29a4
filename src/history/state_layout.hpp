// The board as bytes, in the order that docs/formats.md gives. A version's layouts may never
// change: a new field belongs to a new version.
#pragma once

#include "board/machine.hpp"
#include "history/bytes.hpp"
#include "history/version.hpp"

namespace waka::history {

void write(Writer& out, const board::State& state, Version version = Version::Newest);
void write(Writer& out, const video::Raster& raster);

/// The wiring, and then every socket. It is the same in every version.
base::Bytes bytes_of(const board::Chips& chips);
inline constexpr std::size_t chips_size = 41'505;

// Each of these throws an `InputError` for values that the board cannot have.
board::State read_state(Reader& in, Version version);
video::Raster read_raster(Reader& in, Version version);
board::Chips read_chips(Reader& in);

/// A replay's checksum: the CRC-32 of the state in that version's layout.
u32 checksum_of(const board::State& state, Version version);

/// What ties a file to its set. It is the CRC-32 of the chips in the first version's layout,
/// whatever later versions add.
u32 identity_of(const board::Chips& chips);

} // namespace waka::history
