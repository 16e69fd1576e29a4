#pragma once

#include "base/image.hpp"
#include "host/files.hpp"

namespace waka::host {

base::Bytes encode_png(const base::Image& image);
base::Image read_png(const std::filesystem::path& path);

} // namespace waka::host
