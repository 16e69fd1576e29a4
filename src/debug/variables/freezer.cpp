#include "debug/variables/freezer.hpp"

#include "board/address_map.hpp"

#include <fmt/format.h>

namespace waka::debug {

void Freezer::freeze(u16 address, u8 value) {
  if (!board::is_ram(address)) {
    throw InputError(fmt::format("${:04X} is not in RAM{}", address,
                                 board::on_shared_bus(address) ? "" : "; 'patch' changes the ROM"));
  }
  frozen_[board::fold_shared(address)] = value;
  session_.timeline().poke(address, value);
}

bool Freezer::thaw(u16 address) {
  return board::is_ram(address) && frozen_.erase(board::fold_shared(address)) > 0;
}

bool Freezer::holds(u16 address) const {
  return board::is_ram(address) && frozen_.contains(board::fold_shared(address));
}

void Freezer::after_step(const board::Step& step) {
  for (const board::BusCycle& cycle : step.cycles()) {
    if (cycle.kind == board::BusCycle::Kind::Write && holds(cycle.address)) {
      restore(cycle.address, frozen_.at(board::fold_shared(cycle.address)));
    }
  }
}

std::optional<board::Controls> Freezer::begin_frame(session::Session& /*session*/) {
  for (const auto& [address, value] : frozen_) {
    restore(address, value);
  }
  return std::nullopt;
}

void Freezer::restore(u16 address, u8 value) {
  if (!session_.timeline().has_future() && session_.machine().peek(address) != value) {
    session_.timeline().poke(address, value);
  }
}

} // namespace waka::debug
