#include "glimmer/cabinet.hpp"

#include "host/files.hpp"
#include "romset/romset.hpp"
#include "support/environment.hpp"
#include "symbols/table.hpp"

#include <stdexcept>

namespace waka::test::glimmer {
namespace {

std::shared_ptr<const board::Roms> bundled_roms() {
  static const auto roms = std::make_shared<const board::Roms>(romset::bundled_game().chips);
  return roms;
}

bool is_on_screen(Tile tile) {
  return tile.column >= 0 && tile.column < 28 && tile.row >= 0 && tile.row < 36;
}

unsigned video_offset(Tile tile) {
  return video::upright_tile_offset(static_cast<unsigned>(tile.column),
                                    static_cast<unsigned>(tile.row));
}

} // namespace

board::Controls stick(Direction direction) {
  using namespace board::control;
  return std::array{right, down, left, up}.at(direction);
}

Tile Tile::from_word(unsigned word) {
  return {0x3B - static_cast<int>(word >> 8), static_cast<int>(word & 0xFF) - 0x1E};
}

Tile Tile::towards(Direction direction, int steps) const {
  constexpr std::array<Tile, 4> vectors{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  return {column + steps * vectors.at(direction).column, row + steps * vectors.at(direction).row};
}

int squared_distance(Tile a, Tile b) {
  return (a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row);
}

u16 symbol(std::string_view name) {
  constexpr std::string_view file = "roms/glimmer/chips/glimmer.sym";
  static const auto symbols = symbols::parse_symbols(host::read_text_file(source_path(file)), file);
  const std::optional<u16> value = symbols.find(name);
  if (!value) {
    throw std::runtime_error("glimmer.sym has no " + std::string(name));
  }
  return *value;
}

Cabinet::Cabinet(board::Switches switches, board::Outputs outputs)
    : machine(bundled_roms(), outputs) {
  machine.set_switches(switches);
}

int Cabinet::byte(std::string_view label, int index) const {
  return machine.peek(static_cast<u16>(symbol(label) + index));
}

int Cabinet::word(std::string_view label, int index) const {
  return byte(label, 2 * index) + 256 * byte(label, 2 * index + 1);
}

Tile Cabinet::tile(std::string_view label, int index) const {
  return Tile::from_word(static_cast<unsigned>(word(label, index)));
}

int Cabinet::decimal(std::string_view label, int bcd_bytes) const {
  int value = 0;
  for (int i = bcd_bytes - 1; i >= 0; --i) {
    value = value * 100 + byte(label, i) / 16 * 10 + byte(label, i) % 16;
  }
  return value;
}

void Cabinet::set_byte(std::string_view label, int value, int index) {
  machine.poke(static_cast<u16>(symbol(label) + index), static_cast<u8>(value));
}

void Cabinet::set_word(std::string_view label, int value, int index) {
  set_byte(label, value % 256, 2 * index);
  set_byte(label, value / 256, 2 * index + 1);
}

int Cabinet::code_at(Tile tile) const {
  return is_on_screen(tile) ? machine.state().tile_ram.at(video_offset(tile)) : ' ';
}

int Cabinet::colour_at(Tile tile) const {
  return is_on_screen(tile) ? machine.state().colour_ram.at(video_offset(tile)) : 0;
}

int Cabinet::count_edible() const {
  int count = 0;
  for (int row = 2; row < 34; ++row) {
    for (int column = 0; column < 28; ++column) {
      count += is_edible({column, row}) ? 1 : 0;
    }
  }
  return count;
}

std::string Cabinet::text_in_row(int row) const {
  std::string text;
  for (int column = 0; column < 28; ++column) {
    const int code = code_at({column, row});
    text += code >= ' ' && code <= 'Z' ? static_cast<char>(code) : '~';
  }
  return text;
}

void Cabinet::run(int frames, board::Controls controls) {
  machine.set_controls(controls);
  for (int i = 0; i < frames; ++i) {
    machine.run_frame();
  }
  machine.set_controls(0);
}

void Cabinet::press(board::Controls controls) {
  run(3, controls);
  run(3);
}

int Cabinet::run_until(const std::function<bool()>& done, board::Controls controls) {
  for (int frames = 0; frames < 20'000; ++frames) {
    if (done()) {
      return frames;
    }
    run(1, controls);
  }
  throw std::runtime_error("Glimmer never reached the state that the test waits for");
}

int Cabinet::run_until(Step wanted) {
  return run_until([&] { return step() == wanted; });
}

void Cabinet::start_game(int level) {
  press(board::control::coin);
  run_until([&] { return mode() == Mode::Game; }, board::control::start1);
  set_byte("level", level - 1);
  run_until(Step::Playing);
}

void Cabinet::put_player(Tile tile) {
  set_word("player_position", (236 - 8 * tile.column) * 256 + 8 * tile.row - 12);
  set_word("player_tile", (0x3B - tile.column) * 256 + tile.row + 0x1E);
}

void Cabinet::disarm_hunters() {
  board::Chips chips = machine.roms().chips();
  chips.program.at(symbol("check_collisions")) = 0xB7;     // OR A: no carry, so no death.
  chips.program.at(symbol("check_collisions") + 1) = 0xC9; // RET
  board::Machine patched(chips, machine.outputs());
  patched.restore(machine.state());
  machine = patched;
}

} // namespace waka::test::glimmer
