// `waka run --start-level`
#include "base/error.hpp"
#include "cli/run_extension.hpp"
#include "game/state/start.hpp"

#include <fmt/core.h>

namespace waka::cli {
namespace {

class StartLevelExtension : public RunExtension {
public:
  void declare(Command run) override {
    run.option("--start-level", level_, "N", "Insert a coin, and start a game at this level")
        .between(1, game::last_level);
  }

  bool wanted() const override { return level_.has_value(); }

  void start(Session& session) override {
    if (!session.options().replay.empty() || !session.options().load_state.empty()) {
      throw UsageError("--start-level begins at power-on; leave out --replay and --load-state");
    }
    if (!session.profile() || !session.profile()->start_level.when) {
      throw InputError("no profile says how to start this program at a level; give one that has a "
                       "[start_level] table with --profile");
    }
  }

  std::optional<board::Controls> steer(Session& session) override {
    if (started_) {
      return std::nullopt;
    }
    history::Timeline& timeline = session.timeline();
    const game::Profile& profile = *session.profile();
    for (const game::RamWrite write :
         game::start_level_writes(profile, timeline.state(), static_cast<unsigned>(*level_))) {
      timeline.poke(write.address, write.value);
      started_ = true;
    }
    return game::controls_to_start(profile, timeline.state());
  }

  void finish(Session&) override {
    if (!started_) {
      fmt::print(stderr, "waka: warning: the run ended before level {} could start\n", *level_);
    }
  }

private:
  std::optional<u64> level_;
  bool started_ = false;
};

} // namespace

std::unique_ptr<RunExtension> start_level_extension() {
  return std::make_unique<StartLevelExtension>();
}

} // namespace waka::cli
