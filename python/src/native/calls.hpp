// How a call from Python runs: alone in its object, without the GIL, and open to Ctrl-C.
#pragma once

#include "z80/types.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <chrono>
#include <span>

namespace waka::python {

namespace nb = nanobind;

/// Keeps a second thread, or a signal's handler, out of an object. The GIL guards the flag.
class Turn {
public:
  explicit Turn(bool& busy);
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() { *busy_ = false; }

private:
  bool* busy_;
};

/// Other Python threads run while this lasts.
class Unlocked {
public:
  Unlocked() : thread_(PyEval_SaveThread()) {}
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked() { lock(); }

  /// Call this often. Now and then it runs the handlers of signals, and throws if one raises.
  void answer_signals();

private:
  void lock();

  PyThreadState* thread_;
  std::chrono::steady_clock::time_point next_answer_{};
};

/// Turns the engine's errors into Python's.
void translate_errors();

/// An array that Python has made, to be filled.
template <class T> using Room = nb::ndarray<T, nb::c_contig, nb::device::cpu>;

void check_size(std::size_t size, std::size_t wanted);

template <class T> std::span<T> span_of(const Room<T>& room, std::size_t size) {
  check_size(room.size(), size);
  return {room.data(), size};
}

std::span<const u8> span_of(const nb::bytes& bytes);
nb::bytes to_python(std::span<const u8> bytes);

void bind_rom(nb::module_& module);
void bind_machine(nb::module_& module);
void bind_episodes(nb::module_& module);

} // namespace waka::python
