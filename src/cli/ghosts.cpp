// `waka ghosts`
#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "game/ghosts/scoreboard.hpp"
#include "host/progress.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace waka::cli {
namespace {

/// Ten minutes of play.
constexpr u64 default_ghosts_frames = 36'000;

struct GhostsOptions {
  host::MachineOptions machine;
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

struct ScoreRecorder final : session::Recorder {
  explicit ScoreRecorder(const game::Profile& profile) : scoreboard(profile) {}

  Needs needs() const override { return {.ghosts = true}; }
  void ghost_event(const game::GhostEvent& event, const board::State& state) override {
    scoreboard.note(event, state);
  }
  void frame_ended(const board::State& state) override { scoreboard.end_frame(state); }

  game::Scoreboard scoreboard;
};

game::Scores play_and_score(const GhostsOptions& options, session::Session& session) {
  if (const auto lack = game::why_no_ghosts(session.profile().get())) {
    throw InputError(std::string(*lack));
  }
  ScoreRecorder recorder(*session.profile());
  session.attach(recorder);
  session.engage({.seed = options.seed.value_or(0), .endless = true});
  const u64 frames = options.frames.value_or(default_ghosts_frames);
  session.end_after(frames);
  host::ProgressLine progress;
  while (session.play_frame() != session::Stop::End) {
    if (progress.due()) {
      progress.show(fmt::format("frame {} of {}", session.state().frames_done(), frames));
    }
  }
  const game::Scoreboard& scoreboard = recorder.scoreboard;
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
  session::Session session(options.machine.load_program(), board::no_outputs,
                           history::Keep::Recent);
  session.configure(options.machine.settings_for(session));
  const game::Scores scores = play_and_score(options, session);
  const romset::RomSet& set = session.set();
  const u64 frames = session.state().frames_done();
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
  declare_options(ghosts, options->machine);
  ghosts.option("--frames", options->frames, "N", "How long to play; 36000 unless given");
  ghosts.option("--seed", options->seed, "N", "Another number plays other games");
  ghosts.flag("--json", options->json, "Print one JSON object instead of the tables");
  ghosts.action([options] { return score_theories(*options); });
}

} // namespace waka::cli
