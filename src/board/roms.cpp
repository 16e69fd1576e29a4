#include "roms.hpp"

#include "address_map.hpp"
#include "daughterboard.hpp"
#include "polling_loop.hpp"
#include "z80/threaded/decode.hpp"

#include <algorithm>

namespace waka::board {
namespace {

constexpr unsigned rom_area_size = 0x4000;
constexpr std::array<unsigned, 2> rom_areas{0x0000, 0x8000};

Roms::Access access_at(u16 address, Wiring wiring) {
  if (on_shared_bus(address)) {
    return Roms::Access::SharedBus;
  }
  const auto trap =
      wiring == Wiring::Daughterboard ? daughterboard::trap_at(address) : std::nullopt;
  if (!trap) {
    return Roms::Access::Rom;
  }
  return *trap ? Roms::Access::DecoderOn : Roms::Access::DecoderOff;
}

void fill_bytes(Roms::Image& bytes, const Chips& chips, bool decoder_on) {
  std::ranges::copy(chips.program, bytes.begin());
  std::ranges::copy(chips.wiring == Wiring::A15 ? chips.upper_program : chips.program,
                    &bytes[rom_areas[1]]);
  if (!decoder_on) {
    return;
  }
  for (const unsigned area : rom_areas) {
    for (unsigned address = area; address < area + rom_area_size; ++address) {
      bytes[address] = daughterboard::decoded_byte(chips, static_cast<u16>(address));
    }
  }
}

/// An instruction that may touch the shared bus or a trap as it is fetched gets no handler.
void choose_handlers(Roms::Program& program) {
  namespace threaded = z80::threaded;
  program.handlers.fill(threaded::unhandled);
  for (const unsigned area : rom_areas) {
    for (auto address = static_cast<u16>(area); address < area + rom_area_size; ++address) {
      const auto last = static_cast<u16>(address + threaded::longest_instruction - 1);
      if (program.access(address) == Roms::Access::Rom &&
          program.access(last) == Roms::Access::Rom) {
        program.handlers[address] =
            closes_polling_loop(program.bytes, address)
                ? threaded::counted
                : threaded::decode(program.bytes[address], program.bytes[address + 1]);
      }
    }
  }
}

} // namespace

Roms::Roms(const Chips& chips)
    : chips_(chips), graphics_(chips.graphics),
      programs_(chips.wiring == Wiring::Daughterboard ? 2 : 1) {
  for (Program& program : programs_) {
    fill_bytes(program.bytes, chips, &program != &programs_.front());
    for (unsigned block = 0; block < program.blocks.size(); ++block) {
      program.blocks[block] = access_at(static_cast<u16>(8 * block), chips.wiring);
    }
    choose_handlers(program);
  }
}

} // namespace waka::board
