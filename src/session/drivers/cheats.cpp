#include "session/drivers/cheats.hpp"

#include "base/text.hpp"
#include "game/state/reading.hpp"
#include "patch/place.hpp"
#include "session/session.hpp"

#include <fmt/core.h>

namespace waka::session {
namespace {

bool is_time_to_cheat(const Session& session) {
  const game::Profile& profile = *session.profile();
  const board::State& state = session.state();
  return !profile.when.game || (game::read_status(profile, state).mode == game::Mode::Game &&
                                !state.in_reset() && state.cpu.registers.pc != 0);
}

/// After a reset, RAM goes on saying that a game is on while the self-test adds up the ROMs.
bool may_be_in_self_test(const Session& session) {
  return session.profile()->when.game && !session.state().latched(board::LatchBit::InterruptEnable);
}

bool is_patched_in(const game::Cheat& cheat, const Session& session) {
  const board::Roms::Image& now = session.machine().roms().image(true);
  const board::Roms::Image& original = session.timeline().origin().roms().image(true);
  bool changed = false;
  for (const auto [address, value] : cheat.writes) {
    if (!board::is_ram(address) && now[address] != value) {
      return false;
    }
    changed = changed || now[address] != original[address];
  }
  return changed;
}

} // namespace

std::span<const game::Cheat> Cheats::offered(const Session& session) {
  return session.profile() ? session.profile()->cheats : std::span<const game::Cheat>();
}

void Cheats::set(const Session& session, std::string_view name, bool on) {
  if (on) {
    session.refuse_if_clean("cheats");
  }
  std::vector<std::string> names;
  for (const game::Cheat& cheat : offered(session)) {
    if (cheat.name == base::to_lower(name)) {
      const Switch* setting = switch_in(session.state().frame(), cheat);
      if (!setting || setting->on != on) {
        switches_[cheat.name] = {on, session.state().frame()};
      }
      return;
    }
    names.push_back(cheat.name);
  }
  throw UsageError(
      names.empty() ? fmt::format("{} has no cheats; a profile can name some", session.set().name)
                    : fmt::format("there is no cheat '{}'; use {}", base::printable(name, 40),
                                  base::join_choices(names)));
}

bool Cheats::is_on(std::string_view name) const {
  const auto found = switches_.find(name);
  return found != switches_.end() && found->second.on;
}

const Cheats::Switch* Cheats::switch_in(u64 frame, const game::Cheat& cheat) const {
  const auto found = switches_.find(cheat.name);
  return found != switches_.end() && found->second.since <= frame ? &found->second : nullptr;
}

bool Cheats::decides(const Session& session, const history::Event& event) const {
  const auto is_event = [&](const auto& write) {
    return write.address == event.target && write.value == event.value;
  };
  return event.kind == history::Event::Kind::Poke && !switches_.empty() &&
         std::ranges::any_of(offered(session), [&](const game::Cheat& cheat) {
           return switch_in(board::frame_at(event.time) - 1, cheat) != nullptr &&
                  std::ranges::any_of(cheat.writes, is_event);
         });
}

void Cheats::patch_chips(Session& session) const {
  if (switches_.empty()) {
    return;
  }
  const board::Chips& original = session.timeline().origin().roms().chips();
  board::Chips chips = session.machine().roms().chips();
  for (const game::Cheat& cheat : offered(session)) {
    const bool wanted = is_on(cheat.name) && is_time_to_cheat(session);
    if (!switch_in(session.state().frame(), cheat) || wanted == is_patched_in(cheat, session) ||
        (wanted && may_be_in_self_test(session))) {
      continue;
    }
    for (const auto [address, value] : cheat.writes) {
      if (const patch::Place place{patch::Area::Program, address}; !board::is_ram(address)) {
        patch::write(chips, place, wanted ? value : patch::read(original, place));
      }
    }
  }
  if (chips != session.machine().roms().chips()) {
    session.patch(chips);
  }
}

std::optional<board::Controls> Cheats::begin_frame(Session& session) {
  for (auto& [name, setting] : switches_) {
    setting.since = std::min(setting.since, session.state().frame());
  }
  patch_chips(session);
  return std::nullopt;
}

void Cheats::end_frame(Session& session) {
  if (!assists() || !is_time_to_cheat(session)) {
    return;
  }
  for (const game::Cheat& cheat : offered(session)) {
    const Switch* setting = switch_in(session.state().frames_done(), cheat);
    if (!setting || !setting->on) {
      continue;
    }
    for (const auto [address, value] : cheat.writes) {
      if (board::is_ram(address) && session.machine().peek(address) != value) {
        session.timeline().poke(address, value);
      }
    }
  }
}

bool Cheats::assists() const {
  return std::ranges::any_of(switches_, [](const auto& entry) { return entry.second.on; });
}

void Cheats::restarted(Session& session) {
  if (switches_.empty() &&
      session.machine().shared_roms() == session.timeline().origin().shared_roms()) {
    return; // Looking up the profile takes time.
  }
  decltype(switches_) kept;
  for (const game::Cheat& cheat : offered(session)) {
    if (is_on(cheat.name)) {
      kept[cheat.name] = switches_.at(cheat.name);
    } else if (is_patched_in(cheat, session)) {
      kept[cheat.name] = {true, session.state().frame()};
    }
  }
  switches_ = std::move(kept);
}

} // namespace waka::session
