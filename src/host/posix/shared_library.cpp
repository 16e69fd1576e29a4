#include "host/shared_library.hpp"

#include "base/error.hpp"
#include "host/files.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

namespace waka::host {

void* find_in_library(const std::filesystem::path& library, const char* name) {
  // A bare name would be looked for among the system's libraries.
  void* const handle = dlopen(std::filesystem::absolute(library).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (!handle) {
    throw InputError(
        fmt::format("{}: cannot be loaded as a shared library: {}", to_utf8(library), dlerror()));
  }
  void* const address = dlsym(handle, name);
  if (!address) {
    throw InputError(fmt::format("{}: does not export {}", to_utf8(library), name));
  }
  return address;
}

} // namespace waka::host
