// Plays the start of a game, and prints checksums of the pictures, the sound and the RAM.
// They are the same on every host.
//
//     machine_checksums roms/glimmer/chips/glimmer
#include <waka/board/machine.hpp>

#include <cstdint>
#include <cstdio>
#include <fstream>
#include <span>
#include <stdexcept>
#include <string>

namespace {

namespace board = waka::board;
namespace video = waka::video;

constexpr unsigned frames_to_play = 600;

/// FNV-1a, over whole values, so that the host's byte order does not matter.
struct Checksum {
  std::uint32_t value = 0x811C9DC5;

  void add(std::uint32_t next) { value = (value ^ next) * 0x01000193; }
};

void read_chip(const std::string& path, std::span<std::uint8_t> chip) {
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(chip.data()), std::ssize(chip))) {
    throw std::runtime_error("cannot read " + std::to_string(chip.size()) + " bytes of " + path);
  }
}

/// Each file is named after its socket.
board::Chips read_chips(const std::string& stem) {
  board::Chips chips;
  std::span<std::uint8_t> program = chips.program;
  for (const char* socket : {".6e", ".6f", ".6h", ".6j"}) {
    read_chip(stem + socket, program.first(0x1000));
    program = program.subspan(0x1000);
  }
  read_chip(stem + ".5e", chips.graphics.tiles);
  read_chip(stem + ".5f", chips.graphics.sprites);
  read_chip(stem + ".7f", chips.graphics.palette);
  read_chip(stem + ".4a", chips.graphics.colours);
  read_chip(stem + ".1m", chips.waveforms);
  return chips;
}

board::Controls controls_in(unsigned frame) {
  if (frame < 20) {
    return frame < 10 ? 0 : board::control::coin;
  }
  if (frame < 40) {
    return frame < 30 ? 0 : board::control::start1;
  }
  return frame < 300 ? board::control::left : board::control::up;
}

void play(board::Machine& machine) {
  Checksum pictures;
  Checksum sound;
  for (unsigned frame = 1; frame <= frames_to_play; ++frame) {
    machine.set_controls(controls_in(frame));
    machine.run_frame();
    for (const video::Ink ink : machine.picture()) {
      pictures.add(machine.roms().graphics().palette()[ink]);
    }
    for (const waka::audio::Sample sample : machine.take_sound()) {
      sound.add(sample);
    }
  }

  Checksum ram;
  for (std::uint16_t address = 0x4000; address < 0x5000; ++address) {
    ram.add(machine.peek(address));
  }
  std::printf("t_states %llu\npictures %08x\nsound    %08x\nram      %08x\n",
              static_cast<unsigned long long>(machine.state().now()), pictures.value, sound.value,
              ram.value);
}

} // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: machine_checksums STEM, to read STEM.6e, STEM.6f and so on\n", stderr);
    return 2;
  }
  try {
    board::Machine machine(read_chips(argv[1]));
    play(machine);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
