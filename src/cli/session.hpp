// What `run`, `play` and `debug` share: a set on a timeline, the files that it starts from and is
// fed by, and those that it leaves.
#pragma once

#include "base/image.hpp"
#include "cli/machine_options.hpp"
#include "cli/poke.hpp"
#include "debug/program.hpp"
#include "history/files.hpp"
#include "history/input_script.hpp"
#include "history/timeline.hpp"
#include "host/media/wav.hpp"
#include "pilot/notes.hpp"

#include <optional>

namespace waka::cli {

struct SessionOptions {
  MachineOptions machine;
  std::optional<u64> frames;
  std::filesystem::path inputs;
  std::vector<std::string> pokes;
  std::vector<std::filesystem::path> symbols;
  std::filesystem::path load_state;
  std::filesystem::path replay;
  std::filesystem::path screenshot;
  std::filesystem::path wav;
  std::filesystem::path dump_ram;
  std::filesystem::path save_state;
  std::filesystem::path record;

  /// Adds the options of `MachineOptions`, and one for each member here.
  void declare(Command command);

  /// Throws a `UsageError` for options that contradict each other.
  void check() const;
};

/// Drive it with `begin_frame`, `run_frame` and `end_frame` until it is `over`, and then `finish`.
class Session {
public:
  /// Reads every input and opens every output, so that a mistake shows before a long run. The
  /// timeline keeps its whole log if `--record` needs it, and makes sound if `--wav` does.
  Session(const SessionOptions& options, board::Outputs outputs, history::Keep keep);

  const SessionOptions& options() const { return options_; }
  const romset::RomSet& set() const { return set_; }
  history::SetLabel label() const;
  history::Timeline& timeline() { return timeline_; }
  const history::Timeline& timeline() const { return timeline_; }

  /// Null for an unknown program. It is looked up when first asked for.
  const std::shared_ptr<const game::Profile>& profile();

  /// The profile, with the program's symbols read afresh.
  debug::Program program();

  /// Reads the ROMs again, and starts from power-on with the switches as they are.
  void reload();

  /// Holds the script's controls and `live`, unless a replay is still playing.
  void begin_frame(std::optional<board::Controls> live = {});

  /// Where this frame ends, or the replay does if that ends the session.
  Tick frame_end() const { return std::min(board::end_of_frame(timeline_.state().frame()), end_); }

  /// Returns the frame's sound, which `--wav` has had already.
  std::span<const audio::Sample> run_frame();

  /// The same for one who has run the timeline.
  std::span<const audio::Sample> take_sound();

  /// Makes the pokes that are due. Throws an `InputError` if a replay has gone out of step.
  void end_frame();

  /// The frame that `--frames` or the replay ends with, if either does.
  std::optional<u64> last_frame() const;
  bool over() const { return timeline_.now() >= end_; }

  /// Lets the session run on past the end of its replay, unless `--frames` was given.
  void outlast_replay();

  /// Writes the outputs. The screenshot is the plain picture, unless another is given.
  void finish(const std::optional<base::Image>& screenshot = {});

  /// What an autopilot leaves here, the overlay shows.
  std::optional<pilot::Notes> pilot_notes;

private:
  void load_start();
  void apply_settings(const board::Roms& roms);
  void schedule_pokes();
  void check_replay() const;

  SessionOptions options_;
  std::vector<Poke> pokes_; ///< In order of frame.
  romset::RomSet set_;
  history::Timeline timeline_;
  std::shared_ptr<const game::Profile> profile_;
  std::shared_ptr<const board::Roms> profiled_roms_;
  std::optional<history::InputScript> script_;
  Tick end_ = history::never;
  std::optional<host::WavFile> wav_;
  std::optional<host::OutputFile> screenshot_;
  std::optional<host::OutputFile> dump_ram_;
  std::optional<host::OutputFile> save_state_;
  std::optional<host::OutputFile> record_;
};

} // namespace waka::cli
