#pragma once

#include "game/profile/profile.hpp"
#include "history/files.hpp"
#include "history/timeline.hpp"
#include "play/opening.hpp"
#include "romset/romset.hpp"

#include <memory>
#include <optional>

namespace waka::play {

/// A set on a timeline. One that the command line opened also has scripts, pokes and outputs.
class GameSession {
public:
  virtual ~GameSession() = default;

  virtual const romset::RomSet& set() const = 0;
  virtual history::Timeline& timeline() = 0;

  /// For the ROMs that are running. Null for an unknown program.
  virtual std::shared_ptr<const game::Profile> find_profile() = 0;

  /// Those that the user named for the debugger.
  virtual std::vector<std::filesystem::path> symbol_files() const { return {}; }

  /// Reads the ROMs again, and starts from power-on.
  virtual void reload() = 0;

  virtual Opening opening() const { return {}; }

  /// Offers the switches that the player left the set with.
  virtual void adopt(board::Switches switches) { timeline().set_switches(switches); }

  /// Not called while a replay is playing.
  virtual void begin_frame(board::Controls live) { timeline().set_controls(live); }

  virtual std::span<const audio::Sample> run_frame();

  /// The end of `run_frame`, for those who run the timeline themselves.
  virtual std::span<const audio::Sample> take_sound() { return timeline().take_sound(); }

  virtual void end_frame() {}

  /// Whether it has run for as long as it was meant to.
  virtual bool over() const { return false; }

  /// Writes its outputs.
  virtual void finish() {}
};

/// A session at power-on.
std::unique_ptr<GameSession> plain_session(romset::RomSet set,
                                           const std::filesystem::path& profile_folder = {});

} // namespace waka::play
