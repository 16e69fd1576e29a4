#pragma once

#include "base/image.hpp"
#include "host/files.hpp"

namespace waka::test {

base::Image read_png(const std::filesystem::path& path);

} // namespace waka::test
