#pragma once

#include "base/image.hpp"
#include "debug/trace.hpp"
#include "host/run/recorders.hpp"
#include "host/run/run_options.hpp"
#include "session/hidden_sprites.hpp"
#include "session/level_log.hpp"

namespace waka::host {

/// Applies a run's options to a session: what it starts from, what drives it, and the files that it
/// leaves. `run`, `play` and `debug` all use it, so they write the same bytes.
class RunFiles {
public:
  enum class Place : u8 { Headless, Window };

  /// Reads every input and opens every output, so that a mistake shows before a long run. The
  /// options have passed their `check`, and the session must not run once this is gone. `warn`
  /// takes what is found out while it runs.
  RunFiles(session::Session& session, RunOptions options, Place place,
           const Warn& warn = print_warning);
  RunFiles(const RunFiles&) = delete;
  RunFiles& operator=(const RunFiles&) = delete;

  const RunOptions& options() const { return options_; }
  const OutputGuard& guard() const { return guard_; }

  /// Whether the run is over. Throws an `InputError` if it has failed.
  bool ends_at(session::Stop stop) const;

  /// If it is known in advance.
  std::optional<u64> last_frame() const { return last_frame_; }

  /// Writes the outputs, and prints the summary. One that fails does not hold back the others.
  void finish();

  /// What `--json` prints.
  std::string summary() const;

  /// Whether there are outputs, and all have failed, so that running on is of no use.
  bool has_lost_all_outputs() const;

private:
  void load_start();
  void attach_drivers();
  void attach_recorders();
  void drop_lost_pokes(std::vector<session::Poke>& pokes) const;
  void warn_of_long_sound(u64 last_frame) const;
  base::Image screenshot();

  session::Session& session_;
  RunOptions options_;
  OutputGuard guard_;
  bool player_takes_over_;
  u64 first_frame_ = 0;
  std::optional<u64> last_frame_;
  session::HiddenSprites hidden_sprites_;
  session::LevelLog levels_;
  std::optional<session::ScriptedControls> script_;
  std::optional<session::ScriptedPokes> pokes_;
  std::optional<SoundRecorder> wav_;
  std::optional<DecisionLog> decisions_;
  std::optional<OutputFile> trace_file_;
  std::optional<debug::Trace> trace_;
  std::optional<OutputFile> screenshot_;
  std::optional<OutputFile> dump_ram_;
  std::optional<OutputFile> save_state_;
  std::optional<OutputFile> record_;
};

} // namespace waka::host
