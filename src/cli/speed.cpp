#include "cli/speed.hpp"

#include "game/ghosts/observer.hpp"

#include <chrono>
#include <future>

namespace waka::cli {
namespace {

/// How many times a second `work` can be done.
double rate_of(const auto& work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds least_time{400};
  const Clock::time_point start = Clock::now();
  double count = 0;
  std::chrono::duration<double> elapsed{};
  while (elapsed < least_time) {
    work();
    ++count;
    elapsed = Clock::now() - start;
  }
  return count / elapsed.count();
}

/// Frames per second of the whole workload. `start` gives the function that runs one frame.
double frame_rate(const Workload& workload, board::Outputs outputs, const auto& start) {
  board::Machine machine = workload.machine;
  machine.set_outputs(outputs);
  const double runs = rate_of([&] {
    machine.restore(workload.machine.state());
    auto run_frame = start(machine);
    for (const board::Controls controls : workload.controls) {
      machine.set_controls(controls);
      run_frame();
      machine.take_sound();
    }
  });
  return runs * static_cast<double>(workload.controls.size());
}

} // namespace

double frames_per_second(const Workload& workload, board::Outputs outputs) {
  return frame_rate(workload, outputs,
                    [](board::Machine& machine) { return [&machine] { machine.run_frame(); }; });
}

double observed_frames_per_second(const Workload& workload, const game::Profile& profile) {
  return frame_rate(workload, board::no_outputs, [&](board::Machine& machine) {
    return [&machine, observer = game::Observer(profile, machine.state())]() mutable {
      observer.run_frame(machine, [](const auto& /*event*/) {});
    };
  });
}

double snapshot_seconds(const Workload& workload) {
  board::Machine machine = workload.machine;
  std::vector<board::State> snapshots(1024, machine.state());
  const double rounds = rate_of([&] {
    for (std::size_t i = 0; i < snapshots.size(); ++i) {
      snapshots[i] = machine.state();
      machine.restore(snapshots[(i + snapshots.size() / 2) % snapshots.size()]);
    }
  });
  return 1 / (rounds * static_cast<double>(snapshots.size()));
}

double frames_per_second_on_two_threads(const Workload& workload, board::Outputs outputs) {
  const auto measure = [&] { return frames_per_second(workload, outputs); };
  std::future<double> other = std::async(std::launch::async, measure);
  const double own = measure();
  return own + other.get();
}

} // namespace waka::cli
