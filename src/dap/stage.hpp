#pragma once

#include "host/run/run_files.hpp"

namespace waka::dap {

/// Where the game runs while an editor debugs it: in a window, or nowhere to be seen.
class Stage {
public:
  /// What the person at the window did.
  enum class Wish : u8 { None, Pause, Resume, Quit };

  Stage() = default;
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  virtual ~Stage() = default;

  /// Finishes the run before, if there is one. If the set cannot be loaded, that one stays.
  virtual void start(const host::RunOptions& options) = 0;

  /// Writes the run's outputs.
  virtual void finish() = 0;

  virtual session::Session& session() = 0;
  virtual const host::RunFiles& files() const = 0;

  /// While `running`, calls `run_frame` for each frame that is due, until that returns false.
  virtual Wish tick(bool running, const std::function<bool()>& run_frame) = 0;

  /// Sleeps until it needs a `tick`, or is woken. False, at once, if it has nothing to wait for.
  virtual bool wait(bool /*running*/) { return false; }

  /// A function that ends a `wait` from any thread. It may outlive the stage.
  virtual std::function<void()> waker() const { return {}; }

  /// Is called just before the session is replaced by another.
  std::function<void()> replacing = [] {};
};

/// It runs at full speed.
std::unique_ptr<Stage> headless_stage();

} // namespace waka::dap
