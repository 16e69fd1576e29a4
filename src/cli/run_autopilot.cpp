// `waka run --autopilot`.
#include "base/error.hpp"
#include "cli/run_extension.hpp"
#include "game/state/start.hpp"
#include "pilot/finish_line.hpp"
#include "pilot/notes.hpp"

#include <fmt/core.h>

namespace waka::cli {
namespace {

class AutopilotExtension final : public RunExtension {
public:
  void declare(Command run) override {
    run.option("--autopilot", method_, "NAME", "Insert a coin and play one game")
        .one_of({"rays", "search"});
    run.option("--seed", seed_, "N", "Which game the autopilot plays (default 0)");
    run.option("--until-level", until_level_, "N", "Stop the autopilot as level N begins")
        .between(1, game::last_level);
  }

  bool wanted() const override { return !method_.empty() || seed_ || until_level_; }
  bool ends_run() const override { return true; }

  void open_window(play::Opening& opening) override {
    opening.autopilot = {method(), seed_.value_or(0), until_level_};
    in_window_ = true;
  }

  void start(Session& session) override {
    if (method_.empty()) {
      throw UsageError(fmt::format("{} needs --autopilot rays or --autopilot search",
                                   seed_ ? "--seed" : "--until-level"));
    }
    if (!session.profile()) {
      throw InputError(fmt::format("{}: there is no profile for this program, so an autopilot "
                                   "cannot see its maze; give one with --profile",
                                   session.set().name));
    }
    pilot_.emplace(method(), session.profile(), seed_.value_or(0), pilot::Pace::Unhurried);
    if (until_level_) {
      finish_line_ = pilot::FinishLine(static_cast<unsigned>(*until_level_));
    }
  }

  bool done(Session& session) override {
    if (session.timeline().has_future()) {
      return false;
    }
    const game::Status status = game::read_status(*session.profile(), session.timeline().state());
    if (finish_line_.crossed(status)) {
      return true;
    }
    if (session.last_frame() || !finish_line_.stalled()) {
      return false;
    }
    if (!finish_line_.begun()) {
      throw InputError(fmt::format("no game began in two minutes; check that the [when] table of "
                                   "the profile for {} fits the program",
                                   session.profile()->name));
    }
    print_warning(fmt::format("the autopilot stopped on level {}, after two minutes without a dot",
                              status.level));
    return true;
  }

  /// It takes over where a replay ends.
  std::optional<board::Controls> steer(Session& session) override {
    const history::Timeline& timeline = session.timeline();
    return timeline.has_future() || in_window_ ? std::nullopt
                                               : std::optional(pilot_->steer(timeline.machine()));
  }

  void finish(Session& session) override { session.pilot_notes = pilot::notes_of(*pilot_); }

private:
  pilot::Method method() const {
    return method_ == "rays" ? pilot::Method::Rays : pilot::Method::Search;
  }

  std::string method_;
  std::optional<u64> seed_;
  std::optional<u64> until_level_;
  std::optional<pilot::Pilot> pilot_;
  pilot::FinishLine finish_line_;
  bool in_window_ = false; ///< The window has a pilot of its own, which the player can turn off.
};

} // namespace

std::unique_ptr<RunExtension> autopilot_extension() {
  return std::make_unique<AutopilotExtension>();
}

} // namespace waka::cli
