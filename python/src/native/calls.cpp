#include "calls.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <thread>

namespace waka::python {
namespace {

/// Python's error is set already.
struct Raised : std::exception {};

} // namespace

Turn::Turn(bool& busy) : busy_(&busy) {
  if (busy) {
    throw std::runtime_error("another call is still using this object; give each thread a copy");
  }
  busy = true;
}

void Unlocked::lock() {
  try {
    PyEval_RestoreThread(thread_);
  } catch (...) {
    // Python is exiting, and ends its daemon threads by unwinding them. That would abort it.
    for (;;) {
      std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }
}

void Unlocked::answer_signals() {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_answer_) {
    return;
  }
  if (std::exchange(next_answer_, now + std::chrono::milliseconds(50)) == decltype(now){}) {
    return; // A short call never waits for the GIL twice.
  }
  lock();
  const bool raised = PyErr_CheckSignals() != 0;
  thread_ = PyEval_SaveThread();
  if (raised) {
    throw Raised();
  }
}

void translate_errors() {
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const InputError& error) {
      // A file's name in the message need not be UTF-8.
      PyErr_SetString(PyExc_ValueError, base::decode_text(base::bytes_of(error.what())).c_str());
    } catch (const Raised&) {
      return;
    }
  });
}

void check_size(std::size_t size, std::size_t wanted) {
  if (size != wanted) {
    throw InputError("an array has the wrong size");
  }
}

std::span<const u8> span_of(const nb::bytes& bytes) {
  return base::bytes_of({bytes.c_str(), bytes.size()});
}

nb::bytes to_python(std::span<const u8> bytes) {
  return nb::bytes(bytes.data(), bytes.size());
}

} // namespace waka::python
