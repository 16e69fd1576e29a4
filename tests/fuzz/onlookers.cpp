#include "fuzz/onlookers.hpp"

#include "base/image.hpp"
#include "fuzz/target.hpp"
#include "game/ghosts/explain.hpp"
#include "game/ghosts/observer.hpp"
#include "game/ghosts/scoreboard.hpp"
#include "game/glimmer.hpp"
#include "game/state/high_score.hpp"
#include "overlay/overlay.hpp"
#include "pilot/notes.hpp"

namespace waka::fuzz {
namespace {

/// Puts the Z80 where each ghost decides, since a profile that does not fit never gets there.
game::Notes force_decisions(const game::Profile& profile, board::Machine machine) {
  game::Notes notes;
  if (game::why_no_ghosts(&profile)) {
    return notes;
  }
  game::Scoreboard scoreboard(profile);
  z80::Registers registers = machine.state().cpu.registers;
  registers.pc = profile.decisions.at.front();
  registers.sp = board::work_ram_start;
  registers.boundary = z80::Boundary::Plain;
  registers.iff1 = false;
  machine.set_registers(registers);
  for (const auto& caller : profile.decisions.callers) {
    machine.poke(board::work_ram_start, low_byte(caller.address));
    machine.poke(board::work_ram_start + 1, high_byte(caller.address));
    const board::State& state = machine.state();
    if (const auto decision = read_decision(profile, state)) {
      const game::GhostEvent event{state.now(), state.frame(), *decision};
      require(!explain(profile, event).empty(), "a decision has an explanation");
      scoreboard.note(event, state);
      if (!notes.at(decision->ghost).decision || state.work_ram[caller.address % 0x400] % 2 == 1) {
        notes.at(decision->ghost) = {decision,
                                     event.junction() ? std::optional(event) : std::nullopt};
      }
    }
  }
  return notes;
}

void observe_a_frame(const game::Profile& profile, board::Machine machine) {
  game::Scoreboard scoreboard(profile);
  scoreboard.end_frame(machine.state());
  game::Observer(profile, machine.state()).run_frame(machine, [&](const game::GhostEvent& event) {
    require(!explain(profile, event).empty(), "an event has an explanation");
    scoreboard.note(event, machine.state());
  });
  scoreboard.end_frame(machine.state());
}

} // namespace

const board::Machine& game_in_play() {
  static const board::Machine machine = [] {
    board::Machine playing = test::glimmer_machine();
    while (!read_status(*test::glimmer_profile(), playing.state()).in_play()) {
      test::wander_for(playing, 1);
    }
    test::wander_for(playing, 20);
    return playing;
  }();
  return machine;
}

void run_briefly(history::Timeline& timeline) {
  const Tick start = timeline.now();
  timeline.set_outputs({});
  timeline.step();
  timeline.run_frame();
  timeline.run_frame();
  const board::Machine& machine = timeline.machine();
  base::upright_image(machine);
  const board::State reached = timeline.state();
  require(reached.now() > start, "time passes");
  require(reached.valid() || start > Tick{1} << 59U, "what a valid state leads to can be loaded");
  timeline.set_outputs(board::no_outputs);
  timeline.seek(reached.now());
  require(timeline.state() == reached, "going back and running again gives the same state");
}

void look_on(const std::shared_ptr<const game::Profile>& profile, const board::Machine& machine) {
  const board::State& state = machine.state();
  high_score_writes(*profile, read_high_score(*profile, state).value_or(1));
  start_level_writes(*profile, state, game::last_level);
  observe_a_frame(*profile, machine);
  const game::Notes notes = force_decisions(*profile, machine);
  for (const pilot::Method method : pilot::methods) {
    pilot::Pilot pilot(method, profile);
    if (pilot.think(machine)) {
      pilot.think(machine);
      pilot.perfect()->wind_up(); // A whole level's plan takes seconds.
    }
    require((pilot.steer(machine) & ~board::control::all) == 0, "a pilot holds real controls");
    const pilot::Notes seen = notes_of(pilot);
    if (!game::why_no_ghosts(profile.get())) {
      overlay::draw({*profile, state, notes, {}, &seen});
    }
  }
}

} // namespace waka::fuzz
