#pragma once

#include "cli/session.hpp"
#include "play/opening.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>

namespace waka::cli {

/// A feature of `waka run` with options of its own. The calls come in the order below.
class RunExtension {
public:
  virtual ~RunExtension() = default;

  virtual void declare(Command run) = 0;

  /// Whether its options were given. If not, nothing else is called.
  virtual bool wanted() const = 0;

  /// Whether it will say when it is `done`, so that `--frames` is optional.
  virtual bool ends_run() const { return false; }

  /// Only if the run is in a window, which may do the feature's work in its own way.
  virtual void open_window(play::Opening& /*opening*/) {}

  /// Checks its options, and opens its files.
  virtual void start(Session& session) = 0;

  virtual bool done(Session& /*session*/) { return false; }

  /// Controls to hold in the next frame, beside the script's.
  virtual std::optional<board::Controls> steer(Session& /*session*/) { return {}; }

  /// The frame's controls are set. To watch it, run `timeline.revisit(now)` to `frame_end`.
  virtual void before_frame(Session& /*session*/) {}

  /// A picture for `--screenshot`, in place of the plain one.
  virtual std::optional<base::Image> screenshot(Session& /*session*/) { return {}; }

  /// Completes its files.
  virtual void finish(Session& /*session*/) {}

  /// Adds to what `--json` prints.
  virtual void report(Session& /*session*/, nlohmann::ordered_json& /*summary*/) {}
};

// Each has a file of its own, and a line in `all_extensions`.
std::unique_ptr<RunExtension> start_level_extension();
std::unique_ptr<RunExtension> decisions_extension();
std::unique_ptr<RunExtension> overlay_extension();
std::unique_ptr<RunExtension> autopilot_extension();
std::unique_ptr<RunExtension> trace_extension();

} // namespace waka::cli
