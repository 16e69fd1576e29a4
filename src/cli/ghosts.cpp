// `waka ghosts`
#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "host/progress.hpp"
#include "session/theory_scores.hpp"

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

using game::ScoreRow;

game::Scores play_and_score(const GhostsOptions& options, session::Session& session) {
  if (const auto lack = game::why_no_ghosts(session.profile().get())) {
    throw InputError(std::string(*lack));
  }
  session::TheoryScores recorder(*session.profile());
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
  if (recorder.scores().greedy.total == 0) {
    throw InputError(fmt::format("no ghost came to a junction in {} frames; give more with "
                                 "--frames, or check the profile's [decisions]",
                                 frames));
  }
  return recorder.scores();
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
