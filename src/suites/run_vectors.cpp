#include "suites/run_vectors.hpp"

#include "suites/find_vectors.hpp"
#include "suites/fuse.hpp"
#include "suites/single_step.hpp"

#include <deque>
#include <future>
#include <thread>

namespace waka::suites {
namespace {

/// Parsing a file takes about six times its size.
constexpr std::size_t most_bytes_in_flight = 24 << 20;

struct RunningFile {
  std::future<FileResult> result;
  std::size_t size;
};

FileResult run_vector_file(const VectorFile& file, const Filter& filter) {
  return file.expected ? run_fuse(file.input, *file.expected, filter)
                       : run_single_step(file.input, filter);
}

} // namespace

void run_vectors(std::span<const std::filesystem::path> paths, const Filter& filter,
                 const std::function<void(const FileResult&)>& report) {
  const std::size_t most_running = 2 * std::max(1U, std::thread::hardware_concurrency());
  std::deque<RunningFile> running;
  std::size_t bytes_in_flight = 0;
  const auto finish_oldest = [&] {
    report(running.front().result.get());
    bytes_in_flight -= running.front().size;
    running.pop_front();
  };
  find_vectors(paths, [&](VectorFile file) {
    const std::size_t size = file.input.text.size();
    bytes_in_flight += size;
    while (!running.empty() &&
           (running.size() == most_running || bytes_in_flight > most_bytes_in_flight)) {
      finish_oldest();
    }
    running.push_back(
        {std::async(std::launch::async, run_vector_file, std::move(file), std::cref(filter)),
         size});
  });
  while (!running.empty()) {
    finish_oldest();
  }
}

} // namespace waka::suites
