#pragma once

#include "calls.hpp"
#include "debug/debugger.hpp"
#include "rom.hpp"

namespace waka::python {

struct Snapshot {
  history::SavedState saved;
  history::SetLabel label;
};

/// A session, as a script drives it.
class Machine {
public:
  explicit Machine(const Rom& rom);

  /// Calls `use` with the session, holding the GIL.
  auto briefly(const auto& use) {
    const Turn turn(busy_);
    return use(session_);
  }

  /// The same for work that may be long, and that touches nothing of Python's.
  auto at_length(const auto& work) {
    const Turn turn(busy_);
    Unlocked unlocked;
    return work(session_, unlocked);
  }

  void hold(const std::vector<std::string>& controls);
  void run(u64 frames);
  void step(u64 count);
  bool run_until(const std::string& breakpoint, std::optional<u64> max_frames);
  void start_game(unsigned level);

  /// Returns a warning, or nothing.
  std::string autoplay(const std::string& pilot, u64 seed, std::optional<u64> max_frames,
                       std::optional<unsigned> until_level);

  std::vector<float> record_sound(u64 frames, const std::string& model);
  std::vector<game::GhostEvent> record_decisions(u64 frames);

  Snapshot snapshot();
  void restore(const Snapshot& snapshot);
  void load_state(const nb::bytes& file);
  void load(const std::filesystem::path& path, bool replay);

  /// A replay of all its past and future. `resume` loads one, and goes to a time in it.
  nb::bytes history();
  void resume(const nb::bytes& history, Tick time);

private:
  void run_frames(u64 count, Unlocked& unlocked, session::Stopper* stopper, const auto& each);
  bool reach_goal(std::optional<u64> max_frames, Unlocked& unlocked);
  debug::Debugger& debugger();
  void check(session::Stop stop) const;
  void start_afresh();
  void load_replay(std::span<const u8> file, std::string name);

  bool busy_ = false;
  history::SetLabel label_;
  session::Session session_;
  session::HeldControls held_;
  std::optional<debug::Debugger> debugger_;
  base::SoundStage stage_;
  base::Bytes replay_; ///< The file that was loaded last.
};

/// Adds the methods that only look at a machine, or edit it.
void bind_views(nb::class_<Machine>& machine);

} // namespace waka::python
