#pragma once

#include "suites/test_case.hpp"

#include <filesystem>

struct WakaZ80Core;

namespace waka::suites {

struct CoreClaims {
  Aspects aspects;
  bool interrupts = false;
};

/// A core from a shared library, in this process, with 64 KB of RAM. A process can have only one.
class LoadedCore {
public:
  /// Throws `InputError`.
  explicit LoadedCore(const std::filesystem::path& library);
  LoadedCore(const LoadedCore&) = delete;
  LoadedCore& operator=(const LoadedCore&) = delete;

  Memory memory{};
  std::vector<Cycle> cycles;
  Tick now = 0;
  const CaseSetup* setup = nullptr; ///< For the ports. Without one, they read FF.

  const CoreClaims& claims() const { return claims_; }

  void set(const z80::Registers& registers);
  z80::Registers get() const;

  /// Adds to `cycles` and `now`. Throws `CoreTrouble` if no instruction could have done that.
  void step(bool int_active = false, bool nmi_falls = false, u8 vector = 0xFF);

private:
  u8 record(CycleKind kind, u16 address, u8 data, unsigned time);

  const WakaZ80Core* core_;
  CoreClaims claims_;
};

} // namespace waka::suites
