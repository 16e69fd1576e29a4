// waka._native. It is private: the package's Python files make the public interface of it.
#include "calls.hpp"

NB_MODULE(_native, module) {          // NOLINT: the macro's own names and parameters.
  nanobind::set_leak_warnings(false); // A daemon thread may keep any object until the very end.
  module.attr("VERSION") = WAKA_VERSION;
  waka::python::translate_errors();
  waka::python::bind_rom(module);
  waka::python::bind_machine(module);
  waka::python::bind_episodes(module);
}
