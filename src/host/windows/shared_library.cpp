#include "host/shared_library.hpp"

#include "base/error.hpp"
#include "host/files.hpp"
#include "host/windows/win32.hpp"

#include <fmt/core.h>

namespace waka::host {

void* find_in_library(const std::filesystem::path& library, const char* name) {
  // The libraries that it needs are looked for beside it.
  const std::filesystem::path path = std::filesystem::absolute(library).make_preferred();
  HMODULE handle = LoadLibraryExW(path.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
  if (!handle) {
    const std::string cause = last_win32_error();
    throw InputError(
        fmt::format("{}: cannot be loaded as a shared library: {}", to_utf8(library), cause));
  }
  const FARPROC address = GetProcAddress(handle, name);
  if (!address) {
    throw InputError(fmt::format("{}: does not export {}", to_utf8(library), name));
  }
  return reinterpret_cast<void*>(address);
}

} // namespace waka::host
