// `waka run --decisions`
#include "base/error.hpp"
#include "cli/run_extension.hpp"
#include "game/ghosts/explain.hpp"
#include "game/ghosts/observer.hpp"

namespace waka::cli {
namespace {

class DecisionsExtension : public RunExtension {
public:
  void declare(Command run) override {
    run.option("--decisions", path_, "FILE", "Save each ghost's decisions, one JSON line each");
  }

  bool wanted() const override { return !path_.empty(); }

  void start(Session& session) override {
    if (const auto lack = game::why_no_ghosts(session.profile().get())) {
      throw InputError(std::string(*lack));
    }
    observer_.emplace(*session.profile(), session.timeline().state());
    file_.emplace(path_);
  }

  void before_frame(Session& session) override {
    history::Rerun rerun = session.timeline().revisit(session.timeline().now());
    observer_->run_until(rerun, session.frame_end(), [&](const game::GhostEvent& event) {
      if (const auto* decision = event.as<game::Decision>()) {
        file_->write(game::to_json_line(*session.profile(), event.frame, *decision));
      }
    });
  }

  void finish(Session&) override { file_->commit(); }

private:
  std::filesystem::path path_;
  std::optional<game::Observer> observer_;
  std::optional<host::OutputFile> file_;
};

} // namespace

std::unique_ptr<RunExtension> decisions_extension() {
  return std::make_unique<DecisionsExtension>();
}

} // namespace waka::cli
