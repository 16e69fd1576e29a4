#pragma once

#include <filesystem>

namespace waka::host {

/// Loads a shared library for good, and returns the address of what it exports as `name`. Throws
/// `InputError`.
void* find_in_library(const std::filesystem::path& library, const char* name);

} // namespace waka::host
