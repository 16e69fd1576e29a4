// `waka run --trace`.
#include "cli/run_extension.hpp"
#include "debug/trace.hpp"

namespace waka::cli {
namespace {

class TraceExtension : public RunExtension {
public:
  void declare(Command run) override {
    run.option("--trace", path_, "FILE", "Log every instruction, with the registers before it");
  }

  bool wanted() const override { return !path_.empty(); }

  void start(Session& session) override {
    symbols_ = session.program().symbols;
    file_.emplace(path_);
  }

  void before_frame(Session& session) override {
    history::Rerun rerun = session.timeline().revisit(session.timeline().now());
    debug::write_trace(rerun, session.frame_end(), symbols_,
                       [this](std::string_view text) { file_->write(text); });
  }

  void finish(Session& /*session*/) override { file_->commit(); }

private:
  std::filesystem::path path_;
  symbols::Table symbols_;
  std::optional<host::OutputFile> file_;
};

} // namespace

std::unique_ptr<RunExtension> trace_extension() {
  return std::make_unique<TraceExtension>();
}

} // namespace waka::cli
