#include "debug/watcher.hpp"

#include "board/address_map.hpp"

namespace waka::debug {
namespace {

using RuleKind = Rule::Kind;

board::AddressSet with_mirrors(const Rule& rule, u16 (*canonical)(u16, bool), bool has_a15) {
  board::AddressSet lowest;
  for (unsigned address = rule.first; address <= rule.last; ++address) {
    lowest.set(canonical(static_cast<u16>(address), has_a15));
  }
  board::AddressSet all;
  for (unsigned address = 0; address < all.size(); ++address) {
    all[address] = lowest[canonical(static_cast<u16>(address), has_a15)];
  }
  return all;
}

bool looks_at_steps(RuleKind kind) {
  return kind != RuleKind::Execute && kind != RuleKind::Watchdog && kind != RuleKind::Ghost;
}

} // namespace

Watcher::Watcher(std::vector<Rule> rules, const board::Roms& roms, const game::Profile* profile,
                 const board::State& frame_start)
    : frame_(frame_start.frame()), reset_frame_(frame_start.reset_frame) {
  const bool has_a15 = roms.chips().wiring != board::Wiring::Plain;
  for (Rule& rule : rules) {
    const RuleKind kind = rule.kind;
    Armed& armed = armed_.emplace_back(Armed{std::move(rule)});
    if (kind == RuleKind::Execute || kind == RuleKind::Read || kind == RuleKind::Access) {
      armed.reads = with_mirrors(armed.rule, board::canonical_read, has_a15);
    }
    if (kind == RuleKind::Write || kind == RuleKind::Change || kind == RuleKind::Access) {
      armed.writes = with_mirrors(armed.rule, board::canonical_write, has_a15);
    }
    if (kind == RuleKind::Execute) {
      stops_ |= armed.reads;
    } else if (kind == RuleKind::Ghost && !observer_) {
      stops_ |= observer_.emplace(*profile, frame_start).stops();
    }
    by_step_ = by_step_ || looks_at_steps(kind);
  }
  has_stops_ = stops_.any();
}

bool Watcher::Armed::matches(const board::BusCycle& cycle) const {
  using enum board::BusCycle::Kind;
  const u8 port = low_byte(cycle.address);
  const bool in_range = port >= rule.first && port <= rule.last;
  switch (cycle.kind) {
  case Read: return reads[cycle.address];
  case Write:
    return writes[cycle.address] && (rule.kind != RuleKind::Change ||
                                     !board::is_ram(cycle.address) || cycle.data != cycle.replaced);
  case In: return in_range && (rule.kind == RuleKind::In || rule.kind == RuleKind::Port);
  case Out: return in_range && (rule.kind == RuleKind::Out || rule.kind == RuleKind::Port);
  default: return false;
  }
}

bool Watcher::search(history::Rerun& rerun, Tick deadline) {
  while (rerun.now() < deadline) {
    const Tick limit = std::min(deadline, board::end_of_frame(rerun.state().frame()));
    std::optional<board::Step> step;
    if (by_step_) {
      step = history::stride(rerun, limit);
    } else {
      rerun.run_until(limit, stops_);
    }
    if (stops_here(rerun.machine(), step ? &*step : nullptr)) {
      return true;
    }
  }
  return false;
}

bool Watcher::stops_here(const board::Machine& machine, const board::Step* step) {
  const board::State& state = machine.state();
  const bool new_frame = state.frame() != frame_;
  Sighting seen{machine, step, {}, new_frame && state.in_reset() && state.frame() == reset_frame_};
  if (observer_ && (new_frame || stops_[state.cpu.registers.pc])) {
    seen.events = observer_->look(state);
  }
  if (new_frame) {
    frame_ = state.frame();
    reset_frame_ = state.reset_frame;
  }
  for (std::size_t index = 0; index < armed_.size(); ++index) {
    if (auto hit = test(armed_[index], seen)) {
      hit->rule = index;
      hit->time = state.now();
      if (step) {
        hit->step = *step;
      }
      hit_ = *hit;
      return true;
    }
  }
  return false;
}

std::optional<Hit> Watcher::test(const Armed& armed, const Sighting& seen) {
  const Rule& rule = armed.rule;
  const board::State& state = seen.machine.state();
  const auto holds = [&](const board::BusCycle& access) {
    return !rule.condition || rule.condition({seen.machine, access}) != 0;
  };
  const auto hit_if = [&](bool happened) {
    return happened && holds({}) ? std::optional(Hit{}) : std::nullopt;
  };
  switch (rule.kind) {
  case RuleKind::Execute:
    return hit_if(armed.reads[state.cpu.registers.pc] && state.at_instruction());
  case RuleKind::Watchdog: return hit_if(seen.watchdog_bit);
  case RuleKind::Interrupt: return hit_if(seen.step->kind == board::Step::Kind::Interrupt);
  case RuleKind::Return:
    return hit_if(state.cpu.registers.sp >= rule.first && is_return(*seen.step));
  case RuleKind::Ghost:
    for (const game::GhostEvent& event : seen.events) {
      if (rule.trigger.matches(event) && holds({})) {
        return Hit{.event = event};
      }
    }
    return std::nullopt;
  default:
    for (const board::BusCycle& cycle : seen.step->cycles()) {
      if (armed.matches(cycle) && holds(cycle)) {
        return Hit{.access = cycle};
      }
    }
    return std::nullopt;
  }
}

} // namespace waka::debug
