#include "glimmer/choices.hpp"

#include "glimmer/bot.hpp"

#include <algorithm>
#include <map>

namespace waka::test::glimmer {
namespace {

/// Who calls from each return address, and why.
std::map<int, Choice> callers() {
  constexpr std::array names{"flit_", "hoot_", "silk_", "croak_"};
  constexpr std::array branches{"corner", "hunt", "eyes", "frightened", "scent", "shun"};
  std::map<int, Choice> found;
  for (const Hunter hunter : hunters) {
    for (std::size_t branch = 0; branch < branches.size(); ++branch) {
      Choice& choice =
          found[symbol(names.at(hunter) + std::string(branches.at(branch)) + "_return")];
      choice.hunter = hunter;
      choice.branch = static_cast<Branch>(branch);
    }
  }
  return found;
}

board::AddressSet choice_labels(const std::string& suffix) {
  board::AddressSet addresses;
  for (const char* routine : {"choose_nearest", "choose_random", "choose_scent"}) {
    addresses.set(symbol(routine + suffix));
  }
  return addresses;
}

Choice choice_at_entry(const Cabinet& cabinet) {
  static const auto known_callers = callers();
  const z80::Registers& registers = cabinet.machine.state().cpu.registers;
  Choice choice = known_callers.at(
      make_word(cabinet.machine.peek(registers.sp + 1), cabinet.machine.peek(registers.sp)));
  choice.origin = Tile::from_word(registers.hl);
  choice.target = Tile::from_word(registers.de);
  choice.heading = static_cast<Direction>(registers.a);
  choice.random_index = cabinet.word("random_index");
  return choice;
}

} // namespace

void watch_choices(board::Switches switches, int level, int frames,
                   const std::function<void(const Cabinet&, const Choice&)>& check) {
  const board::AddressSet entries = choice_labels("");
  const board::AddressSet ends = choice_labels("_done");
  Cabinet cabinet(switches);
  cabinet.start_game(level);
  Bot bot(static_cast<unsigned>(level));
  board::Machine& machine = cabinet.machine;
  for (int i = 0; i < frames; ++i) {
    cabinet.set_byte("lives", 3);
    machine.set_controls(bot.controls(cabinet));
    const Tick deadline = board::end_of_frame(machine.state().frame());
    while (machine.run_until(deadline, entries)) {
      Choice choice = choice_at_entry(cabinet);
      machine.run_until(deadline, ends);
      choice.chosen = static_cast<Direction>(machine.state().cpu.registers.a);
      check(cabinet, choice);
    }
  }
}

std::vector<Direction> exits(const Cabinet& cabinet, Tile origin, Direction heading) {
  std::vector<Direction> open;
  for (const Direction direction : tie_order) {
    if (direction != opposite(heading) && !cabinet.is_wall(origin.towards(direction))) {
      open.push_back(direction);
    }
  }
  return open;
}

Direction nearest_exit(const Cabinet& cabinet, Tile origin, Direction heading, Tile target) {
  return std::ranges::min(exits(cabinet, origin, heading), {}, [&](Direction direction) {
    return squared_distance(origin.towards(direction), target);
  });
}

} // namespace waka::test::glimmer
