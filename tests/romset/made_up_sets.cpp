#include "made_up_sets.hpp"

#include "host/files.hpp"
#include "romset/contents.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>

namespace waka::romset::made_up {
namespace {

struct Row {
  std::string_view set;
  std::string_view file;
  std::string_view seed;
  std::size_t size;
  std::string_view place;
};

constexpr std::array rows{
    Row{"maze", "maze.6e", "a", 0x1000, "program 0000"},
    Row{"maze", "maze.6f", "b", 0x1000, "program 1000"},
    Row{"maze", "maze.6h", "c", 0x1000, "program 2000"},
    Row{"maze", "maze.6j", "d", 0x1000, "program 3000"},
    Row{"maze", "maze.5e", "tiles", 0x1000, "graphics 0000"},
    Row{"maze", "maze.5f", "sprites", 0x1000, "graphics 1000"},
    Row{"maze", "prom.7f", "palette", 0x20, "palette 0"},
    Row{"maze", "prom.4a", "colours", 0x100, "colours 0"},
    Row{"maze", "prom.1m", "waves", 0x100, "waves 0"},
    Row{"elder", "program.bin", "e", 0x4000, "program 0000"},
    Row{"elder", "graphics.bin", "f", 0x2000, "graphics 0000"},
    Row{"elder", "p1", "palette", 0x20, "palette 0"},
    Row{"elder", "p2", "colours", 0x100, "colours 0"},
    Row{"elder", "p3", "waves", 0x100, "waves 0"},
    Row{"fast", "fast.6f", "g", 0x1000, "program 1000"},
};

std::string chip_lines(std::string_view set) {
  std::string lines;
  for (const Row& row : rows) {
    if (row.set == set) {
      lines += fmt::format("chip {} {:08x} {} {}\n", row.file,
                           base::crc32_of(base::bytes_of(noise(row.seed, row.size))), row.size,
                           row.place);
    }
  }
  return lines;
}

} // namespace

std::string noise(std::string_view seed, std::size_t size) {
  std::mt19937 random(base::crc32_of(base::bytes_of(seed)));
  std::string bytes(size, '\0');
  std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
  return bytes;
}

std::string noise_with_checksum(u32 checksum, std::size_t size) {
  std::string bytes = noise(std::to_string(checksum), size - 4);
  u32 tail = ~checksum;
  for (int bit = 0; bit < 32; ++bit) { // Runs the CRC's shift register backwards.
    tail = (tail & 0x80000000) != 0 ? (tail ^ 0xEDB88320) << 1 | 1 : tail << 1;
  }
  tail ^= ~base::crc32_of(base::bytes_of(bytes));
  for (int shift = 0; shift < 32; shift += 8) {
    bytes += static_cast<char>(tail >> shift);
  }
  return bytes;
}

const Catalogue& catalogue() {
  static const Catalogue made("set maze elder plain The Maze\n" + chip_lines("maze") +
                              "set elder - plain The Elder\n" + chip_lines("elder") +
                              "set fast elder plain The Fast Maze\nswitches CC\nlike maze\n" +
                              chip_lines("fast") + "other sequel 12345678 The Sequel\n");
  return made;
}

Files chips_of(std::string_view set) {
  Files files;
  for (const Row& row : rows) {
    if (row.set == set || (set == "fast" && row.set == "maze" && row.file != "maze.6f")) {
      files.emplace(row.file, noise(row.seed, row.size));
    }
  }
  return files;
}

Files split_chips_of(std::string_view set) {
  Files files = chips_of(set);
  std::erase_if(files, [](const auto& file) { return file.first.starts_with("prom."); });
  return files;
}

Files merged_chips() {
  return chips_of("elder") + under("maze/", split_chips_of("maze")) +
         Files{{"fast/fast.6f", chips_of("fast").at("fast.6f")}};
}

board::Chips maze_chips() {
  const Files files = chips_of("maze");
  board::Chips chips;
  std::ranges::copy(files.at("maze.6e") + files.at("maze.6f") + files.at("maze.6h") +
                        files.at("maze.6j"),
                    chips.program.begin());
  std::ranges::copy(files.at("maze.5e"), chips.graphics.tiles.begin());
  std::ranges::copy(files.at("maze.5f"), chips.graphics.sprites.begin());
  std::ranges::copy(files.at("prom.7f"), chips.graphics.palette.begin());
  std::ranges::copy(files.at("prom.4a"), chips.graphics.colours.begin());
  std::ranges::copy(files.at("prom.1m"), chips.waveforms.begin());
  return chips;
}

Files stand_in_for(std::string_view name, bool exact) {
  Files files;
  for (const Chip& chip : Catalogue::standard().find(name)->chips) {
    files[chip.name] = noise_with_checksum(*chip.checksum + (exact ? 0 : 1), chip.size);
  }
  return files;
}

Files under(const std::string& prefix, const Files& files) {
  Files moved;
  for (const auto& [name, contents] : files) {
    moved[prefix + name] = contents;
  }
  return moved;
}

Files operator+(Files files, const Files& more) {
  for (const auto& [name, contents] : more) {
    files[name] = contents;
  }
  return files;
}

void Disk::write_all(const Files& files) const {
  for (const auto& [name, contents] : files) {
    write(name, contents);
  }
}

RomSet Disk::open(std::string_view relative, const std::string& set) const {
  return host::load_set({.rom = host::to_utf8(*this / relative), .set = set}, catalogue());
}

RomSet Disk::look_up(const std::string& name) const {
  return host::load_set({.rom = name, .folders = {path()}}, catalogue());
}

} // namespace waka::romset::made_up
