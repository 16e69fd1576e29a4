#include "debug/registers.hpp"

#include "base/error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace waka::debug {
namespace {

using history::Register;

constexpr auto register_fields = std::to_array<RegisterField>({
    {"af", Register::Af},           {"bc", Register::Bc},
    {"de", Register::De},           {"hl", Register::Hl},
    {"ix", Register::Ix},           {"iy", Register::Iy},
    {"sp", Register::Sp},           {"pc", Register::Pc},
    {"af'", Register::AfAlt},       {"bc'", Register::BcAlt},
    {"de'", Register::DeAlt},       {"hl'", Register::HlAlt},
    {"wz", Register::Wz},           {"im", Register::InterruptMode, 0, 3},
    {"a", Register::Af, 8, 0xFF},   {"f", Register::Af, 0, 0xFF},
    {"b", Register::Bc, 8, 0xFF},   {"c", Register::Bc, 0, 0xFF},
    {"d", Register::De, 8, 0xFF},   {"e", Register::De, 0, 0xFF},
    {"h", Register::Hl, 8, 0xFF},   {"l", Register::Hl, 0, 0xFF},
    {"ixh", Register::Ix, 8, 0xFF}, {"ixl", Register::Ix, 0, 0xFF},
    {"iyh", Register::Iy, 8, 0xFF}, {"iyl", Register::Iy, 0, 0xFF},
    {"i", Register::Ir, 8, 0xFF},   {"r", Register::Ir, 0, 0xFF},
    {"iff1", Register::Iff1, 0, 1}, {"iff2", Register::Iff2, 0, 1},
    {"sf", Register::Af, 7, 1},     {"zf", Register::Af, 6, 1},
    {"yf", Register::Af, 5, 1},     {"hf", Register::Af, 4, 1},
    {"xf", Register::Af, 3, 1},     {"pf", Register::Af, 2, 1},
    {"nf", Register::Af, 1, 1},     {"cf", Register::Af, 0, 1},
});

} // namespace

u16 RegisterField::read(const z80::Registers& registers) const {
  return static_cast<u16>(history::read_register(registers, whole) >> shift & largest);
}

void RegisterField::write(history::Timeline& timeline, std::int64_t value) const {
  if (value < 0 || value > largest) {
    throw InputError(fmt::format("{} cannot hold {}", name, value));
  }
  const u16 old = history::read_register(timeline.state().cpu.registers, whole);
  timeline.set_register(whole, static_cast<u16>((old & ~(largest << shift)) | value << shift));
}

const RegisterField* find_register(std::string_view name) {
  const auto found = std::ranges::find(register_fields, name, &RegisterField::name);
  return found == register_fields.end() ? nullptr : &*found;
}

std::string flag_letters(u8 flags) {
  std::string letters = "SZYHXPNC";
  for (unsigned i = 0; i < letters.size(); ++i) {
    if ((flags << i & 0x80) == 0) {
      letters[i] = '.';
    }
  }
  return letters;
}

std::string register_line(const z80::Registers& r) {
  return fmt::format("af={:04X} bc={:04X} de={:04X} hl={:04X} ix={:04X} iy={:04X} sp={:04X}",
                     r.af(), r.bc, r.de, r.hl, r.ix, r.iy, r.sp);
}

} // namespace waka::debug
