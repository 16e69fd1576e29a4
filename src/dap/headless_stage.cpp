#include "dap/stage.hpp"

namespace waka::dap {
namespace {

class HeadlessStage final : public Stage {
public:
  void start(const host::RunOptions& options) override {
    auto next = std::make_unique<Run>(options);
    if (run_) {
      replacing();
      finish();
    }
    run_ = std::move(next);
  }

  void finish() override { run_->files.finish(); }
  session::Session& session() override { return run_->session; }
  const host::RunFiles& files() const override { return run_->files; }

  Wish tick(bool running, const std::function<bool()>& run_frame) override {
    if (running) {
      run_frame();
    }
    return Wish::None;
  }

private:
  struct Run {
    explicit Run(const host::RunOptions& options)
        : session(options.machine.load_program(), board::no_outputs),
          files(session, options, host::RunFiles::Place::Headless) {}

    session::Session session;
    host::RunFiles files;
  };

  std::unique_ptr<Run> run_;
};

} // namespace

std::unique_ptr<Stage> headless_stage() {
  return std::make_unique<HeadlessStage>();
}

} // namespace waka::dap
