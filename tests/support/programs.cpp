#include "support/programs.hpp"

#include "host/files.hpp"
#include "support/environment.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace waka::test {

void Random::fill(std::span<u8> bytes) {
  std::ranges::generate(bytes, [this] { return byte(); });
}

Code& Code::add(const Code& more) {
  std::ranges::copy(more.bytes_, std::back_inserter(bytes_));
  return *this;
}

Code& Code::store(unsigned address, unsigned value) {
  return add({0x3E, low_byte(value)}).add(0x32, address);
}

Code& Code::pad_to(unsigned address) {
  if (address < size()) {
    throw std::logic_error(fmt::format("the code is already past {:04X}", address));
  }
  bytes_.resize(address);
  return *this;
}

Code frame_paced_program() {
  Code code{0x31, 0xF0, 0x4F, 0xED, 0x56}; // LD SP,4FF0; IM 1
  code.add(0xC3, 0x0040);                  // JP 0040
  code.store(0x5000, 0).store(0x5000, 1).store(0x50C0, 0);
  code.add({0xFB, 0x76, 0xC9});  // EI; HALT; RET
  code.pad_to(0x38).add({0xC9}); // RET
  return code.pad_to(0x40);
}

board::Chips chips_with(const Code& code, board::Chips chips) {
  if (code.size() > chips.program.size()) {
    throw std::logic_error("the code does not fit in the ROMs");
  }
  std::ranges::copy(code.bytes(), chips.program.begin());
  return chips;
}

board::Chips random_chips(u32 seed, board::Wiring wiring) {
  Random random(seed);
  board::Chips chips{.wiring = wiring};
  random.fill(chips.program);
  random.fill(chips.graphics.tiles);
  random.fill(chips.graphics.sprites);
  random.fill(chips.graphics.palette);
  random.fill(chips.graphics.colours);
  random.fill(chips.waveforms);
  if (wiring != board::Wiring::Plain) {
    random.fill(chips.upper_program);
  }
  return chips;
}

board::Chips bundled_chips(std::string_view name) {
  const auto load = [&](std::string_view socket, std::span<u8> chip) {
    const auto path = source_path(fmt::format("roms/{0}/chips/{0}.{1}", name, socket));
    std::ranges::copy(host::read_file(path, chip.size()), chip.begin());
  };
  board::Chips chips;
  for (std::size_t i = 0; i < 4; ++i) {
    load(fmt::format("6{}", "efhj"[i]), std::span(chips.program).subspan(0x1000 * i, 0x1000));
  }
  load("5e", chips.graphics.tiles);
  load("5f", chips.graphics.sprites);
  load("7f", chips.graphics.palette);
  load("4a", chips.graphics.colours);
  load("1m", chips.waveforms);
  return chips;
}

} // namespace waka::test
