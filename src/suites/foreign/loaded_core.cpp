#include "suites/foreign/loaded_core.hpp"

#include "base/error.hpp"
#include "host/files.hpp"
#include "host/process.hpp"
#include "host/shared_library.hpp"
#include "suites/tested_core.hpp"
#include "suites/z80_core.h"

#include <fmt/core.h>

namespace waka::suites {
namespace {

// The longest Fuse case makes a few thousand, and only a chain of prefixes passes 23 T.
constexpr std::size_t most_recorded_cycles = 100'000;
constexpr unsigned longest_step = 10'000;

/// The callbacks take no context, which keeps adapters short.
LoadedCore* loaded_core = nullptr;

CoreClaims claims_of(unsigned flags) {
  CoreClaims claims{plain_registers |
                        Aspects{Aspect::Flags, Aspect::Xy, Aspect::R, Aspect::Ram, Aspect::Ports},
                    (flags & WAKA_Z80_INTERRUPTS) != 0};
  for (const auto& [flag, aspects] : std::to_array<std::pair<unsigned, Aspects>>({
           {WAKA_Z80_WZ, {Aspect::Wz}},
           {WAKA_Z80_Q, {Aspect::Q}},
           {WAKA_Z80_T_STATES, {Aspect::TStates}},
           {WAKA_Z80_ACCESS_ORDER, {Aspect::PortHighByte, Aspect::AccessOrder}},
           {WAKA_Z80_ACCESS_TIMES, bus_aspects - Aspects{Aspect::Pins}},
           {WAKA_Z80_REFRESH, bus_aspects},
       })) {
    if ((flags & flag) != 0) {
      claims.aspects |= aspects;
    }
  }
  return claims;
}

void copy_same_names(const auto& from, auto& to) {
  to.bc = from.bc, to.de = from.de, to.hl = from.hl, to.ix = from.ix, to.iy = from.iy;
  to.af_alt = from.af_alt, to.bc_alt = from.bc_alt, to.de_alt = from.de_alt;
  to.hl_alt = from.hl_alt, to.sp = from.sp, to.pc = from.pc, to.wz = from.wz;
  to.i = from.i, to.r = from.r, to.q = from.q, to.iff1 = from.iff1, to.iff2 = from.iff2;
}

} // namespace

LoadedCore::LoadedCore(const std::filesystem::path& library) {
  static constexpr WakaZ80Bus bus{
      [](u16 address, unsigned time) {
        return loaded_core->record(CycleKind::Read, address, loaded_core->memory[address], time);
      },
      [](u16 address, u8 data, unsigned time) {
        loaded_core->memory[address] = loaded_core->record(CycleKind::Write, address, data, time);
      },
      [](u16 port, unsigned time) {
        const CaseSetup* const script = loaded_core->setup;
        const u8 data = script ? script->port_input(ports_of(loaded_core->cycles).size()) : 0xFF;
        return loaded_core->record(CycleKind::In, port, data, time);
      },
      [](u16 port, u8 data, unsigned time) {
        loaded_core->record(CycleKind::Out, port, data, time);
      },
      [](u16 address) {
        if (std::vector<Cycle>& made = loaded_core->cycles;
            !made.empty() && made.back().kind == CycleKind::Read) {
          made.back().kind = CycleKind::Fetch;
          made.back().refresh = address;
        }
      }};
  loaded_core = this;
  core_ = reinterpret_cast<decltype(&waka_z80_core)>(
      host::find_in_library(library, "waka_z80_core"))(&bus);
  const auto refuse = [&library](std::string_view cause) {
    throw InputError(fmt::format("{}: {}", host::to_utf8(library), cause));
  };
  if (!core_) {
    refuse("waka_z80_core returned no core");
  }
  if (core_->version != WAKA_Z80_VERSION) {
    refuse(fmt::format("its core has version {}, and this waka knows version {} of z80_core.h",
                       core_->version, WAKA_Z80_VERSION));
  }
  if (!core_->set || !core_->get || !core_->step) {
    refuse("its core lacks set, get or step");
  }
  claims_ = claims_of(core_->claims);
}

void LoadedCore::set(const z80::Registers& registers) {
  WakaZ80Registers theirs{.af = registers.af(), .im = registers.interrupt_mode};
  copy_same_names(registers, theirs);
  core_->set(&theirs);
}

z80::Registers LoadedCore::get() const {
  WakaZ80Registers theirs{};
  core_->get(&theirs);
  z80::Registers registers{.interrupt_mode = theirs.im};
  registers.set_af(theirs.af);
  copy_same_names(theirs, registers);
  return registers;
}

void LoadedCore::step(bool int_active, bool nmi_falls, u8 vector) {
  const unsigned length =
      core_->step((int_active ? WAKA_Z80_INT : 0) | (nmi_falls ? WAKA_Z80_NMI : 0), vector);
  if (cycles.size() >= most_recorded_cycles) {
    throw CoreTrouble(CoreTrouble::Cause::Nonsense,
                      fmt::format("made {} accesses or more", most_recorded_cycles));
  }
  if (!claims_.aspects.has(Aspect::TStates)) {
    now += 4; // The least that it can have taken, so that a limit on time still ends a run.
  } else if (length == 0 || length > longest_step) {
    throw CoreTrouble(CoreTrouble::Cause::Nonsense,
                      fmt::format("says that a step took {} T-states", length));
  } else {
    now += length;
  }
}

u8 LoadedCore::record(CycleKind kind, u16 address, u8 data, unsigned time) {
  if (cycles.size() < most_recorded_cycles) {
    cycles.push_back({now + time, kind, address, data});
  }
  return data;
}

} // namespace waka::suites
