// Uses every name that the first release's manual promises, and prints what comes of it. It was
// compiled against that release, so a change to the headers must leave it as it is.
#include <waka/board/machine.hpp>
#include <waka/z80/cpu.hpp>
#include <waka/z80/disassembler.hpp>

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

namespace {

using namespace waka;

void show(const char* name, auto... values) {
  std::cout << name;
  ((std::cout << ' ' << +values), ...);
  std::cout << '\n';
}

u32 hash(const auto& values) {
  u32 sum = 0;
  for (const auto value : values) {
    sum = sum * 31 + static_cast<u32>(value);
  }
  return sum;
}

/// Sounds a note, and then copies IN0 and DSW to the first tile of the maze and its colour.
board::Chips make_chips() {
  board::Chips chips{.wiring = board::Wiring::Plain};
  const std::vector<u8> program{
      0x3E, 0x0F, 0x32, 0x01, 0x50,       // ld a,15; ld (sound enable),a
      0x32, 0x52, 0x50, 0x32, 0x55, 0x50, // ld (frequency),a; ld (volume),a
      0x3A, 0x00, 0x50, 0x32, 0x40, 0x40, // loop: ld a,(IN0); ld ($4040),a
      0x3A, 0x80, 0x50, 0x32, 0x40, 0x44, // ld a,(DSW); ld ($4440),a
      0x32, 0xC0, 0x50, 0x18, 0xEF,       // ld (watchdog),a; jr loop
  };
  std::ranges::copy(program, chips.program.begin());
  u32 seed = 1;
  const auto noise = [&] { return static_cast<u8>((seed = seed * 69069 + 1) >> 24U); };
  video::GraphicsChips& graphics = chips.graphics;
  audio::Waveforms& waveforms = chips.waveforms;
  std::ranges::generate(graphics.tiles, noise);
  std::ranges::generate(graphics.sprites, noise);
  std::ranges::generate(graphics.palette, noise);
  std::ranges::generate(graphics.colours, noise);
  std::ranges::generate(waveforms, noise);
  return chips;
}

void use_outputs(board::Machine& machine) {
  const video::Graphics& graphics = machine.roms().graphics();
  const video::Palette& palette = graphics.palette();
  const video::Picture& picture = machine.picture();
  std::array<std::uint32_t, video::upright_width * video::upright_height> rgb{};
  video::to_upright_rgb(picture, palette, rgb);
  show("picture", hash(rgb), video::upright_ink(picture, 220, 20));
  const video::Beam beam = video::beam_at(10'000);
  show("beam", beam.line, beam.pixel, video::upright_tile_offset(27, 2));

  const std::span<const audio::Sample> sound = machine.take_sound();
  show("sound", sound.size(), hash(sound), audio::sample_rate, audio::loudest_sample);
  const audio::Voice voice = machine.state().sound.voice(0);
  show("voice", voice.phase, voice.frequency, voice.waveform, voice.volume);
}

void use_machine() {
  const board::Chips chips = make_chips();
  board::Machine machine(chips);
  const board::Controls controls = board::control::coin | board::control::left;
  machine.set_controls(controls);
  machine.set_switches({.dsw = 0xC5, .cocktail = false});
  machine.run_frame();
  use_outputs(machine);
  show("ports", machine.peek(0x4040), machine.peek(0x4440));

  board::AddressSet stops;
  stops.set(0x11);
  show("stopped", machine.run_until(machine.state().now() + 1000, stops));
  const board::Step step = machine.step();
  for (const board::BusCycle& cycle : step.cycles()) {
    show("cycle", cycle.start, cycle.address, cycle.data, cycle.waits);
  }

  const board::State state = machine.state();
  const video::Raster raster = machine.raster();
  board::Machine copy = machine;
  copy.poke(0x4C00, 7);
  copy.set_bus_waits(false);
  copy.run_until(3 * video::t_states_per_frame + 5);
  show("copy", copy.state().now(), copy.peek(0x4C00), machine.peek(0x4C00));
  copy.restore(state);
  copy.restore(state, raster);
  show("restored", state.valid(), copy.state() == state, copy.picture() == machine.picture());

  board::Machine silent(chips, board::no_outputs);
  board::Machine shared(std::make_shared<const board::Roms>(chips),
                        board::Outputs{.picture = true, .sound = false});
  shared.set_shortcuts(
      board::Shortcuts{.idle_loops = false, .whole_lines = false, .whole_rounds = false});
  silent.run_frame();
  shared.run_frame();
  show("same", silent.state() == shared.state(), shared.roms().chips() == chips);
}

/// Has every function of a bus. Memory holds EI and NOP by turns, and the vector is RST 38.
struct Bus {
  bool nmi = false;

  static z80::Reply fetch(Tick /*start*/, u16 address, u16 /*refresh*/) {
    return {address % 2 == 0 ? u8{0xFB} : u8{0}, 1};
  }
  static z80::Reply read(Tick /*start*/, u16 /*address*/) { return {0}; }
  static z80::Reply in(Tick /*start*/, u16 /*port*/) { return {0}; }
  static unsigned out(Tick /*start*/, u16 /*port*/, u8 /*data*/) { return 0; }
  static unsigned write(Tick start, u16 address, u8 data) {
    show("write", start, address, data);
    return 0;
  }
  static bool interrupt(Tick sample) { return sample >= 40 && sample < 55; }
  static z80::Reply acknowledge(Tick /*start*/, u16 /*address*/, u16 /*refresh*/) { return {0xFF}; }
  static Tick no_interrupt_before(Tick now) { return std::max<Tick>(now, 40); }
  bool take_nmi(Tick /*sample*/) { return std::exchange(nmi, false); }
};

void use_cpu() {
  Bus bus;
  z80::Cpu cpu;
  z80::run_until(cpu, bus, 100);
  bus.nmi = true;
  z80::step(cpu, bus);
  z80::run_until(cpu, bus, 1000, [](const z80::Registers& at) { return at.pc == 0x6A; });
  z80::Registers& registers = cpu.registers;
  show("cpu", cpu.now, registers.pc, registers.sp);
  registers.reset();
  show("reset", registers.pc);

  const z80::Instruction call = z80::disassemble(std::vector<u8>{0xC4, 0x34, 0x12}, 0x100,
                                                 [](u16, z80::WordUse) { return "there"; });
  show(call.text.c_str(), call.length, call.t_states, call.flow == z80::Flow::Call,
       call.target.value_or(0));
}

} // namespace

int main() {
  use_machine();
  use_cpu();
}
