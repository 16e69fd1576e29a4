#include "debug/variables/freezer.hpp"

#include "board/address_map.hpp"
#include "history/stride.hpp"

#include <fmt/format.h>

namespace waka::debug {

void Freezer::freeze(u16 address, u8 value) {
  if (!board::is_ram(address)) {
    throw InputError(fmt::format("${:04X} is not in RAM{}", address,
                                 board::on_shared_bus(address) ? "" : "; 'patch' changes the ROM"));
  }
  frozen_[board::fold_shared(address)] = {value, session_.timeline().now()};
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
      restore(cycle.address, frozen_.at(board::fold_shared(cycle.address)).value);
    }
  }
}

void Freezer::run_until(Tick deadline) {
  history::Timeline& timeline = session_.timeline();
  if (frozen_.empty()) {
    timeline.run_until(deadline);
  }
  while (timeline.now() < deadline) {
    history::stride(timeline, deadline);
    for (const auto& [address, hold] : frozen_) {
      if (hold.since <= timeline.now()) {
        restore(address, hold.value);
      }
    }
  }
}

bool Freezer::decides(const history::Event& event) const {
  return event.kind == history::Event::Kind::Poke && holds(event.target) &&
         frozen_.at(board::fold_shared(event.target)).since < event.time;
}

std::optional<board::Controls> Freezer::begin_frame(session::Session& session) {
  for (auto& [address, hold] : frozen_) {
    hold.since = std::min(hold.since, session.timeline().now());
    restore(address, hold.value);
  }
  return std::nullopt;
}

void Freezer::restore(u16 address, u8 value) {
  if (!session_.timeline().has_future() && session_.machine().peek(address) != value) {
    session_.timeline().poke(address, value);
  }
}

} // namespace waka::debug
