#include "roms.hpp"

#include "address_map.hpp"
#include "daughterboard.hpp"

#include <algorithm>

namespace waka::board {

Roms::Roms(const Chips& chips)
    : chips_(chips), graphics_(chips.graphics),
      images_(chips.wiring == Wiring::Daughterboard ? 2 : 1) {
  Image& plain = images_.front();
  plain.fill(needs_logic);
  std::ranges::copy(chips.program, plain.begin());
  std::ranges::copy(chips.wiring == Wiring::A15 ? chips.upper_program : chips.program,
                    &plain[0x8000]);
  if (chips.wiring != Wiring::Daughterboard) {
    return;
  }
  Image& decoded = images_.back();
  for (unsigned i = 0; i < plain.size(); ++i) {
    const auto address = static_cast<u16>(i);
    decoded[i] = on_shared_bus(address) ? needs_logic : daughterboard::decoded_byte(chips, address);
    if (daughterboard::trap_at(address)) {
      plain[i] |= needs_logic;
      decoded[i] |= needs_logic;
    }
  }
}

} // namespace waka::board
