// Our core as a library, with the one fault that the variable FAULT names. CLAIMS and VERSION
// replace those fields.
#include "host/process.hpp"
#include "host/shared_library.hpp"

#include <waka/z80/registers.hpp>
#include <waka/z80_core.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <thread>

namespace {

using namespace waka;

std::string setting(const char* name, const std::string& otherwise) {
  const char* const value = std::getenv(name);
  return value ? value : otherwise;
}

const std::string fault = setting("FAULT", "");
const WakaZ80Bus* real_bus;
const WakaZ80Core* sound;
std::vector<u8> bytes_read; ///< In this step.
u8 mode_given;
bool unseen = false;

bool ran(u8 opcode) {
  return !bytes_read.empty() && bytes_read[0] == opcode;
}

bool ran_extended(u8 opcode) {
  return ran(0xED) && bytes_read[1] == opcode;
}

/// Returns whether it changed anything.
bool spoil_registers(const WakaZ80Registers& before, WakaZ80Registers& after) {
  constexpr unsigned xy = z80::flag::x | z80::flag::y;
  const unsigned a = high_byte(before.af);
  const auto change_flags = [&after](unsigned mask, unsigned flags) {
    after.af = static_cast<u16>((after.af & ~mask) | (flags & mask));
    after.q = low_byte(after.af);
  };
  if (fault == "no-half-carry" && ran(0x04)) {
    change_flags(z80::flag::h, 0);
  } else if (fault == "xy-from-result" && ran(0xB8)) {
    change_flags(xy, a - high_byte(before.bc));
  } else if (fault == "no-q" && ran(0x37)) {
    change_flags(xy, a);
  } else if (fault == "finished-flags" && ran_extended(0xB0)) {
    const unsigned leak = a + bytes_read[2];
    change_flags(xy, (leak & z80::flag::x) | ((leak & 2U) << 4U));
  } else if (fault == "r-top-bit" && after.r >= 0x80) {
    after.r &= 0x7FU;
  } else if (fault == "im-2-sets-1" && ran_extended(0x5E)) {
    after.im = 1;
  } else {
    return false;
  }
  return true;
}

/// INC B sets these off.
unsigned misbehave(unsigned t_states) {
  if (fault == "crash") {
    std::abort();
  } else if (fault == "exit") {
    std::_Exit(0);
  } else if (fault == "throw") {
    throw std::logic_error("no inc yet");
  } else if (fault == "hang") {
    std::this_thread::sleep_for(std::chrono::minutes(1));
  } else if (fault == "chatter") {
    std::puts("debugging");
  } else if (fault == "stray-write") {
    real_bus->write(0xABCD, 0x12, 0);
  } else if (fault == "late-write") {
    real_bus->write(0xABCD, 0x12, t_states);
  } else if (fault == "late-read") {
    real_bus->read(0xABCD, t_states);
  }
  return fault == "no-time" ? 0 : t_states;
}

void faulty_set(const WakaZ80Registers* registers) {
  WakaZ80Registers changed = *registers;
  mode_given = changed.im;
  changed.im = fault == "mode-2-as-1" && changed.im == 2 ? u8{1} : changed.im;
  sound->set(&changed);
}

void faulty_get(WakaZ80Registers* registers) {
  sound->get(registers);
  registers->im = fault == "mode-2-as-1" ? mode_given : registers->im;
}

unsigned faulty_step(unsigned lines, u8 vector) {
  WakaZ80Registers before{};
  WakaZ80Registers after{};
  bytes_read.clear();
  sound->get(&before);
  const unsigned t_states = sound->step(lines, vector);
  sound->get(&after);
  if (fault == "ei-at-once" && ran(0xFB) && lines == WAKA_Z80_INT) {
    // Setting the registers makes the core forget the EI. A NOP that nobody sees raises INT again.
    WakaZ80Registers earlier = after;
    earlier.pc = before.pc;
    earlier.r = before.r;
    sound->set(&earlier);
    unseen = true;
    sound->step(lines, vector);
    unseen = false;
  }
  if (spoil_registers(before, after)) {
    sound->set(&after);
  }
  if (fault == "short-repeat" && ran_extended(0xBB) && after.pc == before.pc) {
    return t_states - 5;
  }
  return ran(0x04) ? misbehave(t_states) : t_states;
}

} // namespace

const WakaZ80Core* waka_z80_core(const WakaZ80Bus* bus) {
  static WakaZ80Bus spy = *bus;
  real_bus = bus;
  spy.read = [](u16 address, unsigned time) {
    return unseen ? u8{0} : bytes_read.emplace_back(real_bus->read(address, time));
  };
  sound = reinterpret_cast<decltype(&waka_z80_core)>(
      host::find_in_library(WAKA_CORE_LIBRARY, "waka_z80_core"))(&spy);
  const auto number = [](const char* name, unsigned otherwise) {
    return static_cast<unsigned>(std::stoul(setting(name, std::to_string(otherwise))));
  };
  static const WakaZ80Core core{number("VERSION", sound->version), number("CLAIMS", sound->claims),
                                faulty_set, faulty_get, faulty_step};
  return &core;
}
