#include "roms.hpp"

#include "address_map.hpp"
#include "daughterboard.hpp"

namespace waka::board {

Roms::Roms(const Chips& chips) : chips_(chips), graphics_(chips.graphics) {
  const bool has_decoder = chips.wiring == Wiring::Daughterboard;
  for (unsigned i = 0; i < undecoded_.size(); ++i) {
    const auto address = static_cast<u16>(i);
    if (on_shared_bus(address)) {
      undecoded_[i] = decoded_[i] = needs_logic;
      continue;
    }
    const bool upper = chips.wiring == Wiring::A15 && address >= 0x8000;
    undecoded_[i] = decoded_[i] = (upper ? chips.upper_program : chips.program)[address & 0x3FFF];
    if (has_decoder) {
      decoded_[i] = daughterboard::decoded_byte(chips, address);
      if (daughterboard::trap_at(address)) {
        undecoded_[i] |= needs_logic;
        decoded_[i] |= needs_logic;
      }
    }
  }
}

} // namespace waka::board
