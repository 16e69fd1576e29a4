#include "host/run/crew.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

namespace waka::host {
namespace {

/// Waking a thread can take a tenth of a whole step, so one stays awake for the next this long.
constexpr std::chrono::microseconds wakeful_time{100};

} // namespace

unsigned core_count() {
  return std::max(1U, std::thread::hardware_concurrency());
}

struct Crew::Shared {
  const long process = getpid();
  std::vector<std::thread> threads;
  std::mutex mutex;
  std::condition_variable wake;
  bool dismissed = false;
  std::exception_ptr error;

  const Job* job = nullptr;
  std::size_t count = 0;
  std::atomic<std::ptrdiff_t> untaken = 0; ///< Whoever lowers it from above 0 has a job to do.
  std::atomic<std::size_t> unfinished = 0;

  void work() {
    for (std::ptrdiff_t left = untaken--; left > 0; left = untaken--) {
      try {
        (*job)(count - left);
      } catch (...) {
        const std::scoped_lock lock(mutex);
        error = std::current_exception();
      }
      --unfinished;
    }
  }

  /// Returns false once dismissed.
  bool await_work() {
    const auto bedtime = std::chrono::steady_clock::now() + wakeful_time;
    while (unfinished > 0 || std::chrono::steady_clock::now() < bedtime) {
      if (untaken > 0) {
        return true;
      }
      std::this_thread::yield();
    }
    std::unique_lock lock(mutex);
    wake.wait(lock, [this] { return dismissed || untaken > 0; });
    return !dismissed;
  }
};

Crew::Crew(unsigned size) : size_(size), shared_(size > 1 ? std::make_unique<Shared>() : nullptr) {
  try {
    for (unsigned member = 1; member < size; ++member) {
      shared_->threads.emplace_back([shared = shared_.get()] {
        while (shared->await_work()) {
          shared->work();
        }
      });
    }
  } catch (...) {
    dismiss();
    throw;
  }
}

/// The child of a fork has none of the threads, and can neither wake nor join them.
void Crew::forget_after_fork() {
  if (shared_ && shared_->process != getpid()) {
    [[maybe_unused]] const Shared* abandoned = shared_.release();
  }
}

void Crew::for_each(std::size_t count, const Job& job) {
  forget_after_fork();
  if (!shared_ || count < 2) {
    for (std::size_t index = 0; index < count; ++index) {
      job(index);
    }
    return;
  }
  Shared& shared = *shared_;
  shared.job = &job;
  shared.count = count;
  shared.unfinished = count;
  {
    const std::scoped_lock lock(shared.mutex);
    shared.untaken = static_cast<std::ptrdiff_t>(count);
  }
  shared.wake.notify_all();
  shared.work();
  while (shared.unfinished > 0) {
    std::this_thread::yield();
  }
  if (shared.error) {
    std::rethrow_exception(std::exchange(shared.error, nullptr));
  }
}

Crew::~Crew() {
  dismiss();
}

void Crew::dismiss() {
  forget_after_fork();
  if (!shared_) {
    return;
  }
  {
    const std::scoped_lock lock(shared_->mutex);
    shared_->dismissed = true;
  }
  shared_->wake.notify_all();
  for (std::thread& thread : shared_->threads) {
    thread.join();
  }
  shared_.reset();
}

} // namespace waka::host
