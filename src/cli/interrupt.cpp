#include "cli/interrupt.hpp"

#include <csignal>

namespace waka::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void note_interrupt(int signal) {
  std::signal(signal, note_interrupt); // Windows forgets a handler once it has run.
  interrupted = 1;
}

} // namespace

InterruptFlag::InterruptFlag() : previous_(std::signal(SIGINT, note_interrupt)) {
  interrupted = 0;
}

InterruptFlag::~InterruptFlag() {
  std::signal(SIGINT, previous_);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it works only while one exists
bool InterruptFlag::take() {
  if (interrupted == 0) {
    return false;
  }
  interrupted = 0;
  return true;
}

} // namespace waka::cli
