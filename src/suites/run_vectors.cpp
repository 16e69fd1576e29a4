#include "suites/run_vectors.hpp"

#include "suites/fuse.hpp"
#include "suites/interrupt_cases.hpp"
#include "suites/run_cases.hpp"
#include "suites/single_step.hpp"

#include <deque>
#include <future>
#include <mutex>

namespace waka::suites {
namespace {

/// Parsing a file takes about six times its size.
constexpr std::size_t most_bytes_in_flight = 24 << 20;

struct RunningFile {
  std::future<FileResult> result;
  std::size_t size;
};

/// Runs files on any thread, and keeps its cores from one to the next.
class CorePool {
public:
  explicit CorePool(const VectorRun& run) : run_(run) {}

  FileResult run_file(const VectorFile& file) {
    FileResult result{file.input.source};
    std::vector<TestCase> cases;
    if (file.expected) {
      cases = read_fuse_cases(file.input, *file.expected);
    } else {
      cases = read_single_step_cases(file.input);
      result.had_one_bit_q = widen_one_bit_q(cases);
    }
    result.cases = run_selected(std::move(cases), run_.selection);
    return result;
  }

  FileResult run_interrupts() {
    return {std::string(interrupt_cases_source),
            run_selected(interrupt_cases(), {run_.selection.filters})};
  }

private:
  std::vector<CaseResult> run_selected(std::vector<TestCase> cases,
                                       const CaseSelection& selection) {
    selection.apply(cases);
    std::unique_ptr<TestedCore> core = take_core();
    std::vector<CaseResult> results = run_cases(cases, *core, run_.ignored, signs_);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(core));
    return results;
  }

  std::unique_ptr<TestedCore> take_core() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) {
      return run_.make_core();
    }
    std::unique_ptr<TestedCore> core = std::move(idle_.back());
    idle_.pop_back();
    return core;
  }

  const VectorRun& run_;
  SignsOfLife signs_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<TestedCore>> idle_;
};

} // namespace

PassedOver run_vectors(const VectorRun& run, const std::function<void(FileResult&)>& report) {
  CorePool pool(run);
  std::deque<RunningFile> running;
  std::size_t bytes_in_flight = 0;
  const auto finish_oldest = [&] {
    FileResult result = running.front().result.get();
    report(result);
    bytes_in_flight -= running.front().size;
    running.pop_front();
  };
  PassedOver passed_over = find_vectors(run.paths, [&](VectorFile file) {
    const std::size_t size = file.input.text.size();
    bytes_in_flight += size;
    while (!running.empty() &&
           (running.size() == run.jobs || bytes_in_flight > most_bytes_in_flight)) {
      finish_oldest();
    }
    running.push_back(
        {std::async(std::launch::async, &CorePool::run_file, &pool, std::move(file)), size});
  });
  while (!running.empty()) {
    finish_oldest();
  }
  if (run.with_interrupts) {
    FileResult result = pool.run_interrupts();
    report(result);
  }
  return passed_over;
}

FileResult run_vector_file(const VectorFile& file) {
  const VectorRun plain;
  return CorePool(plain).run_file(file);
}

} // namespace waka::suites
