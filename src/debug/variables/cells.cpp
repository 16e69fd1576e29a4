#include "debug/variables/cells.hpp"

#include "board/address_map.hpp"
#include "video/sprite.hpp"

#include <fmt/format.h>

namespace waka::debug {
namespace {

std::optional<Drawn> sprite_at(const board::Machine& machine, unsigned sprite, unsigned x,
                               unsigned y) {
  const auto attributes = static_cast<u16>(board::sprite_attributes_start + 2 * sprite);
  const auto position = static_cast<u16>(board::sprite_positions_start + 2 * sprite);
  const u8 attribute = machine.peek(attributes);
  const unsigned colour = machine.peek(attributes + 1) % video::colour_count;
  const unsigned line =
      video::sprite_line_on(video::visible_lines - 1 - x, sprite, held_value(machine, position));
  const unsigned cell = y - video::line_buffer_start;
  const unsigned pixel = (cell + held_value(machine, position + 1)) % 256;
  const video::Graphics& graphics = machine.roms().graphics();
  if (line >= video::sprite_size || cell >= 256 || pixel >= video::sprite_size ||
      graphics.ink(colour, video::sprite_pens(graphics, attribute, line)[pixel]) == 0) {
    return std::nullopt;
  }
  constexpr int size = video::sprite_size;
  return Drawn{sprite,
               attribute / 4U,
               colour,
               static_cast<int>(x + line) + 1 - size,
               static_cast<int>(y) - static_cast<int>(pixel),
               size,
               {{"code", attributes},
                {"colour", static_cast<u16>(attributes + 1)},
                {"x", position},
                {"y", static_cast<u16>(position + 1)}}};
}

Drawn tile_at(const board::State& state, unsigned x, unsigned y) {
  constexpr unsigned size = video::tile_size;
  const unsigned offset = video::shown_tile_offset(y / size, (video::visible_lines - 1 - x) / size,
                                                   state.latched(board::LatchBit::Flip));
  return {std::nullopt,
          state.tile_ram[offset],
          state.colour_ram[offset] % video::colour_count,
          static_cast<int>(x - x % size),
          static_cast<int>(y - y % size),
          size,
          {{"code", static_cast<u16>(board::tile_ram_start + offset)},
           {"colour", static_cast<u16>(board::colour_ram_start + offset)}}};
}

} // namespace

std::string Drawn::title() const {
  return fmt::format("{}: code ${:02X}, colour ${:02X}",
                     sprite ? fmt::format("Sprite {}", *sprite)
                            : fmt::format("Tile ({}, {})", left / size, top / size),
                     code, colour);
}

std::vector<Drawn> drawn_at(const board::Machine& machine, unsigned x, unsigned y) {
  const bool eight = machine.state().sprites == 8;
  std::vector<Drawn> found;
  for (unsigned sprite = eight ? video::extra_front_sprite : video::first_sprite;
       sprite <= (eight ? video::extra_back_sprite : video::last_sprite); ++sprite) {
    if (auto drawn = sprite_at(machine, sprite, x, y)) {
      found.push_back(std::move(*drawn));
    }
  }
  found.push_back(tile_at(machine.state(), x, y));
  return found;
}

std::optional<u8> written_value(const board::State& state, u16 address) {
  if (!board::is_io(address)) {
    return std::nullopt;
  }
  const unsigned cell = board::canonical_write(address, true);
  if (cell < board::sound_start) {
    return state.latched(static_cast<board::LatchBit>(cell - board::io_start)) ? 1 : 0;
  }
  if (cell < board::sprite_positions_start) {
    return state.sound.registers[cell - board::sound_start];
  }
  const unsigned offset = cell - board::sprite_positions_start;
  return offset < state.sprite_positions.size() ? std::optional(state.sprite_positions[offset])
                                                : std::nullopt;
}

u8 held_value(const board::Machine& machine, u16 address) {
  return written_value(machine.state(), address).value_or(machine.peek(address));
}

} // namespace waka::debug
