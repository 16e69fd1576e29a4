#include "debug/viewers.hpp"

namespace waka::debug {
namespace {

/// `ink_at` is given a cell's column and row, and a line and a pixel in it as the beam counts them.
base::Image mosaic(const video::Graphics& graphics, unsigned columns, unsigned rows, unsigned size,
                   const auto& ink_at) {
  base::Image image{columns * size, rows * size};
  image.pixels.reserve(std::size_t{image.width} * image.height);
  for (unsigned y = 0; y < image.height; ++y) {
    for (unsigned x = 0; x < image.width; ++x) {
      const video::Ink ink = ink_at(x / size, y / size, size - 1 - x % size, y % size);
      image.pixels.push_back(graphics.palette()[ink]);
    }
  }
  return image;
}

} // namespace

base::Image tile_sheet(const video::Graphics& graphics, unsigned colour) {
  return mosaic(graphics, tiles_across, video::tile_count / tiles_across, video::tile_size,
                [&](unsigned column, unsigned row, unsigned line, unsigned pixel) {
                  const u8 code = low_byte(row * tiles_across + column);
                  return graphics.tile_line(code, colour, line)[pixel];
                });
}

base::Image sprite_sheet(const video::Graphics& graphics, unsigned colour) {
  return mosaic(graphics, sprites_across, video::sprite_count / sprites_across, video::sprite_size,
                [&](unsigned column, unsigned row, unsigned line, unsigned pixel) {
                  const auto pens = graphics.sprite_line(row * sprites_across + column, line);
                  return graphics.ink(colour, pens[pixel]);
                });
}

base::Image tile_map(const board::Machine& machine) {
  const video::Graphics& graphics = machine.roms().graphics();
  const board::State& state = machine.state();
  return mosaic(
      graphics, video::upright_width / video::tile_size, video::upright_height / video::tile_size,
      video::tile_size, [&](unsigned column, unsigned row, unsigned line, unsigned pixel) {
        const unsigned offset = video::upright_tile_offset(column, row);
        return graphics.tile_line(state.tile_ram[offset], state.colour_ram[offset], line)[pixel];
      });
}

std::vector<float> voice_levels(const board::Machine& machine, unsigned voice, std::size_t count) {
  constexpr unsigned samples_per_waveform = 32;
  constexpr unsigned fraction_bits = 15;
  const audio::Wsg& sound = machine.state().sound;
  audio::Voice playing = sound.voice(voice);
  const auto waveform =
      std::span(machine.roms().chips().waveforms).subspan(playing.waveform * samples_per_waveform);
  std::vector<float> levels(count);
  for (float& level : levels) {
    playing.phase += playing.frequency;
    const unsigned sample =
        waveform[(playing.phase >> fraction_bits) % samples_per_waveform] & 0x0FU;
    level = static_cast<float>(sound.enabled ? sample * playing.volume : 0);
  }
  return levels;
}

} // namespace waka::debug
