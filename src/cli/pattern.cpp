// `waka pattern`
#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "game/state/start.hpp"
#include "host/media/png.hpp"
#include "host/progress.hpp"
#include "host/run/crew.hpp"
#include "host/run/saved_files.hpp"
#include "practice/followed_profile.hpp"
#include "practice/pattern/picture.hpp"
#include "practice/pattern/search.hpp"
#include "practice/timing.hpp"

#include <fmt/core.h>

namespace waka::cli {
namespace {

struct PatternOptions {
  host::MachineOptions machine;
  std::optional<u64> level;
  std::optional<u64> seed;
  std::optional<u64> threads;
  std::filesystem::path replay;
  std::filesystem::path picture;
  std::filesystem::path record;
};

practice::Pattern search_for_pattern(const PatternOptions& options, session::Session& session) {
  session.configure(options.machine.settings_for(session));
  practice::PatternSearch search(session, static_cast<unsigned>(options.level.value_or(1)),
                                 options.seed.value_or(0),
                                 std::make_shared<host::Crew>(static_cast<unsigned>(
                                     options.threads.value_or(host::core_count()))));
  for (host::ProgressLine progress;;) {
    if (std::optional<practice::Pattern> found = search.think()) {
      return std::move(*found);
    }
    if (progress.due()) {
      progress.show(search.progress());
    }
  }
}

practice::Pattern pattern_in_replay(const PatternOptions& options, session::Session& session) {
  if (options.seed || options.threads || !options.machine.dips.empty()) {
    throw UsageError("--seed, --threads and --dip are for a search; leave out --replay");
  }
  host::load_replay(session, options.replay, host::to_utf8(options.replay));
  const game::Profile& profile = practice::followed_profile(session);
  try {
    return practice::pattern_in(profile, session.timeline(),
                                {.level = std::optional<unsigned>(options.level)});
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", host::to_utf8(options.replay), error.what()));
  }
}

void print_turns(const practice::Pattern& pattern) {
  fmt::print("{}\n\n{:>4}  {:<6}{:>7}{:>5}{:>9}{:>8}\n", describe(pattern), "Turn", "Way", "Column",
             "Row", "Time", "Leeway");
  for (std::size_t number = 1; const practice::Turn& turn : pattern.turns) {
    const game::Tile tile = as_shown(turn.tile, pattern.flipped());
    fmt::print("{:>4}  {:<6}{:>7}{:>5}{:>9}{:>8}\n", number++,
               name_of(as_shown(turn.direction, pattern.flipped())), tile.column, tile.row,
               practice::clock_text(turn.taken - pattern.play_begins), turn.leeway());
  }
}

ExitStatus make_pattern(const PatternOptions& options) {
  using enum host::FileFormat;
  session::Session session(options.machine.load_program(), board::no_outputs);
  host::OutputGuard guard;
  options.machine.list_inputs(session, guard);
  guard.add_input("--replay", options.replay);
  guard.add_output("the list of turns", "/dev/stdout", Text);
  guard.add_output("--picture", options.picture, Picture);
  guard.add_output("--record", options.record, Replay);
  std::optional<host::OutputFile> picture;
  std::optional<host::OutputFile> record;
  host::open_if_named(picture, options.picture);
  host::open_if_named(record, options.record);

  const practice::Pattern pattern = options.replay.empty() ? search_for_pattern(options, session)
                                                           : pattern_in_replay(options, session);
  print_turns(pattern);
  std::vector<std::function<void()>> writes;
  if (picture) {
    writes.emplace_back([&] { picture->complete(host::encode_png(picture_of(pattern))); });
  }
  if (record) {
    writes.emplace_back([&] {
      record->complete(history::encode_replay(pattern.played().replay(), session.label()));
    });
  }
  host::write_each(writes);
  return ExitStatus::Done;
}

} // namespace

void add_pattern_command(Command program) {
  const auto options = std::make_shared<PatternOptions>();
  Command pattern =
      program.subcommand("pattern", "Find a way through a level that a person can play");
  declare_options(pattern, options->machine);
  pattern.option("--level", options->level, "N", "Which level; the first unless given")
      .between(1, game::last_level);
  pattern.option("--seed", options->seed, "N", "Another number finds another pattern");
  pattern.option("--threads", options->threads, "N", "How many to search on (default: all cores)")
      .between(1, 1024);
  pattern.option("--replay", options->replay, "FILE", "Take the pattern from a replay instead");
  pattern.option("--picture", options->picture, "FILE.png", "Save the numbered route");
  pattern.option("--record", options->record, "FILE",
                 "Save it as a replay, to watch or to train on");
  pattern.action([options] { return make_pattern(*options); });
}

} // namespace waka::cli
