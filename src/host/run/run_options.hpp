#pragma once

#include "host/run/machine_options.hpp"
#include "overlay/layers.hpp"
#include "session/drivers/scripted.hpp"

namespace waka::host {

/// The options that `run`, `play` and `debug` share. An empty one was not given.
struct RunOptions {
  MachineOptions machine;
  std::optional<u64> frames;

  std::filesystem::path load_state;
  std::filesystem::path replay;
  std::filesystem::path inputs;
  std::filesystem::path script; ///< Of the debugger.
  std::vector<std::string> pokes;
  std::optional<u64> start_level;
  std::string autopilot;
  std::optional<u64> seed;
  std::optional<u64> until_level;
  std::optional<u64> budget; ///< In millions of frames.
  std::optional<u64> threads;

  std::filesystem::path screenshot;
  std::filesystem::path wav;
  std::filesystem::path dump_ram;
  std::filesystem::path save_state;
  std::filesystem::path record;
  std::filesystem::path decisions;
  std::filesystem::path trace;
  bool json = false;
  bool prints_json = true; ///< Or leaves it to be asked for.

  std::string sound;
  bool overlay = false;
  std::string layers;
  std::optional<u64> overlay_scale;
  std::optional<u64> dimming;

  /// Throws a `UsageError` for options that are wrong, or contradict each other.
  void check() const;

  /// One that knows all the files of the run. Throws if an output may not be written.
  OutputGuard guard_for(const session::Session& session) const;

  std::vector<session::Poke> parsed_pokes() const;
  std::optional<overlay::Layers> parsed_layers() const;
  std::optional<base::SoundModel> sound_model() const;

  bool says_how_long() const { return frames || !replay.empty() || !autopilot.empty(); }

  /// If so, a window closes where `run` would stop. If not, the player takes over there.
  bool awaits_result() const;
};

} // namespace waka::host
