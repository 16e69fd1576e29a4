// The board's ROM sockets. People name chips after them: pacman.6e, 6e.cpu, game_6e.bin.
#pragma once

#include "romset/catalogue.hpp"

#include <array>
#include <string_view>

namespace waka::romset {

/// The size of the program at 0000, and of the one at 8000.
inline constexpr std::size_t program_area = 0x4000;

struct Socket {
  std::string_view name;
  Region region;
  Piece piece;
  std::string_view upper_half; ///< On boards with 2 KB chips, the socket that holds the rest.
};

inline constexpr std::array<Socket, 9> main_sockets{{
    {"6e", Region::Program, {0x0000, 0x1000}, "6k"},
    {"6f", Region::Program, {0x1000, 0x1000}, "6m"},
    {"6h", Region::Program, {0x2000, 0x1000}, "6n"},
    {"6j", Region::Program, {0x3000, 0x1000}, "6p"},
    {"5e", Region::Graphics, {0x0000, 0x1000}, "5h"},
    {"5f", Region::Graphics, {0x1000, 0x1000}, "5j"},
    {"7f", Region::Palette, {0, 0x20}},
    {"4a", Region::Colours, {0, 0x100}},
    {"1m", Region::Waves, {0, 0x100}},
}};

inline constexpr std::array<Socket, 3> daughterboard_sockets{{
    {"u5", Region::Program, {0x8000, 0x0800}},
    {"u6", Region::Program, {0x9000, 0x1000}},
    {"u7", Region::Program, {0xB000, 0x1000}},
}};

/// The two sockets that stand for `socket` on a board with 2 KB chips.
std::array<Socket, 2> halves_of(const Socket& socket);

/// The last word of a lower-case file name, before any `.bin`, `.rom` or `.cpu`.
std::string_view label_in_name(std::string_view file_name);

/// The socket that a lower-case file name ends in, before any extension; or empty.
std::string_view socket_in_name(std::string_view file_name);

/// The socket that a chip fills; empty for the large chips of some bootlegs.
std::string_view socket_of(const Chip& chip, board::Wiring wiring);

} // namespace waka::romset
