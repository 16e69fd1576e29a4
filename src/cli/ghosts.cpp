// `waka ghosts`
#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/machine_options.hpp"
#include "game/ghosts/observer.hpp"
#include "game/ghosts/scoreboard.hpp"
#include "host/progress.hpp"
#include "pilot/pilot.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace waka::cli {
namespace {

/// Ten minutes of play.
constexpr u64 default_ghosts_frames = 36'000;

struct GhostsOptions {
  MachineOptions machine;
  std::optional<u64> frames;
  std::optional<u64> seed;
  bool json = false;
};

struct ScoreRow {
  std::string_view key;
  std::string_view label;
  game::Tally tally;

  double rate() const { return static_cast<double>(tally.hits) / static_cast<double>(tally.total); }
};

/// The best first.
std::vector<ScoreRow> theory_rows(const game::Scores& scores) {
  const game::Tally chance{static_cast<u64>(std::llround(scores.chance)), scores.greedy.total};
  std::vector<ScoreRow> rows{{"greedy", "greedy: the exit nearest the target", scores.greedy},
                             {"shortest_path", "shortest path to the target", scores.shortest_path},
                             {"scent", "scent: the player's freshest trail", scores.scent},
                             {"chance", "chance", chance}};
  std::ranges::stable_sort(rows, std::greater{},
                           [](const ScoreRow& row) { return row.tally.hits; });
  return rows;
}

std::vector<ScoreRow> check_rows(const game::Scores& scores) {
  return {
      {"reverse_on_phase_change", "a ghost reverses when the phase changes",
       scores.phase_reversals},
      {"reverse_on_energizer", "a ghost reverses on an energizer", scores.energizer_reversals},
      {"reverse_on_fright_end", "a ghost reverses when fright ends", scores.fright_end_reversals},
      {"timer_paused_in_fright", "the phase timer is paused in fright", scores.timer_paused},
      {"timer_runs_otherwise", "the phase timer runs otherwise", scores.timer_running},
      {"generator_restarts", "the generator restarts each life and level",
       scores.generator_restarts}};
}

game::Scores play_and_score(const GhostsOptions& options, board::Machine& machine) {
  const auto profile = options.machine.find_profile(machine.roms());
  if (const auto lack = game::why_no_ghosts(profile.get())) {
    throw InputError(std::string(*lack));
  }
  pilot::Pilot pilot(pilot::Method::Rays, profile, options.seed.value_or(0));
  game::Observer observer(*profile, machine.state());
  game::Scoreboard scoreboard(*profile);
  host::ProgressLine progress;
  const u64 frames = options.frames.value_or(default_ghosts_frames);
  for (u64 frame = 1; frame <= frames; ++frame) {
    machine.set_controls(pilot.steer(machine));
    observer.run_frame(
        machine, [&](const game::GhostEvent& event) { scoreboard.note(event, machine.state()); });
    scoreboard.end_frame(machine.state());
    if (progress.due()) {
      progress.show(fmt::format("frame {} of {}", frame, frames));
    }
  }
  if (scoreboard.scores().greedy.total == 0) {
    throw InputError(fmt::format("no ghost came to a junction in {} frames; give more with "
                                 "--frames, or check the profile's [decisions]",
                                 frames));
  }
  return scoreboard.scores();
}

void print_score_table(std::string_view title, std::string_view verb,
                       const std::vector<ScoreRow>& rows) {
  fmt::print("\n{:<44}{:>8}{:>8}\n", title, verb, "of");
  for (const ScoreRow& row : rows) {
    fmt::print("  {:<42}{:>8}{:>8}{:>10}\n", row.label, row.tally.hits, row.tally.total,
               row.tally.total == 0 ? "not seen" : fmt::format("{:.1f}%", 100 * row.rate()));
  }
}

nlohmann::ordered_json scores_json(const std::vector<ScoreRow>& rows) {
  nlohmann::ordered_json object;
  for (const ScoreRow& row : rows) {
    auto& entry = object[std::string(row.key)];
    entry = {{"count", row.tally.hits}, {"total", row.tally.total}, {"percent", nullptr}};
    if (row.tally.total != 0) {
      entry["percent"] = std::round(1000 * row.rate()) / 10;
    }
  }
  return object;
}

ExitStatus score_theories(const GhostsOptions& options) {
  const romset::RomSet set = options.machine.load_set();
  board::Machine machine = options.machine.power_on(set, board::no_outputs);
  const game::Scores scores = play_and_score(options, machine);
  const u64 frames = machine.state().frames_done();
  if (options.json) {
    const nlohmann::ordered_json report{{"set", set.name},
                                        {"frames", frames},
                                        {"theories", scores_json(theory_rows(scores))},
                                        {"checks", scores_json(check_rows(scores))}};
    fmt::print("{}\n", report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    return ExitStatus::Done;
  }
  fmt::print("{}, played by the rays autopilot for {} frames\n", set.title, frames);
  print_score_table("Which exit does a ghost take at a junction?", "agree", theory_rows(scores));
  print_score_table("How often is it true that", "true", check_rows(scores));
  return ExitStatus::Done;
}

} // namespace

void add_ghosts_command(Command program) {
  const auto options = std::make_shared<GhostsOptions>();
  Command ghosts =
      program.subcommand("ghosts", "Score rival theories of the ghosts against the program");
  options->machine.declare(ghosts);
  ghosts.option("--frames", options->frames, "N", "How long to play; 36000 unless given");
  ghosts.option("--seed", options->seed, "N", "Another number plays other games");
  ghosts.flag("--json", options->json, "Print one JSON object instead of the tables");
  ghosts.action([options] { return score_theories(*options); });
}

} // namespace waka::cli
