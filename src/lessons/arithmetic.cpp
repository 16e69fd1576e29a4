#include "lessons/arithmetic.hpp"

#include "history/stride.hpp"

namespace waka::lessons {
namespace {

constexpr u8 load_a_opcode = 0x3A;
constexpr u8 increment_a_opcode = 0x3C;

bool is_add_hl(const board::Step& step) {
  return step.kind == board::Step::Kind::Instruction && (step.cycles().front().data & 0xCF) == 0x09;
}

std::vector<Sum> wide_sums_before(const history::Timeline& timeline, Tick end) {
  std::vector<Sum> sums;
  history::Rerun rerun = timeline.revisit(history::frames_before(end, 1));
  const auto hl = [&] {
    return history::read_register(rerun.state().cpu.registers, history::Register::Hl);
  };
  while (rerun.now() < end) {
    const u16 left = hl();
    if (const board::Step step = history::stride(rerun, end); is_add_hl(step)) {
      sums.push_back({step.start, step.pc, left, static_cast<u16>(hl() - left), hl()});
    }
  }
  return sums;
}

} // namespace

std::vector<Sum> sums_behind(const session::Session& session, const game::GhostEvent& decision) {
  const auto& aiming = decision.as<game::Decision>()->aiming;
  const game::Profile::Coordinates& coordinates = session.profile()->coordinates;
  std::vector<Sum> sums = wide_sums_before(session.timeline(), decision.time);
  while (!sums.empty() && (sums.back().right != coordinates.pair(aiming->player) ||
                           sums.back().result != coordinates.pair(aiming->ahead))) {
    sums.pop_back();
  }
  auto first = sums.empty() ? sums.end() : sums.end() - 1;
  while (first != sums.begin() && std::prev(first)->address + 1 == first->address) {
    --first;
  }
  sums.erase(sums.begin(), first);
  return sums;
}

std::optional<Sum> last_level_sum(const session::Session& session) {
  const u16 level = session.profile()->game.level.address;
  const std::array<u8, 4> code{load_a_opcode, low_byte(level), high_byte(level),
                               increment_a_opcode};
  board::AddressSet increments;
  for (std::size_t end = code.size() - 1; end < increments.size(); ++end) {
    auto address = static_cast<u16>(end + 1 - code.size());
    increments[end] = std::ranges::all_of(
        code, [&](u8 byte) { return session.machine().peek(address++) == byte; });
  }

  std::optional<Sum> last;
  const history::Timeline& timeline = session.timeline();
  history::Rerun rerun = timeline.revisit(timeline.earliest());
  while (rerun.run_until(timeline.now(), increments) && rerun.now() < timeline.now()) {
    const u8 before = rerun.state().cpu.registers.a;
    const board::Step step = rerun.step();
    last = {step.start, step.pc, before, 1, rerun.state().cpu.registers.a};
  }
  return last;
}

} // namespace waka::lessons
