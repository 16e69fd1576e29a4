#include "roms.hpp"

#include "address_map.hpp"
#include "daughterboard.hpp"
#include "polling_loop.hpp"
#include "z80/threaded/decode.hpp"

#include <algorithm>

namespace waka::board {
namespace {

namespace threaded = z80::threaded;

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

/// The first bytes that say all there is to know: neither prefixes nor jumps.
constexpr auto decided_by_first_byte = [] {
  std::array<bool, 0x100> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    const u8 opcode = low_byte(byte);
    table[byte] = threaded::decode(opcode, 0) == opcode && !is_jr(opcode) && !is_jp(opcode);
  }
  return table;
}();

void choose_handlers(Roms::Program& program) {
  static_assert(threaded::handler_number(threaded::Page::Main, 0xFF) == 0xFF);
  const Roms::Image& bytes = program.bytes;
  std::ranges::copy(bytes, program.handlers.begin());
  for (const unsigned area : rom_areas) {
    for (unsigned address = area; address < area + rom_area_size; ++address) {
      if (!decided_by_first_byte[bytes[address]]) {
        program.handlers[address] = closes_polling_loop(bytes, static_cast<u16>(address))
                                        ? threaded::counted
                                        : threaded::decode(bytes[address], bytes[address + 1]);
      }
    }
  }
}

/// An instruction that may touch such a block as it is fetched gets no handler.
void mark_block(Roms::Program& program, u16 start, Roms::Access access) {
  constexpr unsigned reach = threaded::longest_instruction - 1;
  program.blocks[start / 8] = access;
  std::fill_n(&program.handlers[start - reach], reach + 8, threaded::unhandled);
}

} // namespace

Roms::Roms(const Chips& chips)
    : chips_(chips), graphics_(chips.graphics),
      programs_(chips.wiring == Wiring::Daughterboard ? 2 : 1) {
  for (Program& program : programs_) {
    fill_bytes(program.bytes, chips, &program != &programs_.front());
    choose_handlers(program);
    for (unsigned block = 1; block < program.blocks.size(); ++block) { // The first is always ROM.
      const auto start = static_cast<u16>(8 * block);
      if (const Access access = access_at(start, chips.wiring); access != Access::Rom) {
        mark_block(program, start, access);
      }
    }
  }
}

} // namespace waka::board
